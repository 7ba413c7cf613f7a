from tests import evening
from tests.robot import driving
from tournament.service.setup.settings import change_settings


async def test_teams_are_made_by_hand_and_at_random(file):
    evening.begin(file, 6)
    change_settings(file, {"team_size": 2})
    async with driving(file) as robot:
        await robot.press("f2")
        await robot.click("Teams…")
        await robot.press("enter", "space", "down", "space", "down", "space", "enter")
        await robot.enter(["Latkes"])
        await robot.click("Teams…")
        await robot.click("At random")
    assert file.event().entrant(1).name == "Latkes"
    assert [len(entrant.members) for entrant in file.event().entrants] == [3, 3]
