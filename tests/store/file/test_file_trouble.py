"""A file that cannot be used is explained, left as it is, and its latest backup offered."""

import sqlite3
from contextlib import closing

import pytest

from tests.evening import begin, refused
from tournament.core.errors import FileError
from tournament.roster.model import Proposed, Roster
from tournament.service.files import backups
from tournament.service.people import imports, players
from tournament.service.people.registration import Details
from tournament.service.play import rounds
from tournament.service.tournament_file import TournamentFile
from tournament.store import database
from tournament.store.file import backups as stored_backups
from tournament.store.file import opening


def sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def pragma(file, setting):
    file.database._raw.execute(f"PRAGMA {setting}")


def overwrite_the_middle(path):
    content = path.read_bytes()
    path.write_bytes(content[:20_000] + b"\xff" * 20_000 + content[40_000:])


def make_foreign(path):
    path.unlink()
    sql(path, "PRAGMA journal_mode = WAL; CREATE TABLE recipe (name TEXT)")


SPOILERS = {
    "overwritten": (overwrite_the_middle, "damaged"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:30_000]), "damaged"),
    "text": (lambda path: path.write_text("name,grade\nMiriam,3\n"), "damaged"),
    "one byte": (lambda path: path.write_bytes(b"\n"), "damaged"),
    "unversioned": (lambda path: sql(path, "DROP TABLE alembic_version"), "damaged"),
    "foreign": (make_foreign, "another program"),
    "newer": (lambda path: sql(path, "UPDATE alembic_version SET version_num = '9999'"), "newer"),
}


@pytest.fixture(autouse=True)
def _evening_under_way(monkeypatch, file):
    for module in (database, opening):
        monkeypatch.setattr(module, "LOCK_WAIT_SECONDS", 0)
    pragma(file, "busy_timeout = 0")
    begin(file, 2)
    rounds.seat(file)


@pytest.mark.parametrize(("spoil", "cause"), SPOILERS.values(), ids=SPOILERS)
def test_a_bad_file_is_left_byte_for_byte_and_the_latest_backup_offered(file, spoil, cause):
    file.close()
    spoil(file.path)
    neighbours = set(file.path.parent.iterdir())
    with refused(file, cause) as refusal:
        TournamentFile(file.path)
    assert "Heat 1 seated" in refusal.value.backup.name
    assert refusal.value.damaged == (cause == "damaged")
    assert set(file.path.parent.iterdir()) == neighbours


@pytest.mark.parametrize(("spoil", "cause"), SPOILERS.values(), ids=SPOILERS)
def test_a_bad_file_is_not_restored_from(file, tmp_path, spoil, cause):
    backups.back_up(file, copy := tmp_path / "copy.db")
    spoil(copy)
    with refused(file, cause):
        backups.restore(file, copy)


def test_restoring_over_a_damaged_file_keeps_it(file):
    before = file.event()
    file.close()
    overwrite_the_middle(file.path)
    damaged = file.path.read_bytes()
    backups.restore_file(file.path, backups.automatic_backups(file.path)[0])
    assert [kept.read_bytes() for kept in file.path.parent.glob("*.damaged-*")] == [damaged]
    with closing(TournamentFile(file.path)) as reopened:
        assert reopened.event() == before


def test_a_full_disk_refuses_the_whole_action_and_work_goes_on_once_there_is_room(file):
    crowd = Roster(tuple(Proposed(f"Player {number}") for number in range(300)))
    pragma(file, "max_page_count = 1")
    with refused(file, "disk is full"):
        imports.take(file, crowd, check_in=True)
    pragma(file, "max_page_count = 100000")
    assert imports.take(file, crowd, check_in=True).numbers[0] == 3


def test_a_file_that_cannot_be_written_can_still_be_read(file):
    pragma(file, "query_only = ON")
    with refused(file, "cannot be written"):
        players.add(file, Details("Late One"))
    assert len(file.event().entrants) == 2


@pytest.mark.parametrize("hold", ["BEGIN EXCLUSIVE", "BEGIN IMMEDIATE", "BEGIN"])
def test_a_locked_file_refuses_until_it_is_let_go(file, hold):
    backup = backups.automatic_backups(file.path)[0]
    with closing(sqlite3.connect(file.path, isolation_level=None)) as intruder:
        intruder.execute(hold)
        intruder.execute("SELECT * FROM entrant").fetchall()
        with refused(file, "locked by another program"):
            players.add(file, Details("Late One"))
        with refused(file, "locked by another program"):
            backups.restore(file, backup)
        assert (file.version() is None) == (hold == "BEGIN EXCLUSIVE")
    assert players.add(file, Details("Late One")).numbers == (3,)


def test_a_place_where_no_file_can_be_is_explained(file, tmp_path):
    for path in (tmp_path, file.path / "inside.db", tmp_path / ("x" * 300)):
        with pytest.raises(FileError, match="Choose"):
            TournamentFile(path)


def test_an_action_stands_when_only_its_backup_fails(file, monkeypatch):
    monkeypatch.setattr(stored_backups, "backup_folder", lambda path: path / "not a folder")
    assert "Saved, but not backed up" in rounds.seat(file, ahead=True).notes[-1]
    assert len(file.event().general.rounds) == 2
