from tests import evening
from tests.robot import driving
from tests.screens.players.support import names
from tournament.service.setup import divisions


async def test_a_dropped_file_is_previewed_and_imported_as_one_undo(file, tmp_path):
    evening.begin(file, ["Ari Gold"])
    path = tmp_path / "sign up.csv"
    path.write_text("Name,Grade\nAri Gold,2\nEli Stern,3rd\nMaya Stern,5\nTotal: 3,\n", "utf-8")
    async with driving(file) as robot:
        await robot.paste(f"'{path}'")
        await robot.sees("1 already in, 2 new", "Skipped (1)")
        await robot.press("enter")
        await robot.sees("1 of 3 here")
        await robot.press("ctrl+z")
        await robot.sees("1 of 1 here")


async def test_the_column_of_names_can_be_chosen_in_the_preview(file):
    evening.begin(file)
    async with driving(file) as robot:
        await robot.paste("Name,Dreidel buddy\nRuth Stern,Eli Stern\nBen Gold,Ari Gold\n")
        await robot.sees("2 new")
        await robot.press("left", "enter", "home", "enter", "down", "enter")
        await robot.click("Full name")
        await robot.click("Import and check in")
    assert names(file) == [("Eli Stern", True), ("Ari Gold", True)]


async def test_a_list_is_imported_into_a_division_that_has_no_grades(file):
    evening.begin(file)
    for name in ("Children", "Adults"):
        divisions.add(file, name)
    async with driving(file) as robot:
        await robot.press("ctrl+n")
        await robot.paste("Tova Brill\nGil Oren")
        await robot.sees("Import into which division?")
        await robot.press("enter")
        await robot.sees("2 players: 2 new")
        await robot.press("enter")
    assert len(evening.division(file, "Adults").entrants) == 2
