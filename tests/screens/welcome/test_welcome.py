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


async def test_a_choice_opened_and_closed_by_a_double_click_still_takes_keys(file):
    async with driving(file) as robot:
        y = next(y for y, row in enumerate(robot.rows) if "The real thing" in row)
        await robot.click_at(30, y, times=2)
        await robot.press("pageup", "down")
        await robot.sees("The real thing", "A rehearsal")
