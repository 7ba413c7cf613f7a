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
from tournament.core.game.faces import parse_spins
from tournament.service.files import undo
from tournament.service.people import champions, players, teams
from tournament.service.people.registration import Details
from tournament.service.phones import cards, submitting
from tournament.service.play import clocks, finishing, live_table, results, rounds, tables
from tournament.service.setup import divisions
from tournament.service.setup.preferences import prefer
from tournament.service.tournament_file import TournamentFile
from tournament.store.schema import REVISION


def fill(file: TournamentFile) -> None:
    champions.add(file, [("2019", "דוד כהן")])

    begin(file, 4, 2023, heats=0)
    play_round(file, {1: 18, 2: 18, 3: 4, 4: None})
    results.break_tie(file, entrants(file, 2, 1))
    finishing.finish(file)

    begin(file, year=2024, heats=0, team_size=2)
    teams.add(file, Details("Latkes"), NAMES[:2])
    teams.add(file, Details("Gelt"), NAMES[2:4])
    play_out(file)

    begin(file, year=2025, heats=1, qualifiers=2)
    divisions.add(file, "Juniors", "K-2")
    divisions.add(file, "Seniors", "3-5")
    divisions.add(file, "Longest spin", chosen={"scoring": "seconds", "qualifiers": 0})
    for name, grade in zip(NAMES, "K1345", strict=False):
        players.add(file, Details(name, grade=grade))
    players.enter_also(file, entrants(file, 1, 5), division(file, "Longest spin").id)
    play_out(file, name="Juniors")
    play_out(file, name="Seniors")
    play_out(file, {6: 905, 7: 1240}, "Longest spin")

    begin(file, 4)
    players.edit(file, entrant(file, 4), Details(NAMES[3], "Gold", "4", "4B", 9))
    tables.pair(file, entrant(file, 1), entrant(file, 2), together=False)
    rounds.seat(file)
    clocks.start(file)
    for face in parse_spins("GS"):
        shown = live_table.view(file, table_of(file, 1))
        live_table.write_moves(file, shown, shown.after_spin(face, file.now()))
    players.add(file, Details("Late One"))
    players.set_present(file, entrants(file, 5), False)
    undo.undo(file)
    prefer(file, "paper", "a4")
    cards.void(file, cards.enough(file)[1].code)
    submitting.call_the_desk(file, cards.enough(file)[0].code, "a", "help")
    with file.database.writing():  # That would tie the file to the computer that made it.
        file.database.connection.exec_driver_sql("DELETE FROM preference WHERE id = 'switched_on'")


if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        closing(TournamentFile(Path(folder) / "x.db", FakeClock())) as file,
    ):
        fill(file)
        file.database.compact()
        shutil.copyfile(file.path, Path(__file__).with_name(f"{REVISION}.db"))
