"""Imports list after list into the given file, printing its size after each, until killed."""

import sys
from pathlib import Path

from tournament.roster.model import Proposed, Roster
from tournament.service.people import imports
from tournament.service.tournament_file import TournamentFile

BATCH = 40


def main(path: Path) -> None:
    file = TournamentFile(path)
    # With so small a cache, half-done work reaches the file long before the commit.
    file.database._raw.execute("PRAGMA cache_size = 1")
    size = len(file.event().entrants)
    while True:
        roster = Roster(tuple(Proposed(f"Player {size + n}") for n in range(BATCH)))
        size = imports.take(file, roster, check_in=True).numbers[-1]
        print(size, flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
