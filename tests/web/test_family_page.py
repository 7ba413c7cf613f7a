import pytest
from playwright.sync_api import expect

from tests.languages.made_up import LONG, MIRRORED, english_in
from tests.open_play import seat, three_nights
from tests.web.browser import CUT_OFF
from tests.web.evening import LONGEST_NAME, names
from tournament.service.people import players
from tournament.service.play import finishing, hall, rounds
from tournament.service.setup import divisions
from tournament.service.setup.preferences import prefer
from tournament.service.setup.settings import change_settings

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def phone(browser):
    size = {"width": 360, "height": 700}
    page = browser.new_page(viewport=size, screen=size, is_mobile=True, has_touch=True)
    faults = []
    page.on("pageerror", lambda fault: faults.append(fault))
    yield page
    page.close()
    assert faults == []


def assert_shows(phone, text: str) -> None:
    phone.evaluate(SET_HIDDEN, False)  # A page that is looked at again asks at once.
    expect(phone.locator("#view")).to_contain_text(text, timeout=10_000)
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    assert phone.evaluate(CUT_OFF) == []


def follow(phone, typing: str, name: str) -> None:
    phone.get_by_role("searchbox").fill(typing)
    expect(phone.locator(".follow").first).to_contain_text(name)
    phone.locator(".follow").first.tap()


def test_a_parent_follows_children_from_the_door_to_the_title(phone, begin, make_server):
    evening = begin(heats=1)
    evening.register([LONGEST_NAME, "<b>Sam</b>", "שָׂרָה כהן", *names(9), "Ruth Lastly"])
    phone.goto(make_server().start()[0])
    assert_shows(phone, "Find your child")
    for typing, name in [("1", "Wolf"), ("sam", "<b>Sam</b>"), ("שרה", "כהן"), ("ZOE mar", "Zoë")]:
        follow(phone, typing, name)
    follow(phone, "lastly", "Ruth")

    players.remove(evening.file, evening.division().entrants[-1])
    evening.register(["Boaz Newcomer"])
    phone.reload()
    assert_shows(phone, "No longer on the list")
    expect(phone.locator("#view")).not_to_contain_text("Boaz")
    phone.get_by_label("Stop following Ruth Lastly").tap()
    expect(phone.locator(".card")).to_have_count(4)

    rounds.seat(evening.file)
    evening.start_clock()
    zoe = next(e for e in evening.division().entrants if e.name.startswith("Zoë"))
    card = phone.locator(".card", has=phone.get_by_role("heading", name="Zoë"))
    assert_shows(phone, "Now · Heat 1")
    expect(card).to_contain_text(f"Table {evening.division().latest.table_of[zoe.id].number}")
    for tab, text in [("Tables", "Table 3"), ("Clock", "Spin!"), ("My players", "Now")]:
        phone.get_by_role("link", name=tab).tap()
        assert_shows(phone, text)

    prefer(evening.file, hall.VIEW, "blank")
    assert_shows(phone, "taking a break")
    prefer(evening.file, hall.VIEW, "auto")
    evening.play()
    assert_shows(phone, "of 13 so far")
    expect(card.locator(".scores b")).to_have_text(
        str(evening.division().latest.seats[zoe.id].score)
    )

    evening.play_to_the_title()
    finishing.finish(evening.file)
    assert_shows(phone, "And the champion is…")
    hall.reveal(evening.file)
    follow(phone, str(evening.division().champion.number), evening.division().champion.name)
    assert_shows(phone, "Mazal tov")
    phone.get_by_role("link", name="Open the hall display").tap()
    expect(phone.locator(".stage.champion")).to_be_visible()


def test_news_moves_nothing_and_a_hidden_page_does_not_ask(phone, begin, make_server):
    evening = begin(heats=1)
    for name, people in (("Pupils", names(130)), ("Parents", ["Ruth", "Boaz"])):
        divisions.add(evening.file, name)
        evening.register(people, name)
    rounds.seat(evening.file)
    evening.play("Pupils", tables=19)
    phone.clock.install()
    phone.goto(make_server().start()[0] + "family#standings")
    assert_shows(phone, "3 tables are still to come")
    phone.get_by_role("button", name="Show more").tap()
    expect(phone.locator(".ranks li").nth(100)).to_be_attached()
    box = phone.get_by_role("searchbox")
    box.fill("m")
    phone.evaluate("scrollTo(0, 500)")
    evening.play("Parents")
    evening.play("Pupils", tables=1)
    assert_shows(phone, "2 tables are still to come")
    expect(box).to_be_focused()
    assert (box.input_value(), phone.evaluate("scrollY")) == ("m", 500)

    phone.evaluate(SET_HIDDEN, True)
    asked = []
    phone.on("request", lambda request: asked.append(request.url))
    phone.clock.run_for(20_000)
    assert not any(url.endswith("family.json") for url in asked)
    with phone.expect_response("**/family.json") as answer:
        phone.evaluate(SET_HIDDEN, False)
    assert answer.value.status == 304


def assert_speaks(phone, code: str) -> None:
    phone.evaluate(SET_HIDDEN, False)
    expect(phone.locator("html")).to_have_attribute("lang", code, timeout=10_000)
    expect(phone.locator("select")).to_have_value(code)


@pytest.mark.usefixtures("made_up_languages")
def test_a_phone_follows_the_events_language_until_it_chooses(phone, begin, make_server):
    evening = begin()
    phone.goto(make_server().start()[0] + "family")
    assert_speaks(phone, "en")
    phone.evaluate("localStorage['dreidel-language'] = 'xx'")  # From another laptop.
    phone.reload()
    change_settings(evening.file, {"language": MIRRORED})
    assert_speaks(phone, MIRRORED)
    first, last = (phone.locator("nav a").nth(n).bounding_box()["x"] for n in (0, -1))
    assert first > last
    phone.locator("select").select_option("en")
    assert_shows(phone, "Nobody is registered yet.")
    phone.reload()
    assert_shows(phone, "Nobody is registered yet.")


@pytest.mark.usefixtures("made_up_languages")
@pytest.mark.parametrize(
    ("code", "settings"),
    [
        (LONG, {}),
        (MIRRORED, {"scoring": "seconds"}),
        (LONG, {"format": "bracket", "heats": 0}),
        (MIRRORED, {"format": "last-standing"}),
        (LONG, {"format": "open", "after_game": "leave"}),
    ],
)
def test_nothing_is_left_in_english_or_cut_off(phone, begin, make_server, code, settings):
    evening = begin(name="Beth El", language=code, **settings)
    evening.register(people := [LONGEST_NAME, "שָׂרָה כהן", *names(10)])
    if settings.get("format") == "open":
        three_nights(evening.file)
        seat(evening.file, 1, 2)
    else:
        rounds.seat(evening.file)
    if "format" not in settings:
        evening.play()
        rounds.seat(evening.file)
    phone.goto(make_server().start()[0] + "family")
    for typing, name in [("3", "Miriam"), ("1", "Wolf"), ("2", "כהן")]:
        follow(phone, typing, name)
    typed = " ".join(people)
    for tab in phone.locator("nav a").all():
        tab.tap()
        expect(tab).to_have_attribute("aria-current", "page")
        shown = " ".join(phone.locator("main, footer").all_inner_texts())
        assert english_in(shown, typed) == set()
        assert phone.evaluate(CUT_OFF) == []
