import pytest

from tests import evening
from tests.robot import driving
from tournament.service.play import rounds


@pytest.fixture(autouse=True)
def two_heats(file):
    evening.begin(file, 12, table_size=4, heats=2)
    rounds.seat(file)
    rounds.seat(file, ahead=True)


@pytest.mark.parametrize("way", ["button", "more", "palette"])
async def test_a_move_is_in_the_heat_on_screen(file, way):
    mover, second_heat = evening.seating(file, 1)[1][0], evening.seating(file, 2)
    async with driving(file) as robot:
        await robot.press("f3")
        if way == "palette":
            await robot.command("Swap, move or pin a player")
        elif way == "more":
            await robot.click("More…")
            await robot.click("Swap, move or pin")
        else:
            await robot.click("Move")
        await robot.enter([evening.NAMES[mover - 1]])
        if way != "button":
            await robot.click("Move to table…")
        await robot.sees("Heat 1: move")
        await robot.press("enter")
    assert evening.seating(file, 1)[2][-1] == mover
    assert evening.seating(file, 2) == second_heat


async def test_a_table_is_emptied_and_another_added(file):
    async with driving(file) as robot:
        await robot.press("f3")
        await robot.click("More…")
        await robot.click("Empty a table")
        await robot.press("enter")
        assert {n: len(seats) for n, seats in evening.seating(file, 1).items()} == {2: 6, 3: 6}
        await robot.click("More…")
        await robot.click("Add a table")
        await robot.press("space", "down", "space", "enter")
    assert sorted(map(len, evening.seating(file, 1).values())) == [2, 4, 6]
