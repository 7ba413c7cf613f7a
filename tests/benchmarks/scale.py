"""How a large school's slowest steps grow: python -m tests.benchmarks.scale [PLAYERS PLAYERS]"""

import asyncio
import gc
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.files import play_heat, school
from tests.printing.events import NOW
from tests.robot import Robot, app_at
from tournament.service.people import teams
from tournament.service.people.registration import Newcomer, register
from tournament.service.play import rounds
from tournament.service.setup import tournaments
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done, UnitOfWork, use_case

MOST_GROWTH = 1.5
"""In the time for each player, from the smaller field to the larger."""


@use_case
def _start(work: UnitOfWork, field: int, **settings: object) -> Done:
    tournaments.start(work, "School Day", date(2026, 12, 6), {"random_seed": 1, **settings})
    register(work, [Newcomer(pupil, work.event.general) for pupil in school(field)], present=True)
    return Done("Start")


async def measure(field: int, folder: Path) -> dict[str, float]:
    seconds = {}

    @contextmanager
    def timing(step: str) -> Iterator[None]:
        gc.collect()
        start = time.process_time()
        yield
        seconds[step] = time.process_time() - start

    with closing(TournamentFile(folder / "classes.db", lambda: NOW)) as file:
        _start(file, field, heats_by="class")
        play_heat(file)
        async with app_at(file.path, file.now).run_test(size=(120, 40)) as pilot:
            robot = Robot(pilot)
            await robot.settle()
            with timing("Seating classroom heat 2"):
                rounds.seat(robot.app.file)
            with timing("Home after it"):
                robot.app.reload()
                await robot.settle()
            await robot.sees("Start the clock")
    for step, by_family in (("Making teams at random", False), ("Making teams by family", True)):
        with closing(TournamentFile(folder / f"{step}.db", lambda: NOW)) as file:
            _start(file, field, team_size=2)
            division_id = file.event().general.id
            with timing(step):
                teams.form_all(file, division_id, by_family=by_family)
    return seconds


def main(small: int = 2_500, large: int = 10_000) -> int:
    with TemporaryDirectory() as one, TemporaryDirectory() as other:
        few, many = asyncio.run(measure(small, Path(one))), asyncio.run(measure(large, Path(other)))
    growth = {step: (many[step] / large) / (few[step] / small) for step in few}
    for step in few:
        print(
            f"{step}: {few[step]:.2f} s for {small:,} and {many[step]:.2f} s for {large:,}, "
            f"{growth[step]:.2f} times as much for each player"
        )
    return int(max(growth.values()) > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
