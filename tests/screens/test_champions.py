from tests import evening
from tests.robot import driving
from tournament.service.setup import divisions, tournaments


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


async def test_a_division_is_never_taken_for_part_of_a_pasted_name(file):
    evening.begin(file)
    divisions.add(file, "Seniors", "3-5")
    async with driving(file) as robot:
        await robot.press("f7")
        await robot.paste("2023 Noa Katz, Seniors\n2024 Ari Gold, Seniors")
        await robot.press("tab", "enter")
        await robot.sees("“Seniors” is a division")
    assert file.event().honours == ()
