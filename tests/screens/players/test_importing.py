from textual.events import Key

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
        await robot.sees("1 changed, 2 new", "Skipped (1)")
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


async def test_rows_are_unticked_edited_and_rescued_by_keyboard(file):
    evening.begin(file)
    async with driving(file) as robot:
        await robot.paste("Name,Role\nGil Oren,Student\nTova Bril,Student\nDov Weiss,Teacher\n")
        await robot.sees("2 new")
        await robot.press("space", "down", "e", "end", "l", "tab", "3", "enter")
        await robot.sees("Tova Brill", "Not ticked: 1 new")
        await robot.press("right", "space")
        await robot.sees("Added as Dov Weiss")
        await robot.press("enter")
    members = [entrant.members[0] for entrant in file.event().entrants]
    assert [(m.name, m.grade) for m in members] == [("Tova Brill", "3"), ("Dov Weiss", None)]


async def test_rows_are_mended_by_mouse(file):
    evening.begin(file)
    async with driving(file) as robot:
        await robot.paste("Lev Quint\nName,Grade\nGil Oren,3\nTova Brill,4\n")
        await robot.sees("2 new")
        await robot.click("[✓]")  # the last on the screen
        await robot.click("Skipped (1)")
        await robot.click("[ ]")
        await robot.click("Save (Enter)")
        await robot.click("Import and check in")
    assert names(file) == [("Lev Quint", True), ("Gil Oren", True)]


async def test_an_updated_list_shows_its_changes_and_is_one_undo(file):
    evening.begin(file, ["Ari Gold", "Gil Oren", "Tova Brill"])
    before = names(file)
    async with driving(file) as robot:
        await robot.paste("Name,Class,Status\nAri Gold,3A,\nGil Oren,,Cancelled\nLev Quint,,\n")
        await robot.sees("1 changed, 1 cancelled, 1 new", "class 3A", "1 no longer listed")
        await robot.press("end", "space", "enter")
        assert [name for name, _ in names(file)] == ["Ari Gold", "Lev Quint"]
        await robot.press("ctrl+z")
    assert names(file) == before


async def test_f1_explains_the_preview_and_the_dialogs_over_it(file):
    evening.begin(file)
    async with driving(file) as robot:
        await robot.paste("Tova Brill\nGil Oren")
        await robot.sees("2 new")
        await robot.press("f1")
        await robot.sees("Nothing changes until you press Enter")
        await robot.press("f1", "e", "f1")
        await robot.sees("Enter saves them all")
        await robot.press("escape", "escape")
        await robot.sees("2 players: 2 new")


async def test_a_quick_enter_does_not_overtake_the_ticks(file):
    evening.begin(file)
    async with driving(file) as robot:
        await robot.paste("Tova Brill\nGil Oren\nLev Quint")
        await robot.sees("3 new")
        for key in ("end", "space", "up", "space", "enter"):
            robot.pilot.app.post_message(Key(key, None))
        await robot.sees("0 of 1 here")
