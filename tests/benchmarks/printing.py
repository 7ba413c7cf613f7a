"""Time and peak memory of the pack for 400 players: python -m tests.benchmarks.printing"""

import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, wait
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from pypdf import PdfReader

from tests.printing.events import NOW, pupils, seat, staged
from tournament.service.files import paper

MOST_SECONDS = 3
MOST_MEGABYTES = 400
_TICK = 0.01


def measure(heats_by: str, path: Path) -> tuple[float, float, float]:
    """Seconds, peak megabytes of both processes, and the longest that a thread was held up."""
    with staged(pupils(400), heats_by=heats_by) as work:
        event = seat(work, heats=2)
    start = tick = time.perf_counter()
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
    return tick - start, peak / (2**20 if sys.platform == "darwin" else 2**10), longest_stall


def main() -> int:
    missed = False
    for heats_by in ("mixed", "class"):
        # A fresh process, so that the last run's peak does not carry over.
        fresh = ProcessPoolExecutor(1, get_context("spawn"))
        with fresh, TemporaryDirectory() as folder:
            path = Path(folder) / "pack.pdf"
            seconds, megabytes, stall = fresh.submit(measure, heats_by, path).result()
            pages = len(PdfReader(path).pages)
        print(
            f"400 players, {heats_by} heats: {pages} pages in {seconds:.2f} s and "
            f"{megabytes:.0f} MB; other threads waited at most {stall * 1000:.0f} ms"
        )
        missed |= seconds > MOST_SECONDS or megabytes > MOST_MEGABYTES
    print(f"{'Over' if missed else 'Within'} {MOST_SECONDS} s and {MOST_MEGABYTES} MB")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
