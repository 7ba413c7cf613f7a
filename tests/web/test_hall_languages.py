"""Every view of the hall, in longer words and mirrored, and the font that it brings."""

import pytest
from playwright.sync_api import expect

from tests.languages.made_up import LONG, MIRRORED, english_in
from tests.open_play import seat, three_nights
from tests.web.browser import CUT_OFF
from tests.web.evening import names
from tests.web.test_browser import FAMILY, ONE_CYCLE
from tournament import languages
from tournament.core.currencies import SIGNS
from tournament.service.people import payments
from tournament.service.people.registration import Details
from tournament.service.play import clocks, finishing, hall, last_standing, rounds
from tournament.service.setup import divisions
from tournament.service.setup.preferences import prefer
from tournament.service.setup.settings import change_settings

PEOPLE = names(160)
TYPED = " ".join([*PEOPLE, "Ohel"])
LETTERS = {
    "French": "àâæçéèêëîïôœùûüÿÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ«»’",
    "Spanish": "áéíóúñÁÉÍÓÚÑ¿¡ºª",
    "Hebrew": "".join(map(chr, range(0x5D0, 0x5EB))) + "׳״־",
    "Russian": "".join(map(chr, range(0x410, 0x450))) + "Ёё№„“",
    "currencies": "".join(SIGNS.values()) + "₽₴₹",
}


def heats(begin):
    evening = begin(heats=1, ante_doubles=2)
    evening.crown_last_year(PEOPLE[0])
    yield ".holder"
    evening.register([Details(one, class_name=str(i % 3)) for i, one in enumerate(PEOPLE[:12])])
    rounds.seat(evening.file)
    yield ".card"
    evening.start_clock(seconds_ago=130)
    yield ".rules li"
    evening.spin("NGHS")
    yield ".story li:nth-child(3)"
    evening.play()
    yield ".ranks"
    prefer(evening.file, hall.VIEW, "classes")
    yield ".classes"
    prefer(evening.file, hall.VIEW, "auto")
    evening.play_to_the_title()
    yield ".suspense"
    finishing.finish(evening.file)
    hall.reveal(evening.file)
    yield ".champion"


def longest_spin(begin):
    evening = begin(scoring="seconds", heats=1, qualifiers=2, table_size=3)
    evening.register(PEOPLE[:6])
    rounds.seat(evening.file)
    evening.record((900, 900, 900), (1200, 400, 300))
    yield ".ranks .tag"


def bracket(begin):
    evening = begin(format="bracket", heats=0, best_of=3)
    evening.register(PEOPLE[:13])
    rounds.seat(evening.file)
    evening.record((2, 1), (0, 2))
    yield ".tree"


def open_play(begin):
    evening = begin(format="open", after_game="leave")
    evening.register(PEOPLE[:20])
    three_nights(evening.file)
    seat(evening.file, 1, 2)
    seat(evening.file, 3, 4)
    clocks.start(evening.file, None, 1)
    yield ".game"


def fund_raiser(begin):
    evening = begin(format="last-standing", table_size=3, rebuys=1, entry_fee="18", currency="EUR")
    evening.register(PEOPLE[:9])
    for entrant in evening.division().entrants:
        payments.pay(evening.file, entrant, "18")
    rounds.seat(evening.file)
    evening.start_clock()
    division = evening.division()
    first, second, _ = (table.line_up for table in division.latest.tables)
    last_standing.out(evening.file, [division.by_id[i] for i in (*first[1:], second[0])])
    yield ".moves"
    rounds.seat(evening.file)
    yield ".tournament ~ .note"


def side_by_side(begin):
    evening = begin(ante_doubles=2, heats=1)
    for number in range(1, 5):
        divisions.add(evening.file, str(number))
        evening.register(PEOPLE[8 * number : 8 * number + 8], str(number))
    rounds.seat(evening.file)
    evening.start_clock(seconds_ago=850, division="1")
    evening.start_clock(division="2")
    evening.spin("NGH", "2")
    evening.play("3")
    yield "[data-panels='4'] .ranks"


def await_words(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)
    page.evaluate("document.fonts.ready.then(() => {})")


@pytest.mark.usefixtures("made_up_languages")
@pytest.mark.parametrize("language", [LONG, MIRRORED])
@pytest.mark.parametrize(
    "story", [heats, longest_spin, bracket, open_play, fund_raiser, side_by_side]
)
def test_nothing_is_left_in_english_or_cut_off(page, begin, make_server, story, language):
    for view in story(lambda **settings: begin(name="Ohel", language=language, **settings)):
        if page.url == "about:blank":
            page.goto(make_server().start()[0])
            await_words(page, language)
        page.locator(view).first.wait_for()
        assert english_in(page.locator("body").inner_text(), TYPED) == set(), view
        assert page.evaluate(CUT_OFF) == [], view


@pytest.mark.usefixtures("made_up_languages")
def test_the_invitation_is_translated_and_its_address_is_not_mirrored(page, begin, make_server):
    evening = begin(name="Ohel")
    state = languages.language(MIRRORED).translated(evening.state(FAMILY)) | {"language": MIRRORED}
    headers = {"ETag": "shared", "Server-Time": evening.file.now().isoformat()}
    page.route("**/state.json", lambda route: route.fulfill(headers=headers, json=state))
    page.goto(make_server().start()[0])
    await_words(page, MIRRORED)
    assert english_in(page.locator("aside").inner_text()) == {"family"}
    expect(page.locator(".address")).to_have_css("direction", "ltr")
    assert page.evaluate(CUT_OFF) == []


@pytest.mark.usefixtures("made_up_languages")
def test_a_list_mirrored_without_a_reload_pages_through_every_name(page, begin, make_server):
    evening = begin()
    evening.register(PEOPLE)
    rounds.seat(evening.file)
    page.goto(make_server().start()[0])
    expect(page.locator(".pager .shown")).to_be_visible()
    change_settings(evening.file, {"language": MIRRORED})
    await_words(page, MIRRORED)
    assert page.evaluate(CUT_OFF) == []
    pages = page.evaluate(ONE_CYCLE)["pages"]
    assert sorted(name for one in pages for name in one["names"]) == sorted(PEOPLE)


def test_the_pages_own_font_has_every_languages_letters(page, begin, make_server):
    begin()
    page.goto(make_server().start()[0])
    page.evaluate("Promise.all([...document.fonts].map((font) => font.load())).then(() => {})")
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    for script, letters in LETTERS.items():
        page.locator("footer").evaluate(
            "(footer, text) => { footer.textContent = text; return footer.offsetWidth }", letters
        )
        root = tools.send("DOM.getDocument")["root"]["nodeId"]
        footer = tools.send("DOM.querySelector", {"nodeId": root, "selector": "footer"})
        fonts = tools.send("CSS.getPlatformFontsForNode", footer)["fonts"]
        assert {font["isCustomFont"] for font in fonts} == {True}, script
