"""A file that opened read-only, because a backup tool held it, is written once it is let go."""

import sqlite3
from contextlib import closing

import pytest

from tests.evening import begin, refused
from tournament.core.errors import FileError
from tournament.service.files import backups, undo
from tournament.service.people import players
from tournament.service.people.registration import Details
from tournament.service.tournament_file import TournamentFile
from tournament.store import database


@pytest.fixture
def backup_tool(monkeypatch):
    """Until its `undo`, files open as SQLite opens a held one on Windows."""

    def read_only(path):
        return sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, isolation_level=None)

    with monkeypatch.context() as tool:
        tool.setattr(database, "connect", read_only)
        yield tool


@pytest.fixture
def held(file, request):
    begin(file, 2)
    request.getfixturevalue("backup_tool")
    with closing(TournamentFile(file.path, file.now)) as window:
        yield window


def test_writing_is_refused_while_it_is_held_and_then_works_with_undo(file, held, backup_tool):
    with refused(held, "holding it, try again"):
        players.add(held, Details("Late One"))
    backup_tool.undo()
    players.add(held, Details("Late One"))
    assert len(file.event().entrants) == 3
    undo.undo(held)
    assert len(file.event().entrants) == 2


def test_the_first_action_after_it_is_let_go_may_be_a_restore(file, held, backup_tool, tmp_path):
    backup_tool.undo()
    backups.back_up(file, copy := tmp_path / "copy.db")
    players.add(file, Details("Late One"))
    backups.restore(held, copy)
    assert len(file.event().entrants) == 2


def test_what_another_window_wrote_meanwhile_is_noticed(file, held, backup_tool):
    before = held.version()
    backup_tool.undo()
    players.add(file, Details("Late One"))
    with held.writing():
        pass
    assert held.version() != before


def test_a_file_deleted_while_it_was_held_is_rescued_and_not_made_anew(file, held, backup_tool):
    backups.watch(held)
    backup_tool.undo()
    file.close()
    file.path.write_bytes(b"")
    with pytest.raises(FileError, match="safe in a new backup"):
        players.add(held, Details("Late One"))
    assert file.path.read_bytes() == b""
