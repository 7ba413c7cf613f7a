"""Repeat meetings and processor time of the draw, beside two simpler ways to seat.

Run as `python -m tests.benchmarks.seating [--seeds 20]`.
"""

import argparse
import time
from collections.abc import Callable
from dataclasses import replace
from random import Random
from statistics import median
from typing import NamedTuple

from tests.core.seating.support import field, first_spin_gap, repeats, request_for
from tournament.core.seating import Draw, Request, Tables, draw

# Players, table size, heats, and the fewest repeats possible without a third meeting.
CASES = (
    (16, 4, 5, 0),
    (20, 4, 5, 0),
    (25, 5, 6, 0),
    (30, 5, 4, 0),
    (32, 4, 7, 0),
    (36, 6, 3, 0),
    (60, 5, 5, 0),
    (60, 6, 4, 0),
    (120, 6, 5, 0),
    (400, 5, 4, 0),
    (2000, 6, 4, 0),
    (12, 4, 4, 18),
    (24, 6, 3, 24),
    (18, 6, 4, 54),
    (30, 6, 4, 30),
)


class Run(NamedTuple):
    repeats: int
    first_spin_gap: int
    slowest: float


def heat_by_heat(request: Request) -> Draw:
    """The same draw, told that every heat is the last."""
    return draw(replace(request, heats_left=1, plan=()))


def shuffle(request: Request) -> Draw:
    ids = [player.id for player in request.players]
    Random(request.random_seed).shuffle(ids)
    count = len(request.numbers)
    return Draw(tuple(tuple(ids[table::count]) for table in range(count)), ())


def run(seat: Callable[[Request], Draw], players: int, size: int, heats: int, seed: int) -> Run:
    history: tuple[Tables, ...] = ()
    drawn, slowest = Draw((), ()), 0.0
    for heat in range(heats):
        request = request_for(
            field(players),
            size,
            history=history,
            heats_left=heats - heat,
            plan=drawn.plan,
            random_seed=f"{seed}/{heat}",
        )
        started = time.process_time()
        drawn = seat(request)
        slowest = max(slowest, time.process_time() - started)
        history += (drawn.tables,)
    return Run(repeats(history), first_spin_gap(history), slowest)


def summary(runs: list[Run]) -> str:
    return f"{median(r.repeats for r in runs):g} in {max(r.slowest for r in runs):.3f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    seeds = range(parser.parse_args().seeds)
    print("Median repeats, and the slowest single draw.\n")
    print("| Players / size / heats | Least | Reached | Spin gap | Draw | Heat by heat | Shuffle |")
    print("|---|---|---|---|---|---|---|")
    for players, size, heats, least in CASES:
        ours, *others = (
            [run(seat, players, size, heats, seed) for seed in seeds]
            for seat in (draw, heat_by_heat, shuffle)
        )
        cells = (
            f"{players}/{size}/{heats}",
            least,
            f"{sum(r.repeats == least for r in ours)} of {len(ours)}",
            max(r.first_spin_gap for r in ours),
            *map(summary, (ours, *others)),
        )
        print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
