"""Home, Tables, Clock and Setup."""

from tests import evening
from tests.robot import driving
from tournament.service.play import rounds


async def test_a_setting_out_of_range_is_refused_beside_its_field(file):
    evening.begin(file)
    async with driving(file) as robot:
        await robot.press("f8", "enter")
        await robot.enter([21])
        await robot.sees("must be a whole number")
        assert evening.division(file).settings.heats == 2


async def test_a_preset_replaces_the_last_one(file):
    evening.begin(file, shin=2, out="zero")
    async with driving(file) as robot:
        await robot.press("f8", "right")
        await robot.click("Choose a preset")
        await robot.click("Quick")
    settings = evening.division(file).settings
    assert (settings.shin, settings.out, settings.tokens) == (1, "cannot-pay", 18)


async def test_the_planner_applies_its_plan(file):
    evening.begin(file, 37, minutes=40)
    async with driving(file) as robot:
        await robot.command("Plan the evening")
        await robot.sees("Minutes you have")
        await robot.press("down")
        await robot.type("50")
        await robot.sees("370 tokens", "Each seat's chance", "Prizes")
        await robot.press("enter")
        await robot.sees("Planned")
    assert evening.division(file).settings.minutes < 20


async def test_new_minutes_reach_a_round_that_is_seated_but_not_started(file):
    evening.begin(file, 4)
    rounds.seat(file)
    async with driving(file) as robot:
        await robot.click("Late or early?")
        await robot.press("down", "down")
        await robot.enter([6])
        await robot.sees("06:00")


async def test_only_the_settings_of_the_way_of_playing_are_offered(file):
    evening.begin(file, 3)
    async with driving(file, (120, 40)) as robot:
        await robot.press("f8")
        await robot.sees("Wildcards")
        assert "Rank by" not in robot.screen
        await robot.click("Way of playing")
        await robot.click("Open play")
        await robot.sees("Rank by")
        assert "Wildcards" not in robot.screen
        await robot.command("Change the time or the cut")
        await robot.sees("Short of time")
        assert "Heats" not in robot.screen
