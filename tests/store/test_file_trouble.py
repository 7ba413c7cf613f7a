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
from tournament.service.unit_of_work import Desk
from tournament.store import backups as stored_backups
from tournament.store import database


def sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def pragma(desk, setting):
    desk.database._raw.execute(f"PRAGMA {setting}")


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
def _evening_under_way(monkeypatch, desk):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0)
    pragma(desk, "busy_timeout = 0")
    begin(desk, 2)
    rounds.seat(desk)


@pytest.mark.parametrize(("spoil", "cause"), SPOILERS.values(), ids=SPOILERS)
def test_a_bad_file_is_left_byte_for_byte_and_the_latest_backup_offered(desk, spoil, cause):
    desk.close()
    spoil(desk.path)
    neighbours = set(desk.path.parent.iterdir())
    with refused(desk, cause) as refusal:
        Desk(desk.path)
    assert "Heat 1 seated" in refusal.value.backup.name
    assert refusal.value.damaged == (cause == "damaged")
    assert set(desk.path.parent.iterdir()) == neighbours


@pytest.mark.parametrize(("spoil", "cause"), SPOILERS.values(), ids=SPOILERS)
def test_a_bad_file_is_not_restored_from(desk, tmp_path, spoil, cause):
    backups.back_up(desk, copy := tmp_path / "copy.db")
    spoil(copy)
    with refused(desk, cause):
        backups.restore(desk, copy)


def test_restoring_over_a_damaged_file_keeps_it(desk):
    before = desk.event()
    desk.close()
    overwrite_the_middle(desk.path)
    damaged = desk.path.read_bytes()
    backups.restore_file(desk.path, backups.automatic_backups(desk.path)[0])
    assert [kept.read_bytes() for kept in desk.path.parent.glob("*.damaged-*")] == [damaged]
    with closing(Desk(desk.path)) as reopened:
        assert reopened.event() == before


def test_a_full_disk_refuses_the_whole_action_and_work_goes_on_once_there_is_room(desk):
    crowd = Roster(tuple(Proposed(f"Player {number}") for number in range(300)))
    pragma(desk, "max_page_count = 1")
    with refused(desk, "disk is full"):
        imports.take(desk, crowd, check_in=True)
    pragma(desk, "max_page_count = 100000")
    assert imports.take(desk, crowd, check_in=True).numbers[0] == 3


def test_a_file_that_cannot_be_written_can_still_be_read(desk):
    pragma(desk, "query_only = ON")
    with refused(desk, "cannot be written"):
        players.add(desk, Details("Late One"))
    assert len(desk.event().entrants) == 2


@pytest.mark.parametrize("hold", ["BEGIN EXCLUSIVE", "BEGIN IMMEDIATE", "BEGIN"])
def test_a_locked_file_refuses_until_it_is_let_go(desk, hold):
    backup = backups.automatic_backups(desk.path)[0]
    with closing(sqlite3.connect(desk.path, isolation_level=None)) as intruder:
        intruder.execute(hold)
        intruder.execute("SELECT * FROM entrant").fetchall()
        with refused(desk, "locked by another program"):
            players.add(desk, Details("Late One"))
        with refused(desk, "locked by another program"):
            backups.restore(desk, backup)
        assert (desk.version() is None) == (hold == "BEGIN EXCLUSIVE")
    assert players.add(desk, Details("Late One")).numbers == (3,)


def test_a_place_where_no_file_can_be_is_explained(desk, tmp_path):
    for path in (tmp_path, desk.path / "inside.db", tmp_path / ("x" * 300)):
        with pytest.raises(FileError, match="Choose"):
            Desk(path)


def test_an_action_stands_when_only_its_backup_fails(desk, monkeypatch):
    monkeypatch.setattr(stored_backups, "backup_folder", lambda path: path / "not a folder")
    assert "Saved, but not backed up" in rounds.seat(desk, ahead=True).notes[-1]
    assert len(desk.event().general.rounds) == 2
