from screens.setup import files
from tests import evening
from tests.evening import entrants
from tests.robot import driving
from tournament.service.files import backups
from tournament.service.people import players
from tournament.service.people.registration import Details
from tournament.service.play import rounds, tables


def saved(desk, table=1, round_number=1):
    found = evening.division(desk).rounds[round_number - 1].table(table)
    return [seat.score for seat in found.seats], found.pot, found.reason


def seat(desk, field=6, **chosen):
    evening.begin(desk, field, **{"table_size": 3, **chosen})
    rounds.seat(desk)


async def test_saving_moves_on_to_the_oldest_missing_table(desk):
    seat(desk, 9)
    async with driving(desk) as robot:
        await robot.press("f5")
        await robot.enter([2, 20, 7, 0, 3])
        await robot.sees("Heat 1 · Table 1", "1/3 in")
        await robot.enter(["", 9, "a", 9, 2])
        await robot.sees("Heat 1 · Table 3")
    assert saved(desk, 2) == ([20, 7, 0], 3, None)
    assert saved(desk, 1) == ([9, 0, 9], 2, None)


async def test_letters_and_blanks_are_not_counts(desk):
    seat(desk)
    async with driving(desk) as robot:
        await robot.press("f5")
        await robot.enter([7])
        await robot.sees("There is no table “7”")
        await robot.enter([1, "ten"])
        await robot.sees("“ten” is not a count")
        await robot.enter([10, ""])
        await robot.sees("Blank is not zero")
    assert saved(desk)[1] is None


async def test_a_short_count_is_saved_only_as_eaten(desk):
    seat(desk)
    async with driving(desk) as robot:
        await robot.press("f5")
        await robot.enter([1, 10, 10, 5, 3, "", ""])
        await robot.sees("2 short")
        assert saved(desk)[1] is None
        await robot.type("e")
    assert saved(desk) == ([10, 10, 5], 3, "eaten or lost")


async def test_a_surplus_needs_a_typed_reason(desk):
    seat(desk)
    async with driving(desk) as robot:
        await robot.press("f5")
        await robot.enter([1, 10, 10, 10, 1])
        await robot.click("Explain (E)")
        await robot.press("enter")
        await robot.sees("The reason is empty")
        await robot.enter(["a stake"])
    assert saved(desk) == ([10, 10, 10], 1, "a stake")


async def test_a_table_that_two_rounds_await_is_asked_about(desk):
    seat(desk)
    rounds.seat(desk, ahead=True)
    async with driving(desk) as robot:
        await robot.press("f5")
        await robot.enter([2])
        await robot.sees("Table 2 of which round?")
        await robot.press("down", "enter")
        await robot.enter([30, 0, 0, 0])
    assert (saved(desk, 2, 1)[1], saved(desk, 2, 2)[1]) == (None, 0)


async def test_typing_survives_another_windows_changes(desk):
    seat(desk, 5)
    short = next(table for table, numbers in evening.seating(desk).items() if len(numbers) == 2)
    async with driving(desk) as robot:
        await robot.press("f5")
        await robot.enter([short, 17])
        players.add(desk, Details("Lev Tardy"))
        tables.seat_late(desk, entrants(desk, 6))
        await robot.sees("Lev Tardy", "has changed")
        await robot.enter([3, 8, 2])
    assert saved(desk, short) == ([17, 3, 8], 2, None)


async def test_a_correction_shows_who_is_affected_and_can_reseat(desk):
    evening.begin(desk, 3, heats=1, qualifiers=2)
    evening.play_round(desk, {1: 15, 2: 10, 3: 5})
    rounds.seat(desk)
    corrected = [{1: 15, 2: 5, 3: 10}[number] for number in evening.seating(desk, 1)[1]]
    async with driving(desk) as robot:
        await robot.press("f5")
        await robot.click("Heat 1 table 1")
        await robot.enter([*corrected, 0])
        await robot.sees("Would come in: Talia Adler", "Would go out: Noam Adler")
        await robot.press("enter")
    assert evening.seated(desk) == {1, 3}


async def test_correcting_after_the_crown_offers_to_reopen(desk):
    evening.begin(desk, 2, heats=0)
    evening.play_out(desk, {1: 15, 2: 5})
    async with driving(desk) as robot:
        await robot.press("f5")
        await robot.enter([1, *({1: 5, 2: 15}[n] for n in evening.seating(desk)[1]), 0])
        await robot.click("Reopen and correct")
        await robot.sees("Next: Crown Noam Adler")


async def test_a_tie_at_the_final_is_raised_as_it_is_saved(desk):
    seat(desk, 3, heats=0)
    async with driving(desk) as robot:
        await robot.press("f5")
        await robot.enter([1, 15, 15, 0, 0])
        await robot.sees("A tie for the title")
        await robot.press("down", "enter")
    assert evening.places(desk)[max(evening.seating(desk)[1][:2])] == 1


async def test_the_order_of_going_out_ranks_those_on_zero(desk):
    seat(desk, 3, heats=0)
    _, second, third = evening.seating(desk)[1]
    async with driving(desk) as robot:
        await robot.press("f5")
        await robot.enter([1, 30, 0, 0, 0])
        await robot.click("Who went out first?")
        await robot.press("enter")
    assert (evening.places(desk)[second], evening.places(desk)[third]) == (3, 2)


async def test_the_stopwatch_keeps_each_players_best_spin(desk, now):
    seat(desk, 2, heats=0, scoring="seconds")
    async with driving(desk) as robot:
        await robot.press("f5", "enter")
        for seconds in (12.34, 9):
            await robot.press("space")
            now.advance(seconds=seconds)
            await robot.press("space")
        await robot.enter(["", "8,5"])
    assert saved(desk) == ([1234, 850], None, None)


async def test_the_live_table_offers_a_loan_and_takes_spins_back(desk):
    seat(desk, 2, heats=0, tokens=3, out="zero", shin=2, second_chance="loan")
    async with driving(desk) as robot:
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
    assert evening.table_of(desk, 1).table.has_spins


async def test_a_saved_table_that_was_only_looked_at_is_not_overwritten_later(desk):
    seat(desk)
    async with driving(desk) as robot:
        await robot.press("f5")
        await robot.enter([1, 20, 7, 0, 3])
        await robot.click("Heat 1 table 1")
        await robot.press("f6", "f5")
        await robot.enter([2, 9, 9, 9, 3])
    assert (saved(desk, 1), saved(desk, 2)) == (([20, 7, 0], 3, None), ([9, 9, 9], 3, None))


async def test_typing_set_aside_gives_way_to_another_windows_result(desk):
    seat(desk)
    async with driving(desk) as robot:
        await robot.press("f5")
        await robot.enter([1, 17])
        await robot.press("up", "up")
        await robot.enter([2])
        evening.save(desk, next(desk.event().tables()))
        await robot.click("Heat 1 table 1")
        await robot.sees("Table 1 · saved", "30 of 30 counted")
        assert " 17 " not in robot.screen


async def test_typing_does_not_follow_into_another_file(desk, tmp_path):
    seat(desk)
    backups.back_up(desk, tmp_path / "other.db")
    async with driving(desk) as robot:
        await robot.press("f5")
        await robot.enter([1, 17])
        robot.app.launch(lambda host: files.open_file(host, tmp_path / "other.db"))
        await robot.sees("The evening")
        await robot.press("f5")
        await robot.sees(" 0 of 30 counted")


async def test_the_live_table_does_not_turn_into_another_when_it_is_saved_elsewhere(desk):
    seat(desk)
    async with driving(desk) as robot:
        await robot.command("Live table")
        await robot.sees("Table 1")
        evening.save(desk, next(desk.event().tables()))
        await robot.sees("has been saved or unseated")
        await robot.type("g")
    assert not any(placed.table.has_spins for placed in desk.event().tables())
