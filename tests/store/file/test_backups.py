import shutil
from contextlib import closing

import pytest

from tests.evening import begin, contents, play_out, refused
from tournament.service.files import backups, undo
from tournament.service.people import players
from tournament.service.people.registration import Details
from tournament.service.setup.preferences import prefer, preferences
from tournament.service.tournament_file import TournamentFile
from tournament.store.file import backups as stored_backups


def occasions(file):
    return [backup.stem.split(maxsplit=3)[3] for backup in backups.automatic_backups(file.path)]


def test_each_round_and_the_finish_are_backed_up(file):
    begin(file, 3, heats=1)
    play_out(file)
    assert occasions(file) == ["finished", "Final seated", "Heat 1 seated"]
    assert contents(backups.automatic_backups(file.path)[0]) == contents(file.path)


@pytest.fixture
def full_rotation(file, now, monkeypatch):
    monkeypatch.setattr(stored_backups, "KEPT", 3)
    begin(file)
    for name in "abcd":
        players.add(file, Details(name))
        now.advance(days=-1)
        file.database.back_up_automatically(name, now())


@pytest.mark.usefixtures("full_rotation")
def test_only_the_oldest_backups_are_dropped_even_if_the_clock_runs_backwards(file, now):
    (own := stored_backups.backup_folder(file.path) / "keep me.db").touch()
    file.database.back_up_automatically("e", now())
    assert occasions(file) == ["e", "d", "c"]
    assert own.exists()


@pytest.mark.usefixtures("full_rotation")
def test_the_oldest_backup_can_be_restored_and_the_restore_taken_back(file):
    backups.restore(file, backups.automatic_backups(file.path)[-1])
    assert (len(file.event().entrants), occasions(file)[0]) == (2, "before restoring")
    backups.restore(file, backups.automatic_backups(file.path)[0])
    assert len(file.event().entrants) == 4


def test_a_restore_reaches_another_open_window_and_both_carry_on(file, tmp_path):
    begin(file, 2)
    backups.back_up(file, copy := tmp_path / "stick.db")
    with closing(TournamentFile(file.path)) as other:
        players.add(other, Details("Lost"))
        seen = other.version()
        backups.restore(file, copy)
        assert other.version() != seen
        assert players.add(other, Details("One")).numbers == (3,)
        assert players.add(file, Details("Two")).numbers == (4,)
        assert [undo.undo(other).label for _ in range(3)] == [
            f"Undone: Add {name}" for name in ("Two", "One", "Noam Adler")
        ]


def test_a_plain_copy_of_an_open_file_is_whole(file, tmp_path):
    begin(file, 2)
    with closing(TournamentFile(shutil.copyfile(file.path, tmp_path / "stick.db"))) as copy:
        assert copy.event() == file.event()


@pytest.mark.parametrize(
    ("name", "cause"),
    [("event.db", "itself"), (".", "folder"), ("missing/x.db", "folder"), ("x" * 300, "Choose")],
    ids=["the file", "a folder", "no folder", "too long"],
)
def test_a_backup_needs_a_place_of_its_own(file, tmp_path, name, cause):
    with refused(file, cause):
        backups.back_up(file, tmp_path / name)


def test_a_missing_or_empty_file_is_not_restored_from(file, tmp_path):
    source = tmp_path / "nothing.db"
    with refused(file, "no file"):
        backups.restore(file, source)
    source.touch()
    with refused(file, "is empty"):
        backups.restore(file, source)


def test_a_preference_is_kept_outside_undo(file):
    begin(file)
    prefer(file, "theme", "dark")
    prefer(file, "theme", "light")
    undo.undo(file)
    assert preferences(file) == {"theme": "light"}
