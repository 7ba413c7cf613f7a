"""Each screen in a telling state, for the snapshots and the manual's pictures."""

from collections.abc import Callable
from typing import NamedTuple

from tests import evening
from tests.robot import Robot
from tournament.service.play import clocks, rounds
from tournament.service.setup import practice
from tournament.service.unit_of_work import Desk


class Scene(NamedTuple):
    prepare: Callable[[Desk], object]
    keys: tuple[str, ...]
    shows: str
    typed: str = ""

    async def play(self, robot: Robot) -> None:
        await robot.settle()
        await robot.press(*self.keys)
        await robot.type(self.typed)
        await robot.sees(self.shows)


def in_heat_two(desk: Desk) -> None:
    practice.fill(desk)
    rounds.seat(desk)
    clocks.start(desk)
    desk.now.advance(minutes=4, seconds=18)


def with_a_table_in(desk: Desk) -> None:
    in_heat_two(desk)
    numbers = evening.seating(desk)[1]
    counts = dict(zip(numbers, (24, 0, 13, 9, 4, 7), strict=False))
    evening.save(desk, evening.table_of(desk, numbers[0]), counts)


def in_the_final(desk: Desk) -> None:
    with_a_table_in(desk)
    evening.save_all(desk, {number: number % 11 for number in range(30)})
    rounds.seat(desk)


def finished(desk: Desk) -> None:
    in_the_final(desk)
    evening.play_out(desk, dict(zip(evening.seating(desk)[1], (9, 21, 0, 14, 11, 3), strict=True)))


SCENES = {
    "welcome": Scene(lambda _: None, (), "Start a tournament", "Beth El Dreidel Night"),
    "home": Scene(practice.fill, (), "Seat heat 2"),
    "players": Scene(practice.fill, ("f2",), "23 of 25 here"),
    "tables": Scene(in_heat_two, ("f3",), "Talia Roth: table", "talia"),
    "clock": Scene(in_heat_two, ("f4",), "07:42"),
    "results": Scene(with_a_table_in, ("f5",), "47 of 60 counted", "2\n17\n0\n21\n9\n"),
    "live": Scene(in_the_final, ("tab", "down", "enter"), "Gimel!", "hsnghssg"),
    "standings": Scene(with_a_table_in, ("f6",), "the cut"),
    "celebration": Scene(finished, ("f6", "tab", "tab", "tab", "enter"), "Mazel tov!"),
    "champions": Scene(finished, ("f7",), "Roll of honour"),
    "setup": Scene(practice.fill, ("f8", "right"), "Shin or peh"),
}
