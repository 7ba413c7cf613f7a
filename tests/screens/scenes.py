"""Each screen in a telling state, for the snapshots and the manual's pictures."""

from collections.abc import Callable
from typing import NamedTuple

from tests import evening
from tests.robot import Robot
from tournament.service import practice
from tournament.service.play import clocks, rounds
from tournament.service.tournament_file import TournamentFile


class Scene(NamedTuple):
    prepare: Callable[[TournamentFile], object]
    keys: tuple[str, ...]
    shows: str
    typed: str = ""

    async def play(self, robot: Robot) -> None:
        await robot.settle()
        await robot.press(*self.keys)
        await robot.type(self.typed)
        await robot.sees(self.shows)


def in_heat_two(file: TournamentFile) -> None:
    practice.fill(file)
    rounds.seat(file)
    clocks.start(file)
    file.now.advance(minutes=4, seconds=18)


def with_a_table_in(file: TournamentFile) -> None:
    in_heat_two(file)
    numbers = evening.seating(file)[1]
    counts = dict(zip(numbers, (24, 0, 13, 9, 4, 7), strict=False))
    evening.save(file, evening.table_of(file, numbers[0]), counts)


def in_the_final(file: TournamentFile) -> None:
    with_a_table_in(file)
    evening.save_all(file, {number: number % 11 for number in range(30)})
    rounds.seat(file)


def finished(file: TournamentFile) -> None:
    in_the_final(file)
    evening.play_out(file, dict(zip(evening.seating(file)[1], (9, 21, 0, 14, 11, 3), strict=True)))


SCENES = {
    "welcome": Scene(lambda _: None, (), "Start a tournament", "Beth El Dreidel Night"),
    "home": Scene(practice.fill, (), "Seat heat 2"),
    "players": Scene(practice.fill, ("f2",), "23 of 25 here"),
    "tables": Scene(in_heat_two, ("f3",), "Talia Roth: table", "talia"),
    "clock": Scene(in_heat_two, ("f4",), "07:42"),
    "results": Scene(with_a_table_in, ("f5",), "47 of 60 counted", "2\n17\n0\n21\n9\n"),
    "live": Scene(in_the_final, ("tab", "down", "enter"), "Gimel!", "hsnghssg"),
    "floor": Scene(lambda file: practice.fill(file, "fund-raiser"), ("f5",), "Announce", "katz"),
    "standings": Scene(with_a_table_in, ("f6",), "the cut"),
    "celebration": Scene(finished, ("f6", "tab", "tab", "tab", "enter"), "Mazal tov!"),
    "champions": Scene(finished, ("f7",), "Roll of honour"),
    "setup": Scene(practice.fill, ("f8", "right"), "Shin or peh"),
}
