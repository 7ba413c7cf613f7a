from typing import get_args

from screens.shell.base_app import PageName
from screens.shell.page import Page
from screens.shell.pages import page_class
from tests import evening
from tests.robot import driving
from tournament.service.play import rounds


async def test_pages_are_built_when_wanted_and_shown_one_at_a_time(file):
    evening.begin(file, 4)
    async with driving(file) as robot:
        assert len(robot.app.frame.query(Page)) == 1
        for name in get_args(PageName):
            await robot.app.go(name)
            shown = [type(page) for page in robot.app.frame.query(Page) if page.display]
            assert shown == [page_class(name)]


async def test_a_click_on_a_tab_turns_only_its_own_row(file):
    evening.begin(file, 4)
    async with driving(file) as robot:
        await robot.click("Setup")
        await robot.click("Backups")
        await robot.sees("Back up")
        assert robot.app.frame.tab == "setup"


async def test_names_typed_ahead_are_each_added_whole(file):
    evening.begin(file, ["Avi Roth", "Bella Kagan"])
    names = ["Miriam Adler", "Noam Peretz", "Tova Katz", "Ezra Gold"]
    async with driving(file) as robot:
        await robot.press("f2")
        await robot.enter(names)
        await robot.sees("Done: Add Ezra Gold", "Undo: Add Ezra Gold")
    assert [entrant.name for entrant in file.event().entrants[2:]] == names


async def test_what_is_outside_the_log_is_not_called_done(file):
    evening.begin(file, 4)
    rounds.seat(file)
    async with driving(file) as robot:
        await robot.press("f4", "space")
        await robot.sees("✓ The clock is running")
