"""Imports list after list into the given file, printing its size after each, until killed."""

import sys
from pathlib import Path

from tournament.roster.model import Proposed, Roster
from tournament.service.people import imports
from tournament.service.unit_of_work import Desk

BATCH = 40


def main(path: Path) -> None:
    desk = Desk(path)
    # With so small a cache, half-done work reaches the file long before the commit.
    desk.database._raw.execute("PRAGMA cache_size = 1")
    size = len(desk.event().entrants)
    while True:
        roster = Roster(tuple(Proposed(f"Player {size + n}") for n in range(BATCH)))
        size = imports.take(desk, roster, check_in=True).numbers[-1]
        print(size, flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
