"""Whole evenings in the app, by key presses alone."""

from pypdf import PdfReader

from tests import evening
from tests.robot import driving

FIELD = evening.NAMES[:23]


async def enter_round(robot, file, tokens):
    """Type each table as its helper's sheet would give it, with the rest in the pot."""
    for table, numbers in evening.seating(file).items():
        counts = [tokens.get(number, 1) for number in numbers]
        await robot.enter([table, *counts, 10 * len(counts) - sum(counts)])


async def test_23_players_reach_a_champion_who_is_seeded_next_year(file, now, tmp_path):
    async with driving(file) as robot:
        await robot.enter(["Beth El Dreidel Night"])
        await robot.sees("3rd night, 5787", "Add the players")
        await robot.press("enter")
        await robot.enter(FIELD)
        await robot.sees("23 of 23 here")
        await robot.press("escape", "enter")

        # Five do well in both heats. Two more are level on every measure, for the last seat.
        spare = {}
        for heat in (1, 2):
            await robot.sees(f"Heat {heat} of 2", "Table 4")
            await robot.press("enter")
            now.advance(minutes=15)
            await robot.sees("TIME! Finish the lap")
            await robot.press("enter")
            tables = evening.seating(file).values()
            leaders = dict.fromkeys(range(1, 6), 9)
            spare = {max(set(table) - set(spare)): 10 + heat for table in tables}
            await enter_round(robot, file, {6: 8, 7: 8} | leaders | spare)
            await robot.sees("4/4 in")
            if "A tie" not in robot.screen:  # At one table, the two are asked about at once.
                await robot.press("enter")

        await robot.sees("A tie for 1 place", FIELD[5], FIELD[6])
        await robot.press("down", "down", "enter", "escape", "enter")
        await robot.sees("Roll call")
        await robot.press("enter")
        assert evening.seated(file) == {1, 2, 3, 4, 5, 7}

        await robot.press("f5")
        await enter_round(robot, file, {7: 30, 1: 12})
        await robot.press("enter")
        await robot.sees("Mazal tov!", FIELD[6])
        await robot.press("enter")
        await robot.sees("✓ Saved", ".pdf")

    (printed,) = (tmp_path / "prints").glob("*.pdf")
    assert printed.name.startswith("Standings - Beth El")
    text = PdfReader(printed).pages[0].extract_text()
    assert all(name in text for name in FIELD)
    assert text.index(FIELD[6]) < text.index(FIELD[0]) < text.index(FIELD[5])

    now.advance(days=384)
    async with driving(file) as robot:
        await robot.sees("Start the tournament of 5788")
        await robot.press("enter", "enter")
        await robot.sees(f"♛ {FIELD[6]}, champion of 5787")
        await robot.command("Bring back earlier players")
        await robot.press("enter", "tab", "tab", "tab", "enter", "enter", "escape", "enter")
        await robot.sees("Heat 1 of 2", f"♛ {FIELD[6]}")

    file.tournament_id = None
    champion = next(entrant for entrant in file.event().entrants if entrant.name == FIELD[6])
    assert (champion.seed, champion.defending) == (1, True)
    assert champion.number in evening.seating(file)[1]


async def test_a_family_of_seven_plays_one_game_spin_by_spin(file):
    async with driving(file) as robot:
        await robot.type("The Adlers")
        await robot.press("down")
        await robot.type("7")
        await robot.press("down")
        await robot.type("30")
        await robot.sees("One table, one game")
        await robot.press("enter")
        await robot.sees("Add the players")
        await robot.press("enter")
        await robot.enter(FIELD[:7])
        await robot.press("escape", "enter", "escape", "tab", "enter")
        first = FIELD[evening.seating(file)[1][0] - 1]
        await robot.type("g")
        await robot.sees(f"Gimel! {first} takes 7. Everyone antes.")

    async with driving(file) as robot:
        await robot.press("enter")
        await robot.sees("Pot 7")
        await robot.type("lnnnnnn")
        await robot.sees("The game is over")
        await robot.press("enter")
        await robot.sees(f"Crown {first}")
    assert [seat.score for seat in evening.table_of(file, 1).table.seats] == [15, 8, 8, 8, 8, 8, 8]
