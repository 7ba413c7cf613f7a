from tests import evening
from tests.robot import driving


async def test_a_plan_needs_no_minutes(file):
    async with driving(file) as robot:
        await robot.type("The Adlers")
        await robot.press("down")
        await robot.enter([7])
        await robot.sees("Add the players")
    assert evening.division(file).settings.table_size == 7


async def test_practice_leaves_the_real_file_alone(file):
    before = file.path.read_bytes()
    async with driving(file) as robot:
        await robot.click("Try a practice event")
        await robot.sees("PRACTICE", "Seat heat 2")
        await robot.click("Leave it")
        await robot.sees("Start a tournament")
    assert file.path.read_bytes() == before
