"""The helper's and the door's pages in languages other than English."""

import re

import pytest
from playwright.sync_api import expect

from tests.languages.made_up import LONG, MIRRORED, english_in
from tests.web.evening import names
from tests.web.phone import Phone
from tournament import languages
from tournament.core.errors import DreidelError
from tournament.core.phones import game_id
from tournament.core.scoring import Result
from tournament.service.phones import cards, door, going_out, submitting
from tournament.service.play import rounds, tables
from tournament.web.serving.bodies import ACTIONS, Body

pytestmark = pytest.mark.usefixtures("made_up_languages")
PLAYERS = names(8)
TYPED = " ".join(PLAYERS)
ENGLISH = re.compile(rf"(?<![A-Za-z])(?!{TYPED.replace(' ', '|')})[A-Za-z]+")
# The words of the page, hidden or not, and those said aloud. Languages keep their own names.
WORDS = """() => {
  const page = document.body.cloneNode(true);
  page.querySelectorAll("noscript, .language").forEach((one) => one.remove());
  page.querySelectorAll("*").forEach((one) => {
    one.append(` ${one.ariaLabel ?? ""} ${one.placeholder ?? ""} `);
  });
  return `${document.title} ${page.textContent}`;
}"""


@pytest.fixture
def seated(begin):
    def seat(**settings):
        evening = begin(results_by="phones", **{"table_size": 4} | settings)
        evening.register(PLAYERS)
        rounds.seat(evening.file)
        return evening, {card.table: card for card in cards.enough(evening.file)}

    return seat


def reads_in(code, phone):
    expect(phone.page.locator("html")).to_have_attribute("lang", code)
    expect(phone.page.locator("footer")).to_be_visible()
    if code != "en":
        expect(phone.page.locator("main")).not_to_contain_text(ENGLISH)
        assert not english_in(phone.page.evaluate(WORDS), TYPED)
    assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def switch(phone, code):
    phone.page.locator("select.language").select_option(code)
    reads_in(code, phone)


@pytest.mark.parametrize(
    "settings",
    [
        {"language": LONG},
        {"language": MIRRORED, "scoring": "seconds"},
        {"language": LONG, "format": "last-standing"},
        {"language": MIRRORED, "format": "bracket", "heats": 0, "best_of": 3},
    ],
)
def test_a_table_follows_the_events_language(seated, page, make_server, settings):
    _, card = seated(**settings)
    phone = Phone(page, make_server().start()[0])
    phone.scan(card[1])
    reads_in(settings["language"], phone)
    page.locator(".game :is(.gold, .choice)").first.click()
    expect(page.locator(".count, .at-hand").first).to_be_visible()
    reads_in(settings["language"], phone)


def test_switching_loses_nothing_typed_or_unsent(seated, page, make_server):
    evening, card = seated()
    phone = Phone(page, make_server().start()[0])
    phone.scan(card[1])
    phone.tap("Our game is over")
    phone.type(20, 12)
    switch(phone, MIRRORED)
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    assert phone.typed() == ["20", "12", "", "", ""]

    # Counts typed in one language are still known as this round's in the next.
    division = evening.division()
    tables.swap(evening.file, *(division.by_id[t.line_up[0]] for t in division.latest.tables))
    switch(phone, "en")
    phone.shows("Heat 1 of 2: this is what you had typed")
    phone.weak_signal(True)
    phone.type(20, 12, 5, 2, 1)
    phone.tap("Send")
    switch(phone, LONG)
    expect(page.locator(".banner.unsent")).to_be_visible()
    phone.weak_signal(False)
    page.reload()
    expect(page.locator(".banner.saved")).to_be_visible()
    reads_in(LONG, phone)
    assert [seat.score for seat in evening.division().latest.table(1).seats] == [20, 12, 5, 2]

    phone.scan(card[None])
    reads_in(LONG, phone)
    page.locator("input").fill("Miriam")
    switch(phone, "en")
    expect(page.get_by_label("Name or number")).to_have_value("Miriam")
    phone.tap("Add a walk-in")
    page.get_by_label("Class").fill("4")
    switch(phone, MIRRORED)
    assert [one.input_value() for one in page.locator("form input").all()] == [
        "Miriam",
        "",
        "4",
        "",
    ]
    page.locator("form input").first.fill(" ")
    page.locator("form .gold").click()
    expect(page.locator(".banner.refused")).to_be_visible()
    reads_in(MIRRORED, phone)


def test_refusals_are_translated(seated):
    evening, card = seated(format="bracket", heats=0, best_of=3)
    file, table, entrance = evening.file, card[1].code, card[None].code
    other, own = (game_id(evening.division().latest.table(number)) for number in (2, 1))

    def send(action, role, body):
        return ACTIONS[action][1](file, card[role], Body(body.encode()))

    for mistake in (
        lambda: door.check_in(file, "NOSUCHCARD", 1),
        lambda: door.check_in(file, table, 1),
        lambda: door.check_in(file, entrance, 99),
        lambda: door.check_in(file, entrance, 1, PLAYERS[1]),
        lambda: going_out.send_out(file, table, "1", [1]),
        lambda: submitting.send_result(file, entrance, "1", own, Result((2, 0))),
        lambda: submitting.send_result(file, table, "1", other, Result((2, 0))),
        lambda: submitting.send_result(file, table, "1", own + "0", Result((2, 0))),
        lambda: submitting.send_spin_off(file, table, "1", own, [1, 2]),
        lambda: send("result", 1, f'{{"id": "1", "game": "{own}", "counts": [7, "absent"]}}'),
        lambda: send("walk-in", None, '{"id": "1", "name": "Eli", "division": "7"}'),
        lambda: send("call", 1, "["),
    ):
        with pytest.raises(DreidelError) as refused:
            mistake()
        assert not english_in(languages.language(LONG).translated(refused.value.message), TYPED)
