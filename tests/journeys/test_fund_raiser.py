"""A fund-raiser of 48 by key press, from Welcome to the treasurer's sheet."""

from pypdf import PdfReader

from tests.evening import NAMES, division, entrant, places
from tests.robot import driving
from tournament.core.money.accounts import accounts
from tournament.service.people import payments, players
from tournament.service.people.registration import Details

FIELD, LATECOMER = NAMES[:47], NAMES[47]


def letters(name: str) -> str:
    return " ".join(word[:3] for word in name.lower().split())


async def test_48_play_to_the_last_one_standing_and_the_treasurers_sheet(file, now, tmp_path):
    async with driving(file) as robot:

        async def make_any_moves() -> None:
            if "Announce, then press /" in robot.screen:
                await robot.type("/")
            game = robot.app.division.latest
            sizes = [len(table.seats) for table in game.tables]
            assert len(sizes) == -(-len(game.seats) // 6)
            assert max(sizes) - min(sizes) < 3
            assert min(sizes) > 1
            tables_seen.add(len(sizes))

        async def pay(name: str) -> None:
            await robot.type(name)
            await robot.press("ctrl+e")

        tables_seen = set()
        await robot.press("left")
        await robot.type("Benefit")
        await robot.click("Who benefits")
        await robot.type("The Food Bank\n")
        await robot.command("Fees and prizes")
        await robot.press("tab", "tab", "tab", "tab")
        await robot.type("50")
        await robot.press("tab")
        await robot.type("50,30,20\n")

        for number, name in enumerate(FIELD, start=1):  # The door is another window.
            players.add(file, Details(name))
            payments.pay(file, entrant(file, number), "18")
        await robot.sees("47 of 47 here", "$846 taken")
        await robot.press("enter")
        await robot.sees("8 tables")
        await robot.press("enter")
        await robot.sees("47 of 47 left", "Average stack 18", "$423 for The Food Bank")

        now.advance(minutes=6)
        await robot.sees("The ante is now 2")
        await robot.type("mir adl\n+noa adl\n+")
        await robot.sees("Ante 2", "47 of 47 left", "Noam Adler rebuys")
        await robot.press("f2")
        await robot.enter([LATECOMER])
        await robot.sees("A latecomer", "18 tokens")
        await robot.press("enter", "ctrl+e")
        await pay("Miriam Adler")
        await robot.press("f5")
        await robot.sees("48 of 48 left")

        await robot.type("tal adl\nari adl, eli adl\nsho adl\n")
        await robot.sees("44 of 48 left")
        await make_any_moves()
        await robot.type("tal adl!")
        await robot.sees("Put Talia Adler back in", "45 of 48 left")
        await robot.type("mir adl\n+")
        await robot.sees("Miriam Adler has had 1 rebuy")

        for name in (NAMES[1], *reversed(NAMES[8:48])):
            await robot.enter([letters(name)])
            await make_any_moves()
        await robot.type("dev adl\nyos adl\n")
        await robot.sees("Next: Crown")
        await robot.press("enter")
        await robot.sees("Mazal tov!", "Talia Adler")
        await robot.press("escape", "escape")

        await robot.click("See the prizes")
        await robot.sees("Talia Adler", "$220.50", "Yosef Adler", "$132.30", "$88.20")
        await robot.click("Treasurer's sheet")
        await robot.sees("✓ Saved", ".pdf")

    assert tables_seen == set(range(1, 9))
    final = places(file)
    assert [final[number] for number in range(1, 9)] == [45, 44, 1, 47, 47, 46, 2, 3]
    assert division(file).champion.name == "Talia Adler"
    books = accounts(file.event())
    assert (books.takings, books.owed, books.charity) == (49 * 1800, 1800, 49 * 900)
    (printed,) = (tmp_path / "prints").glob("*.pdf")
    sheet = " ".join(page.extract_text() for page in PdfReader(printed).pages)
    assert all(words in sheet for words in ("The Food Bank", "882", "441", "220.50", LATECOMER))
