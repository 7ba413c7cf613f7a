import shutil
from contextlib import closing

import pytest

from tests.evening import begin, contents, play_out, refused
from tournament.service.files import backups, undo
from tournament.service.people import players
from tournament.service.people.registration import Details
from tournament.service.setup.preferences import prefer, preferences
from tournament.service.unit_of_work import Desk
from tournament.store import backups as stored_backups


def occasions(desk):
    return [backup.stem.split(maxsplit=3)[3] for backup in backups.automatic_backups(desk.path)]


def test_each_round_and_the_finish_are_backed_up(desk):
    begin(desk, 3, heats=1)
    play_out(desk)
    assert occasions(desk) == ["finished", "Final seated", "Heat 1 seated"]
    assert contents(backups.automatic_backups(desk.path)[0]) == contents(desk.path)


@pytest.fixture
def full_rotation(desk, now, monkeypatch):
    monkeypatch.setattr(stored_backups, "KEPT", 3)
    begin(desk)
    for name in "abcd":
        players.add(desk, Details(name))
        now.advance(days=-1)
        desk.database.back_up_automatically(name, now())


@pytest.mark.usefixtures("full_rotation")
def test_only_the_oldest_backups_are_dropped_even_if_the_clock_runs_backwards(desk, now):
    (own := stored_backups.backup_folder(desk.path) / "keep me.db").touch()
    desk.database.back_up_automatically("e", now())
    assert occasions(desk) == ["e", "d", "c"]
    assert own.exists()


@pytest.mark.usefixtures("full_rotation")
def test_the_oldest_backup_can_be_restored_and_the_restore_taken_back(desk):
    backups.restore(desk, backups.automatic_backups(desk.path)[-1])
    assert (len(desk.event().entrants), occasions(desk)[0]) == (2, "before restoring")
    backups.restore(desk, backups.automatic_backups(desk.path)[0])
    assert len(desk.event().entrants) == 4


def test_a_restore_reaches_another_open_desk_and_both_carry_on(desk, tmp_path):
    begin(desk, 2)
    backups.back_up(desk, copy := tmp_path / "stick.db")
    with closing(Desk(desk.path)) as other:
        players.add(other, Details("Lost"))
        seen = other.version()
        backups.restore(desk, copy)
        assert other.version() != seen
        assert players.add(other, Details("One")).numbers == (3,)
        assert players.add(desk, Details("Two")).numbers == (4,)
        assert [undo.undo(other).label for _ in range(3)] == [
            f"Undone: Add {name}" for name in ("Two", "One", "Noam Adler")
        ]


def test_a_plain_copy_of_an_open_file_is_whole(desk, tmp_path):
    begin(desk, 2)
    with closing(Desk(shutil.copyfile(desk.path, tmp_path / "stick.db"))) as copy:
        assert copy.event() == desk.event()


@pytest.mark.parametrize(
    ("name", "cause"),
    [("event.db", "itself"), (".", "folder"), ("missing/x.db", "folder"), ("x" * 300, "Choose")],
    ids=["the file", "a folder", "no folder", "too long"],
)
def test_a_backup_needs_a_place_of_its_own(desk, tmp_path, name, cause):
    with refused(desk, cause):
        backups.back_up(desk, tmp_path / name)


def test_a_missing_or_empty_file_is_not_restored_from(desk, tmp_path):
    source = tmp_path / "nothing.db"
    with refused(desk, "no file"):
        backups.restore(desk, source)
    source.touch()
    with refused(desk, "is empty"):
        backups.restore(desk, source)


def test_a_preference_is_kept_outside_undo(desk):
    begin(desk)
    prefer(desk, "theme", "dark")
    prefer(desk, "theme", "light")
    undo.undo(desk)
    assert preferences(desk) == {"theme": "light"}
