from tests import evening
from tests.open_play import game, night
from tests.robot import driving


def eight_nights(file, now):
    now.advance(days=5)
    evening.begin(file, 2, format="open")
    for number in range(1, 9):
        game(file, {1: 15, 2: 5} if number < 8 else {1: 2, 2: 18}, night(number))


async def test_eight_nights_fit_the_smallest_window(file, now):
    eight_nights(file, now)
    async with driving(file) as robot:
        await robot.press("f6")
        await robot.sees("1st", "8th", "★15", "★18", "107", "marks each night’s winner")
        await robot.resize(120, 40)
        await robot.sees("Night 1", "Night 8")


async def test_home_has_the_leaders_in_the_smallest_window(file, now):
    eight_nights(file, now)
    async with driving(file) as robot:
        await robot.sees("1 Miriam Adler", "8th", "★18", "107")


async def test_open_play_that_began_after_hanukkah_is_not_asked_to_end(file, now):
    evening.begin(file, 3, format="open")
    now.advance(days=20)
    evening.play_round(file)
    async with driving(file) as robot:
        await robot.sees("Seat the three who are waiting")
        assert "Was that the last game?" not in robot.screen
