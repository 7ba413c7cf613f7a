import pytest

from tests import evening
from tests.robot import driving
from tests.screens.keyboard.test_bursts import send
from tests.screens.players.support import names
from tests.screens.results.test_results import seat


async def test_keys_after_tab_go_to_the_next_field(file):
    async with driving(file) as robot:
        await send(robot, *"Gala\t40\t75")
        await robot.until(lambda: robot.app.screen.query_one("#time").value == "75")
        assert robot.app.screen.query_one("#name").value == "Gala"
        assert robot.app.screen.query_one("#players").value == "40"


@pytest.mark.parametrize(
    "keys",
    ["Eli\x15Ari Gold\r", "Arx\x7fi Gold\r", "ri Gold\x01A\r", "\t\tAri Gold\r"],
    ids=["Ctrl+U", "Backspace", "Ctrl+A", "from a button"],
)
async def test_a_name_is_added_as_it_was_typed(file, keys):
    evening.begin(file)
    async with driving(file) as robot:
        await robot.press("f2")
        await send(robot, *keys)
        await robot.until(lambda: names(file))
    assert names(file) == [("Ari Gold", True)]


async def test_undo_does_not_overtake_the_counts_before_it(file):
    seat(file)
    async with driving(file) as robot:
        await robot.press("f5")
        await send(robot, "1\r10\r10\r10\r0\r\x1a")
        await robot.sees("Undone", "0/2 in")
