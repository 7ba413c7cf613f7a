from screens.setup import files
from tests import evening
from tests.evening import entrants
from tests.robot import driving
from tournament.service.files import backups
from tournament.service.people import players
from tournament.service.people.registration import Details
from tournament.service.play import rounds, tables


def saved(file, table=1, round_number=1):
    found = evening.division(file).rounds[round_number - 1].table(table)
    return [seat.score for seat in found.seats], found.pot, found.reason


def seat(file, field=6, **chosen):
    evening.begin(file, field, **{"table_size": 3, **chosen})
    rounds.seat(file)


async def test_saving_moves_on_to_the_oldest_missing_table(file):
    seat(file, 9)
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.enter([2, 20, 7, 0, 3])
        await robot.sees("Heat 1 · Table 1", "1/3 in")
        await robot.enter(["", 9, "a", 9, 2])
        await robot.sees("Heat 1 · Table 3")
    assert saved(file, 2) == ([20, 7, 0], 3, None)
    assert saved(file, 1) == ([9, 0, 9], 2, None)


async def test_letters_and_blanks_are_not_counts(file):
    seat(file)
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.enter([7])
        await robot.sees("There is no table “7”")
        await robot.enter([1, "ten"])
        await robot.sees("“ten” is not a count")
        await robot.enter([10, ""])
        await robot.sees("Blank is not zero")
    assert saved(file)[1] is None


async def test_a_short_count_is_saved_only_as_eaten(file):
    seat(file)
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.enter([1, 10, 10, 5, 3, "", ""])
        await robot.sees("2 short")
        assert saved(file)[1] is None
        await robot.type("e")
    assert saved(file) == ([10, 10, 5], 3, "eaten or lost")


async def test_a_surplus_needs_a_typed_reason(file):
    seat(file)
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.enter([1, 10, 10, 10, 1])
        await robot.click("Explain (E)")
        await robot.press("enter")
        await robot.sees("The reason is empty")
        await robot.enter(["a stake"])
    assert saved(file) == ([10, 10, 10], 1, "a stake")


async def test_a_table_that_two_rounds_await_is_asked_about(file):
    seat(file)
    rounds.seat(file, ahead=True)
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.enter([2])
        await robot.sees("Table 2 of which round?")
        await robot.press("down", "enter")
        await robot.enter([30, 0, 0, 0])
    assert (saved(file, 2, 1)[1], saved(file, 2, 2)[1]) == (None, 0)


async def test_typing_survives_another_windows_changes(file):
    seat(file, 5)
    short = next(table for table, numbers in evening.seating(file).items() if len(numbers) == 2)
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.enter([short, 17])
        players.add(file, Details("Lev Tardy"))
        tables.seat_late(file, entrants(file, 6))
        await robot.sees("Lev Tardy", "has changed")
        await robot.enter([3, 8, 2])
    assert saved(file, short) == ([17, 3, 8], 2, None)


async def test_a_correction_shows_who_is_affected_and_can_reseat(file):
    evening.begin(file, 3, heats=1, qualifiers=2)
    evening.play_round(file, {1: 15, 2: 10, 3: 5})
    rounds.seat(file)
    corrected = [{1: 15, 2: 5, 3: 10}[number] for number in evening.seating(file, 1)[1]]
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.click("Heat 1 table 1")
        await robot.enter([*corrected, 0])
        await robot.sees("Would come in: Talia Adler", "Would go out: Noam Adler")
        await robot.press("enter")
    assert evening.seated(file) == {1, 3}


async def test_correcting_after_the_crown_offers_to_reopen(file):
    evening.begin(file, 2, heats=0)
    evening.play_out(file, {1: 15, 2: 5})
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.enter([1, *({1: 5, 2: 15}[n] for n in evening.seating(file)[1]), 0])
        await robot.click("Reopen and correct")
        await robot.sees("Next: Crown Noam Adler")


async def test_a_tie_at_the_final_is_raised_as_it_is_saved(file):
    seat(file, 3, heats=0)
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.enter([1, 15, 15, 0, 0])
        await robot.sees("A tie for the title")
        await robot.press("down", "down", "enter")
    assert evening.places(file)[max(evening.seating(file)[1][:2])] == 1


async def test_the_order_of_going_out_ranks_those_on_zero(file):
    seat(file, 3, heats=0)
    _, second, third = evening.seating(file)[1]
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.enter([1, 30, 0, 0, 0])
        await robot.click("Who went out first?")
        await robot.press("enter")
    assert (evening.places(file)[second], evening.places(file)[third]) == (3, 2)


async def test_the_stopwatch_keeps_each_players_best_spin(file, now):
    seat(file, 2, heats=0, scoring="seconds")
    async with driving(file) as robot:
        await robot.press("f5", "enter")
        for seconds in (12.34, 9):
            await robot.press("space")
            now.advance(seconds=seconds)
            await robot.press("space")
        await robot.enter(["", "8,5"])
    assert saved(file) == ([1234, 850], None, None)


async def test_the_live_table_offers_a_loan_and_takes_spins_back(file):
    seat(file, 2, heats=0, tokens=3, out="zero", shin=2, second_chance="loan")
    async with driving(file) as robot:
        await robot.command("Live table")
        await robot.sees("Pot 2")
        await robot.type("s")
        await robot.click("lends 1")
        await robot.sees("Pot 4")
        await robot.press("ctrl+z", "backspace")
        await robot.sees("Pot 2", "Everyone has put in the ante")
        await robot.press("ctrl+y", "ctrl+y")
        await robot.sees("Pot 4")
        await robot.press("space")
    assert evening.table_of(file, 1).table.has_spins


async def test_a_saved_table_that_was_only_looked_at_is_not_overwritten_later(file):
    seat(file)
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.enter([1, 20, 7, 0, 3])
        await robot.click("Heat 1 table 1")
        await robot.press("f6", "f5")
        await robot.enter([2, 9, 9, 9, 3])
    assert (saved(file, 1), saved(file, 2)) == (([20, 7, 0], 3, None), ([9, 9, 9], 3, None))


async def test_typing_set_aside_gives_way_to_another_windows_result(file):
    seat(file)
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.enter([1, 17])
        await robot.press("up", "up")
        await robot.enter([2])
        evening.save(file, next(file.event().tables()))
        await robot.click("Heat 1 table 1")
        await robot.sees("Table 1 · saved", "30 of 30 counted")
        assert " 17 " not in robot.screen


async def test_typing_does_not_follow_into_another_file(file, tmp_path):
    seat(file)
    backups.back_up(file, tmp_path / "other.db")
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.enter([1, 17])
        robot.app.launch(lambda app: files.open_file(app, tmp_path / "other.db"))
        await robot.sees("The evening")
        await robot.press("f5")
        await robot.sees(" 0 of 30 counted")


async def test_the_live_table_does_not_turn_into_another_when_it_is_saved_elsewhere(file):
    seat(file)
    async with driving(file) as robot:
        await robot.command("Live table")
        await robot.sees("Table 1")
        evening.save(file, next(file.event().tables()))
        await robot.sees("has been saved or unseated")
        await robot.type("g")
    assert not any(placed.table.has_spins for placed in file.event().tables())
