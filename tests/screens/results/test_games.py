from datetime import date

import pytest

from tests import evening
from tests.robot import driving
from tests.screens import scenes
from tournament.core.scoring import Result
from tournament.printing.output.spreadsheets import standings_rows
from tournament.service.play import last_standing, results, rounds
from tournament.service.setup import divisions


async def test_enter_on_the_standings_leads_to_that_players_count(file):
    evening.begin(file, 3, heats=2)
    evening.play_round(file, {1: 10, 2: 12, 3: 5})
    evening.play_round(file, {1: 9, 2: 13, 3: 5})
    async with driving(file) as robot:
        await robot.press("f6", "enter")
        await robot.sees("Games of", "Heat 1, table 1", "12 · with", "13 · with")
        await robot.press("enter")
        await robot.sees("Heat 1 · Table 1 · saved")
        await robot.enter([11])
        await robot.click("Save ")
        await robot.press("e")
    division = file.event().general
    assert division.rounds[0].seats[file.event().entrant(2).id].score == 11


async def test_the_menus_of_players_and_tables_lead_to_the_games(file):
    evening.begin(file, 3)
    evening.play_round(file)
    async with driving(file) as robot:
        for screen in ("f2", "f3"):
            await robot.press(screen)
            await robot.type("miriam")
            await robot.press("enter")
            await robot.click("Games")
            await robot.sees("Games of Miriam Adler", "Heat 1, table 1")
            await robot.press("escape")


async def test_enter_shows_a_players_games_in_open_play(file):
    evening.begin(file, 3, format="open")
    rounds.seat(file)
    evening.save(file, evening.table_of(file, 1), {1: 10, 2: 12, 3: 5}, day=date(2026, 12, 5))
    async with driving(file) as robot:
        await robot.press("f6", "enter")
        await robot.sees("Games of", "Night 2, table 1", "12 · with")
        await robot.press("enter")
        await robot.sees("Table 1 · saved")


async def test_enter_shows_a_players_matches_in_a_bracket_or_their_bye(file):
    evening.begin(file, 3, format="bracket", heats=0)
    evening.play_round(file)
    async with driving(file) as robot:
        await robot.press("f6", "right", "down", "enter")
        await robot.sees("had a bye, and so has no games yet")
        await robot.press("end", "enter")
        await robot.sees("Games of", "table 1", " · with")
        await robot.press("enter")
        await robot.sees("Table 1 · saved")


def with_one_out(file):
    evening.begin(file, 3, format="last-standing")
    rounds.seat(file)
    last_standing.out(file, evening.entrants(file, 1))


async def test_someone_put_out_by_mistake_is_put_back_from_their_games(file):
    with_one_out(file)
    async with driving(file) as robot:
        await robot.press("f6", "end", "enter")
        await robot.sees("went out")
        await robot.press("enter", "enter")
    assert not file.event().general.rounds[0].out


def test_last_one_standing_exports_no_sums(file):
    with_one_out(file)
    header, *rows = standings_rows([file.event().general])
    assert {row[header.index(name)] for row in rows for name in ("Total", "Tables won")} == {None}


async def test_a_tie_for_the_title_asks_only_who_won(file):
    evening.begin(file, 5, heats=0)
    evening.play_round(file, dict.fromkeys(range(1, 6), 10))
    async with driving(file) as robot:
        await robot.press("f6")
        await robot.click("Spin-off")
        await robot.sees("Who won?")
        await robot.press("down", "down", "down", "enter")
    assert evening.places(file) == {3: 1, 1: 2, 2: 2, 4: 2, 5: 2}


async def test_the_new_champion_wears_the_crown_and_dots_lead_to_the_figures(file):
    scenes.finished(file)
    division = file.event().general
    assert not division.champion.defending
    async with driving(file, (120, 40)) as robot:
        for screen in ("f2", "f6"):
            await robot.press(screen)
            await robot.sees(f"♛ {division.champion.label} ", ". . . .")
            assert f"♛ {division.holders[0].label}" not in robot.screen


async def start_correcting(robot, way_out):
    """Swap the first two counts of table 1, and leave before the pot."""
    await robot.press("f5")
    await robot.enter([1, 8, 12])
    await robot.sees("Table 1 · correcting", "and not saved yet")
    await robot.press(way_out)
    await robot.sees("your correction is not saved", "You typed 8, 12, 10, 10, 0")


@pytest.mark.parametrize("way_out", ["escape", "f5", "ctrl+n"])
@pytest.mark.parametrize(("answer", "counts"), [("Go back", [8, 12]), ("Drop it", [12, 8])])
async def test_a_correction_left_half_typed_is_asked_about(file, way_out, answer, counts):
    evening.begin(file, 4)
    rounds.seat(file)
    placed = evening.table_of(file, 1)
    results.record(file, placed.table, Result((12, 8, 10, 10), 0))
    divisions.add(file, "Seniors")
    async with driving(file) as robot:
        await start_correcting(robot, way_out)
        await robot.click(answer)
        await robot.sees("Correct table 1" if counts[0] == 8 else "Table 1 was not corrected")
    assert [seat.score for seat in evening.table_of(file, 1).table.seats[:2]] == counts


async def test_the_next_sheet_typed_ahead_decides_no_spin_off(file):
    evening.begin(file, 4, format="bracket", heats=0)
    rounds.seat(file)
    second = max(evening.seating(file)[1])
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.enter([1, 9, 9, 2])
        await robot.sees("Who won?")
        await robot.enter([2, 15, 5, 0])
        await robot.sees("Choose with ↓ first")
        assert evening.division(file).tiebreaks == ()
        await robot.press("down", "down", "enter")
    assert evening.division(file).tiebreaks[0].order[0] == evening.entrant(file, second).id


async def test_typing_a_name_finds_it_in_the_standings(file):
    evening.begin(file, 12, heats=1)
    evening.play_round(file)
    name = evening.NAMES[7]
    async with driving(file) as robot:
        await robot.press("f6")
        await robot.type("zzz")
        await robot.sees("“zzz”: nobody")
        await robot.press(*["backspace"] * 3)
        await robot.enter([name.lower()])
        await robot.sees(f"Games of {name}")


async def test_ctrl_z_clears_a_half_typed_sheet_before_it_undoes_anything(file):
    evening.begin(file, 8)
    rounds.seat(file)
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.enter([1, 10, 10, 10, 10, 0, 2, 37])
        await robot.sees("37 of 40 counted", "Ctrl+Z Clear this sheet")
        await robot.press("ctrl+z")
        await robot.sees(" 0 of 40 counted", "1/2 in", "Ctrl+Z Undo: Save")


async def test_quitting_asks_about_a_sheet_that_is_half_typed(file):
    evening.begin(file, 8)
    rounds.seat(file)
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.enter([2, 37])
        await robot.press("escape", "ctrl+q")
        await robot.sees("What you typed for table 2 is not saved")
        await robot.press("escape", "f5")
        await robot.sees("37 of 40 counted")


async def test_turning_to_another_table_asks_about_a_correction(file):
    evening.begin(file, 8)
    evening.play_round(file)
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.enter([1, 19])
        await robot.press("up", "up")
        await robot.enter([2])
        await robot.sees("Table 1: your correction is not saved")
