"""Time and peak memory of the pack: python -m tests.benchmarks.printing [PLAYERS]"""

import os
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, wait
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from pypdf import PdfReader

from tests.benchmarks.files import school
from tests.printing.events import NOW, pupils, seat, staged
from tournament.service.files import paper

USUAL_AIMS = 3, 400
"""Seconds and megabytes, for up to 400 players."""
LARGE_AIMS = 40, 500
_TICK = 0.01


def measure(field: int, heats_by: str, path: Path) -> tuple[float, float, float]:
    """Processor seconds and peak megabytes, with Typst's, and the longest that a thread waited."""
    players = pupils(field) if field <= 400 else school(field)  # There are few short names.
    with staged(players, heats_by=heats_by) as work:
        event = seat(work, heats=2)
    start, tick = _processor_seconds(), time.perf_counter()
    longest_stall = 0.0
    with ThreadPoolExecutor() as threads:
        printing = threads.submit(paper.print_document, event, paper.Order("pack"), path, NOW)
        while not printing.done():
            wait([printing], _TICK)
            previous, tick = tick, time.perf_counter()
            longest_stall = max(longest_stall, tick - previous - _TICK)
        printing.result()
    both = resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN
    peak = sum(resource.getrusage(process).ru_maxrss for process in both)
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    return _processor_seconds() - start, megabytes, longest_stall


def _processor_seconds() -> float:
    return sum(os.times()[:4])


def main(field: int = 400) -> int:
    missed = False
    most_seconds, most_megabytes = USUAL_AIMS if field <= 400 else LARGE_AIMS
    for heats_by in ("mixed", "class"):
        # A fresh process, so that the last run's peak does not carry over.
        fresh = ProcessPoolExecutor(1, get_context("spawn"))
        with fresh, TemporaryDirectory() as folder:
            path = Path(folder) / "pack.pdf"
            seconds, megabytes, stall = fresh.submit(measure, field, heats_by, path).result()
            pages = len(PdfReader(path).pages)
        print(
            f"{field:,} players, {heats_by} heats: {pages} pages in {seconds:.2f} s and "
            f"{megabytes:.0f} MB; other threads waited at most {stall * 1000:.0f} ms"
        )
        missed |= seconds > most_seconds or megabytes > most_megabytes
    print(f"{'Over' if missed else 'Within'} {most_seconds:.0f} s and {most_megabytes} MB")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
