"""A bracket in the app, by key presses alone."""

from tests import evening
from tests.robot import driving
from tournament.service.people import champions

FIELD = evening.NAMES[:11]


def sheet(file, winner, round_number=0):
    """The table's number and its games won, for a match that ends 2 to 1."""
    tables = evening.seating(file, round_number)
    table = next(table for table in tables if winner in tables[table])
    return [table, *(2 if number == winner else 1 for number in tables[table])]


async def play(robot, file, *winners):
    await robot.press("f5")
    for winner in winners:
        await robot.enter(sheet(file, winner))
    await robot.press("escape")


async def test_eleven_play_with_byes_a_walkover_and_a_correction(file):
    evening.begin(file, 0, format="bracket", heats=0, best_of=3)
    champions.add(file, [(str(2025 - n), name) for n, name in enumerate(FIELD)])
    async with driving(file) as robot:
        await robot.press("enter")
        await robot.enter(FIELD)
        await robot.press("escape")
        await robot.sees("11 are here: 3 matches and 5 byes")
        await robot.press("enter")
        await robot.sees("Knock-out 1 · 3 tables", f"A bye to the next round: {FIELD[0]}")
        await robot.type(FIELD[2])
        await robot.sees(f"{FIELD[2]}: a bye to the next round")

        await robot.command("Check out a player")
        await robot.enter([FIELD[5]])
        await robot.sees(f"{FIELD[10]} has a walkover")
        await play(robot, file, 8, 7)
        await robot.sees("8 go on: 4 matches", "Seat knock-out 2")
        await robot.press("enter", "f5")

        # Table 1 of the first round was typed the wrong way round.
        await robot.press("tab", "tab", "enter")
        await robot.enter(sheet(file, 9, 1)[1:])
        await robot.sees(f"Would come in: {FIELD[8]}", f"Would go out: {FIELD[7]}")
        await robot.press("enter")
        assert evening.seated(file) == {1, 2, 3, 4, 5, 7, 9, 11}

        await play(robot, file, 9, 4, 2, 3)
        await robot.press("enter")
        await play(robot, file, 9, 2)
        await robot.sees(f"{FIELD[8]} meets {FIELD[1]}", "Seat the final")
        await robot.press("enter")
        await play(robot, file, 9)
        await robot.press("enter")
        await robot.sees("Mazal tov!", FIELD[8])
    places = {9: 1, 2: 2, 3: 3, 4: 3, 1: 5, 5: 5, 7: 5, 11: 5, 8: 9, 10: 9, 6: 11}
    assert evening.places(file) == places
