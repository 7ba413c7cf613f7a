"""A bracket in the hall and on phones."""

from tests.web.evening import LONGEST_NAME, names
from tests.web.test_browser import assert_shows
from tournament.service.play import hall, rounds
from tournament.service.setup.preferences import prefer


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
    evening.play_to_the_title()
    assert (shown(evening)["view"], shown(evening)["bracket"]) == ("suspense", None)
    rounds.finish(evening.file)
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
