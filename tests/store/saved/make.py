"""Saves a file in the present format: python -m tests.store.saved.make

Run it once for each new migration. Never make an older format's file again: it stands for
the files that people already have.
"""

import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.evening import (
    NAMES,
    FakeClock,
    begin,
    division,
    entrant,
    entrants,
    play_out,
    play_round,
    table_of,
)
from tournament.core.game.engine import parse_spins
from tournament.service.files import undo
from tournament.service.people import champions, players, teams
from tournament.service.people.registration import Details
from tournament.service.play import clocks, live_table, results, rounds, tables
from tournament.service.setup import divisions
from tournament.service.setup.preferences import prefer
from tournament.service.unit_of_work import Desk
from tournament.store.schema import REVISION


def fill(desk: Desk) -> None:
    champions.add(desk, [("2019", "דוד כהן")])

    begin(desk, 4, 2023, heats=0)
    play_round(desk, {1: 18, 2: 18, 3: 4, 4: None})
    results.break_tie(desk, entrants(desk, 2, 1))
    rounds.finish(desk)

    begin(desk, year=2024, heats=0, team_size=2)
    teams.add(desk, Details("Latkes"), NAMES[:2])
    teams.add(desk, Details("Gelt"), NAMES[2:4])
    play_out(desk)

    begin(desk, year=2025, heats=1, qualifiers=2)
    divisions.add(desk, "Juniors", "K-2")
    divisions.add(desk, "Seniors", "3-5")
    divisions.add(desk, "Longest spin", chosen={"scoring": "seconds", "qualifiers": 0})
    for name, grade in zip(NAMES, "K1345", strict=False):
        players.add(desk, Details(name, grade=grade))
    players.enter_also(desk, entrants(desk, 1, 5), division(desk, "Longest spin").id)
    play_out(desk, name="Juniors")
    play_out(desk, name="Seniors")
    play_out(desk, {6: 905, 7: 1240}, "Longest spin")

    begin(desk, 4)
    players.edit(desk, entrant(desk, 4), Details(NAMES[3], "Gold", "4", "4B", 9))
    tables.pair(desk, entrant(desk, 1), entrant(desk, 2), together=False)
    rounds.seat(desk)
    clocks.start(desk)
    for face in parse_spins("GS"):
        shown = live_table.view(desk, table_of(desk, 1))
        live_table.write_moves(desk, shown, shown.after_spin(face, desk.now()))
    players.add(desk, Details("Late One"))
    players.set_present(desk, entrants(desk, 5), False)
    undo.undo(desk)
    prefer(desk, "paper", "a4")


if __name__ == "__main__":
    with TemporaryDirectory() as folder, closing(Desk(Path(folder) / "x.db", FakeClock())) as desk:
        fill(desk)
        desk.database.compact()
        shutil.copyfile(desk.path, Path(__file__).with_name(f"{REVISION}.db"))
