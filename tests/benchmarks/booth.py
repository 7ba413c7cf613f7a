"""Processor time at a booth that has played 1,000 games: python -m tests.benchmarks.booth"""

from contextlib import closing
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from tests.benchmarks import files
from tournament.core.formats import format_of
from tournament.core.formats.agenda import next_task
from tournament.core.formats.cautions import cautions
from tournament.core.formats.standings import standings
from tournament.core.scoring import Result
from tournament.service.files import undo
from tournament.service.people import players
from tournament.service.play import results, rounds
from tournament.service.tournament_file import TournamentFile

FIELDS, RUNS = (400, 4000), 15


def measure(file):
    """Each action includes reading the tournament again and finding the next step."""
    seconds = {}

    def timed(name, action, *args):
        began = process_time()
        action(*args)
        event = file.event()
        next_task(event.general, format_of(event.general).next_step(), file.now())
        cautions(event, event.general)
        seconds.setdefault(name, []).append(process_time() - began)

    visitors = cycle(file.event().entrants)
    for _ in range(RUNS):
        with closing(TournamentFile(file.path)) as afresh:
            timed("Loading the file", afresh.event)
        timed("The next step", lambda: None)
        timed("The standings", standings, file.event().general)
        for _ in range(2):
            timed("A check-in", players.set_present, file, [next(visitors)], True)
        timed("Seating a table", rounds.seat, file)
        table = file.event().general.latest.tables[0]
        timed("Saving a table", results.record, file, table, Result((12, 8)))
        timed("Undo", undo.undo, file)
        undo.redo(file)
    return {name: median(times) for name, times in seconds.items()}


def main():
    columns = []
    for field in FIELDS:
        with TemporaryDirectory() as folder:
            path = Path(folder) / "booth.db"
            files.booth(path, field)
            with closing(TournamentFile(path)) as file:
                columns.append(measure(file))
    print("| What |", " | ".join(f"{field:,} visitors" for field in FIELDS), "|")
    for name in columns[0]:
        print(f"| {name} |", " | ".join(f"{1000 * one[name]:.0f} ms" for one in columns), "|")


if __name__ == "__main__":
    main()
