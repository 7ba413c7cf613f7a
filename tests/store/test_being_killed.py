import subprocess
import sys
import time
from contextlib import closing
from random import Random

from tests.evening import begin
from tests.store import endless_writer
from tests.store.endless_writer import BATCH
from tournament.service.files import undo
from tournament.service.tournament_file import TournamentFile

KILLS = 4


def kill_a_writer(path, chance):
    """Returns how many players the writer had reported as saved."""
    command = [sys.executable, endless_writer.__file__, str(path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as writer:
        try:
            reports = [writer.stdout.readline() for _ in range(chance.randint(1, 3))]
            time.sleep(chance.uniform(0, 0.05))
        finally:
            writer.kill()
        reports += writer.stdout.readlines()
    return int(reports[-1])


def test_a_killed_writer_loses_nothing_acknowledged_and_leaves_nothing_half_done(file):
    begin(file)
    file.close()
    chance = Random(5787)
    for _ in range(KILLS):
        acknowledged = kill_a_writer(file.path, chance)
        with closing(TournamentFile(file.path)) as survivor:
            names = [entrant.name for entrant in survivor.event().entrants]
            assert len(names) in (acknowledged, acknowledged + BATCH)
            assert names == [f"Player {n}" for n in range(len(names))]
            standing = [entry for entry in undo.log(survivor) if not entry.undone]
            assert len(standing) == 1 + len(names) // BATCH
            undo.undo(survivor)
            assert len(survivor.event().entrants) == len(names) - BATCH
