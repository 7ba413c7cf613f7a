from tests import evening
from tests.robot import driving
from tournament.service.setup import tournaments


async def test_the_spin_record_goes_with_the_tournament_that_set_it(file):
    evening.begin(file, year=2025)
    evening.begin(file, 2, heats=0, scoring="seconds")
    evening.play_out(file)
    async with driving(file) as robot:
        await robot.press("f7")
        await robot.sees("Longest spin:")
        tournaments.delete(file, file.event().id)
        await robot.sees("No champions yet")
        assert "Longest spin:" not in robot.screen
