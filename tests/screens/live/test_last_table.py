import pytest

from tests.evening import begin, division, entrant, entrants, refused, seating, step, table_of
from tests.robot import driving
from tournament.core.formats import format_of
from tournament.core.game.faces import Face
from tournament.core.game.live_moves import Brought, Spin
from tournament.service.play import clocks, last_standing, live_table, rounds


@pytest.fixture
def two_tables(file):
    begin(file, 6, format="last-standing", table_size=3)
    rounds.seat(file)
    clocks.start(file)


def merge(file):
    last_standing.out(file, entrants(file, *seating(file)[2][1:], seating(file)[1][0]))
    rounds.seat(file)
    return [entrant(file, number) for number in seating(file)[1]]


def write(file, *moves):
    live_table.write_moves(file, live_table.view(file, table_of(file, 1)), moves)


@pytest.mark.usefixtures("two_tables")
class TestTheLastTable:
    async def test_it_is_played_from_its_stacks_at_the_ante_of_the_hour(self, file, now):
        first, second, third = merge(file)
        now.advance(minutes=11)
        async with driving(file) as robot:
            await robot.command("Live table")
            await robot.press("enter")
            for count in (10, 4, 4, 0):
                await robot.enter([count])
            await robot.sees("That makes 18, but 108 were given out.")
            await robot.press("escape", "enter")
            for count in (96, 8, 4, 0):
                await robot.enter([count])
            await robot.sees("Pot 12", "ante 4")
            await robot.type("gs")
            await robot.sees("wins with 108")
            await robot.press("enter")
        assert step(file).champion == first.id
        assert format_of(division(file)).order()[:3] == [(first.id,), (second.id,), (third.id,)]

    def test_no_other_table_is_scored_and_no_spin_comes_before_the_count(self, file):
        with refused(file, "Only the last table"):
            write(file, Brought((18, 18, 18)))
        merge(file)
        with refused(file, "Count the stacks"):
            write(file, Spin(Face.NUN))
