"""Open play by key press: a family's eight nights, and a booth at a fair."""

from datetime import UTC, date, datetime

from tests.evening import begin, division, entrant
from tests.robot import driving
from tournament.core.model.timers import table_timers
from tournament.core.words import ordinal
from tournament.service.people import players
from tournament.service.people.registration import Details
from tournament.service.play import rounds
from tournament.service.setup import tournaments

FAMILY = ["Amy Levin", "Ben Levin", "Dad Levin"]
CHILDREN = [
    "Amy", "Boaz", "Carmel", "Dov", "Esther", "Freda", "Gideon",
    "Hillel", "Ilana", "Judah", "Kinneret", "Leah", "Micah", "Naomi",
]  # fmt: skip


def counts(file, number: int, winner: str, gain: int = 2) -> list[int]:
    """The sheet of a table in play, where the winner has taken `gain` from each of the others."""
    one = division(file)
    (table,) = (timer.table for timer in table_timers(one) if timer.number == number)
    names, tokens = [one.by_id[i].name for i in table.line_up], one.settings.tokens
    won = tokens + gain * (len(names) - 1)
    return [number, *(won if name == winner else tokens - gain for name in names), 0]


async def test_eight_nights_give_one_champion_who_is_seeded_next_year(file, now):
    tournaments.start(file, "Levins", date(2026, 12, 4), {"format": "open", "random_seed": 1})
    for name in FAMILY:
        players.add(file, Details(name))
    for night in range(1, 9):
        now.time = datetime(2026, 12, 3 + night, 12).astimezone(UTC)
        async with driving(file) as robot:
            await robot.sees("Seat the three who are waiting", f"{ordinal(night)} night, 5787")
            assert "Crown" not in robot.screen
            await robot.press("enter", "enter")
            await robot.sees("Table 1 15:00", "Pause")
            await robot.press("enter")
            await robot.enter(counts(file, 1, FAMILY[1 if night in (2, 5) else 0]))
            if night == 8:
                await robot.press("escape")
                await robot.sees("Night 5     Ben Levin", "It is the eighth night")
                await robot.press("tab", "enter")
                await robot.sees("End open play?")
                await robot.press("enter")
                await robot.sees("Mazal tov!", "Amy Levin")
    assert [honour.name for honour in file.event().honours] == ["Amy Levin"]

    now.time = datetime(2027, 12, 24, 12).astimezone(UTC)
    async with driving(file) as robot:
        await robot.sees("Start the tournament of 5788")
        await robot.press("enter", "enter")
        await robot.until(lambda: robot.app.event.hebrew_year == 5788)
        await robot.press("f2")
        await robot.type("Amy Levin\n")
        amy = next(e for e in robot.app.event.entrants if e.name == "Amy Levin")
    assert (amy.seed, amy.defending) == (1, True)


async def test_a_booth_seats_children_as_they_come_and_lets_them_go(file, now):
    begin(file, format="open", after_game="leave", rank_by="best", table_size=6, minutes=5)
    async with driving(file) as robot:
        await robot.press("f2")
        await robot.enter(CHILDREN[:6])
        await robot.press("escape")
        await robot.sees("Seat the six who are waiting")
        await robot.press("enter", "enter", "f2")
        now.advance(minutes=2)
        await robot.enter(CHILDREN[6:])
        await robot.press("escape")
        await robot.sees("Seat the six who have waited longest")
        await robot.press("enter")
        await robot.sees("Table 1", "Table 2", "Waiting: 2", "Micah and Naomi")
        await robot.press("enter")
        await robot.sees("03:00", "05:00")
        await robot.press("up", "space")
        await robot.sees("The clock is paused for Table 1")
        await robot.press("space", "escape")
        now.advance(minutes=3)
        await robot.sees("Time! Table 1", "Time is up at table 1")
        await robot.press("enter")
        await robot.enter(counts(file, 1, "Amy"))
        assert not entrant(file, 1).present

        await robot.press("f2")
        await robot.enter(["Dov"])
        await robot.press("f3")
        await robot.click("Seat some")
        await robot.press("down", "space", "down", "space", "enter")
        await robot.sees("Done: Seat Naomi and Dov", "Waiting: 1")
        await robot.press("f5")
        await robot.enter(counts(file, 2, "Leah", gain=3))
        await robot.enter(counts(file, 1, "Dov"))
        await robot.press("escape")
        await robot.sees("Only Micah is waiting")
        assert "Crown" not in robot.screen
        await robot.click("Finish…")
        await robot.press("enter")
        await robot.sees("Mazal tov!", "Leah")


async def test_an_old_game_is_dated_and_corrected(file, now):
    now.time = datetime(2026, 12, 6, 12).astimezone(UTC)
    begin(file, FAMILY, format="open")
    rounds.seat(file)
    async with driving(file) as robot:
        await robot.press("f5", "d", "down", "enter")
        await robot.enter(counts(file, 1, "Amy Levin"))
        assert division(file).latest.tables[0].day == date(2026, 12, 5)
        rounds.seat(file)
        await robot.sees("Round 2")
        await robot.click("Night 2 table 1")
        await robot.press("d", "down", "enter")
        await robot.click("Night 1 table 1")
        await robot.enter([9, 9, 12, 0])
    (table,) = division(file).rounds[0].tables
    assert (table.day, [seat.score for seat in table.seats]) == (date(2026, 12, 4), [9, 9, 12])


async def test_a_booth_calls_its_best_back_for_a_final(file):
    begin(file, CHILDREN[:4], format="open", after_game="leave", qualifiers=2, table_size=2)
    rounds.seat(file)
    winners = [division(file).by_id[t.line_up[0]].name for t in division(file).latest.tables]
    async with driving(file) as robot:
        await robot.press("f5")
        for number, winner in enumerate(winners, start=1):
            await robot.enter(counts(file, number, winner, gain=number))
        await robot.press("escape")
        await robot.click("Finish…")
        await robot.press("space", "down", "space", "enter")
        await robot.sees("End open play?")
        await robot.press("enter", "f5")
        await robot.enter([1, 15, 5, 0])
        await robot.press("enter")
        await robot.sees("Mazal tov!")
    assert division(file).champion.name in winners


async def test_a_table_scored_spin_by_spin_starts_only_its_own_clock(file, now):
    begin(file, 4, format="open", table_size=2)
    rounds.seat(file)
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.click("Score spin by spin")
        await robot.press("n")
    assert [t.clock.state(now()) for t in table_timers(division(file))] == ["running", "ready"]
