"""The desk's one screen for last one standing."""

import pytest

from tests.evening import begin, division, places
from tests.robot import driving
from tournament.service import practice
from tournament.service.play import clocks, finishing, last_standing, rounds
from tournament.service.setup.settings import change_settings

FIELD = ["Dan Roth", "Dana Gold", "Micah Stern", "Miriam Katz", "Talia Adler", "Yosef Peretz"]


@pytest.fixture
def game(file):
    begin(file, FIELD, format="last-standing", rebuys=1, table_size=3)
    rounds.seat(file)
    clocks.start(file)
    return file


def gone(file):
    one = division(file)
    out = one.latest.out
    return [one.by_id[i].name for i in sorted(out, key=lambda i: (out[i].step, i))]


async def test_lines_typed_behind_a_doubtful_name_wait_and_keep_their_order(game):
    async with driving(game) as robot:
        await robot.press("f5")
        await robot.type("mi\ntal\n+yos\n\n/")
        await robot.sees("Who is out: “mi”?", "Waiting: tal · + · yos", "Nobody has moved")
        assert gone(game) == []
        await robot.press("down", "down", "enter")
    assert gone(game) == ["Miriam Katz", "Yosef Peretz"]


async def test_a_name_called_twice_or_mistyped_lands_on_nobody_else(game):
    async with driving(game) as robot:
        await robot.press("f5")
        await robot.type("dan\ndan\n+")
        await robot.sees("Dan Roth is already out", "Who rebuys?")
        await robot.press("escape")
        await robot.type("talai\nyos\n")
        await robot.sees("“talai”")
        await robot.press("escape")
    assert gone(game) == ["Dan Roth", "Yosef Peretz"]


async def test_two_chosen_from_the_list_go_out_together(game):
    async with driving(game) as robot:
        await robot.press("f5", "m", "down")
        await robot.type(",da")
        await robot.press("down", "down", "enter")
    assert places(game)[2] == places(game)[3] == 5


async def test_the_ante_rises_and_rebuys_close(game, now):
    async with driving(game) as robot:
        await robot.press("f5")
        await robot.sees("Ante 1, then 2 in 5:00", "6 of 6 left", "Average stack 18")
        now.advance(minutes=16)
        await robot.sees("Ante 8, then 16 in 4:00", "Rebuys and entry closed")
        await robot.type("tal\n+")
        await robot.sees("too late for a rebuy", "Average stack 22")


async def test_the_tables_are_counted_when_time_runs_out(game):
    async with driving(game) as robot:
        await robot.press("f5")
        await robot.click("Count tables")
        await robot.press("enter")
        await robot.enter([1, 50, 10, 5, 0, 2, 20, 12, 11, 0])
        await robot.press("enter")
        await robot.sees("Mazal tov!")
    one = division(game)
    assert one.champion.id == one.latest.tables[0].line_up[0]


async def test_the_practice_event_opens_with_moves_to_announce(file):
    practice.fill(file, "fund-raiser")
    async with driving(file) as robot:
        await robot.sees("18 of 24 left", "Announce")
        await robot.press("enter")
        await robot.sees("closes. Its players share its pot.", "$432")
        await robot.type("/")
        await robot.sees("Last moves")
    assert len(division(file).latest.tables) == 3


async def test_moves_that_change_before_they_are_made_say_so(file):
    begin(file, 9, format="last-standing", table_size=3)
    rounds.seat(file)
    first, second, third = (table.line_up for table in division(file).latest.tables)
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.enter([first[0], second[0], third[0]])
        await robot.sees("Announce, then press /")
        await robot.enter([first[1]])
        await robot.sees("CHANGED: announce again")
        await robot.type("/")
        await robot.sees("Last moves")


async def test_a_rebuy_says_what_is_owed_and_one_key_records_it(game):
    change_settings(game, {"rebuy_fee": "10"})
    async with driving(game) as robot:
        await robot.press("f5")
        await robot.type("tal\n+")
        await robot.sees("They owe $10. Ctrl+E")
        await robot.press("ctrl+e")
    assert [payment.amount for payment in game.event().payments] == [1000]


async def test_the_clock_is_put_away_once_the_champion_is_crowned(game):
    last_standing.out(game, division(game).entrants[1:])
    finishing.finish(game)
    async with driving(game) as robot:
        await robot.press("f4")
        await robot.sees("nothing left to time")
        assert "Pause" not in robot.screen
