"""A bracket in the hall and on phones."""

from playwright.sync_api import expect

from tests.web.evening import LONGEST_NAME, names
from tests.web.phone import Phone
from tests.web.test_browser import assert_shows
from tournament.service.phones import cards
from tournament.service.play import finishing, hall, rounds
from tournament.service.setup.preferences import prefer
from tournament.web.family_state import family_state


def drawn(begin, people, **settings):
    evening = begin(format="bracket", heats=0, **settings)
    evening.register(people)
    rounds.seat(evening.file)
    return evening


def shown(evening):
    return evening.state()["divisions"][0]


def named(division):
    columns = (column for part in division["bracket"]["parts"] for column in part["columns"])
    return {line["name"] for c in columns for box in c["boxes"] for line in box["lines"]} - {""}


def test_the_bracket_keeps_names_and_the_champion_to_itself(begin):
    evening = drawn(begin, names(3), public_names="number")
    assert shown(evening)["view"] == "bracket"
    assert named(shown(evening)) == {"Player 1", "Player 2", "Player 3"}
    prefer(evening.file, hall.VIEW, "bracket")
    evening.play()
    rounds.seat(evening.file)
    evening.play()
    assert (shown(evening)["view"], shown(evening)["bracket"]) == ("suspense", None)
    finishing.finish(evening.file)
    assert shown(evening)["bracket"] is None
    hall.reveal(evening.file)
    prefer(evening.file, hall.VIEW, "bracket")
    assert shown(evening)["view"] == "bracket"


def test_a_large_draw_shows_the_rounds_that_are_left(page, begin, make_server):
    evening = drawn(begin, [LONGEST_NAME, "<b>Sam</b>", *names(30)])
    assert (shown(evening)["view"], len(shown(evening)["bracket"]["parts"])) == ("tables", 2)
    evening.play(tables=1)
    page.goto(make_server().start()[0])
    assert_shows(page, "<b>Sam</b>")
    evening.play()
    assert len(named(shown(evening))) == 16
    assert_shows(page, "Final")


def test_a_helper_sends_the_games_won(page, begin, make_server):
    evening = drawn(begin, names(3), best_of=3, scoring="seconds", results_by="phones")
    card = next(card for card in cards.enough(evening.file) if card.table == 1)
    [address] = make_server().start()
    phone = Phone(page, address)
    phone.scan(card)
    phone.tap("Our match is over")
    assert phone.typed() == ["", ""]
    phone.type(1, 1)
    phone.tap("Send")
    phone.shows("The winner has 2 games")
    phone.type(2, 1)
    phone.tap("Send")
    phone.shows("the desk has the result")
    (round_,) = family_state(evening.file.event(), {}, evening.file.now())["divisions"][0]["rounds"]
    assert (round_["scoring"], round_["tables"][0]["scores"]) == ("games", ["2", "1"])
    assert len(round_["byes"]) == 1
    assert {row["score"] for row in shown(evening)["standings"]["rows"]} >= {2}

    page.goto(address + "family#standings")
    expect(page.locator("body")).to_contain_text("2 games")
