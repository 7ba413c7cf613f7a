"""A file that is emptied, deleted or replaced, while closed or while open."""

import gc
import json
import os
import shutil
import sqlite3
import stat
from contextlib import closing
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.evening import begin, refused
from tests.robot import driving
from tournament.cli.main import execute
from tournament.cli.session import Session
from tournament.core.errors import DreidelError, FileError
from tournament.printing.output import saving
from tournament.service.files import backups
from tournament.service.people import players
from tournament.service.people.registration import Details
from tournament.service.play import rounds
from tournament.service.setup import tournaments
from tournament.service.tournament_file import TournamentFile
from tournament.web.feed import Feed


def delete(path, _older):
    path.unlink()


def empty(path, _older):
    path.write_bytes(b"")


def swap(path, older):
    shutil.copyfile(older, path.with_name("download")).replace(path)


def overwrite(path, older):
    shutil.copyfile(older, path)


def garble(path, _older):
    path.write_bytes(b"not a database" * 100)


needs_posix = pytest.mark.skipif(os.name == "nt", reason="Windows keeps an open file in place")
MISHAPS = [
    pytest.param(delete, "deleted or moved", marks=needs_posix),
    pytest.param(swap, "replaced", marks=needs_posix),
    (overwrite, "replaced"),
    (empty, "emptied"),
    (garble, "damaged"),
]


@pytest.fixture
def older(file):
    """A backup with two players, of a file that has since gained a third."""
    begin(file, 2)
    rounds.seat(file)
    players.add(file, Details("Late One"))
    return backups.automatic_backups(file.path)[0]


def dreidel(path, *arguments):
    return execute(Session(None, None), ["--db", str(path), *arguments])


def names(path):
    with closing(TournamentFile(path)) as file:
        return [entrant.name for entrant in file.event().entrants]


def next_id(path):
    with closing(TournamentFile(path)) as file:
        (number,) = players.add(file, Details("Newcomer")).numbers
        return file.event().entrant(number).id


@pytest.mark.parametrize(("lose", "state"), [(delete, "is missing"), (empty, "is empty")])
def test_a_lost_file_is_not_taken_for_a_new_one(file, older, capsys, lose, state):
    file.close()
    lose(file.path, older)
    for command in (["players"], ["seat"] if lose is delete else ["new", "Party"]):
        assert dreidel(file.path, *command) == 1
        said = capsys.readouterr().err
        assert state in said
        assert f'--db "{file.path}" restore "{older}"' in said
    assert not file.path.exists() or not file.path.stat().st_size
    assert dreidel(file.path, "restore", str(older)) == 0
    assert names(file.path) == ["Miriam Adler", "Noam Adler"]
    assert not list(file.path.parent.glob("*.damaged-*"))


def test_a_script_may_delete_its_file_and_start_again(file, older, capsys):
    file.close()
    file.path.unlink()
    assert dreidel(file.path, "new", "Party") == 0
    assert f'restore "{older}"' in capsys.readouterr().err
    assert (names(file.path), backups.automatic_backups(file.path)) == ([], [older])


def test_an_empty_file_with_no_backups_is_a_new_one(tmp_path):
    (path := tmp_path / "made by mktemp").touch()
    with closing(TournamentFile(path)) as file:
        begin(file, 1)
    assert names(path) == ["Miriam Adler"]


async def test_the_app_starts_afresh_when_asked_and_keeps_the_backups(file, older):
    file.close()
    file.path.unlink()
    async with driving(file) as robot:
        await robot.sees("missing", "Restore the latest backup")
        await robot.click("Start afresh")
        await robot.sees("Start a tournament")
    assert backups.automatic_backups(file.path) == [older]


@pytest.mark.parametrize(("mishap", "cause"), MISHAPS)
def test_a_file_lost_while_open_is_rescued_once_and_whole(file, older, mishap, cause):
    before = file.event()
    backups.watch(file)
    mishap(file.path, older)
    for attempt in (backups.watch, lambda file: players.add(file, Details("Too Late"))):
        with pytest.raises(FileError, match=f"was {cause} while it was open") as refusal:
            attempt(file)
    assert backups.automatic_backups(file.path) == [refusal.value.backup, older]
    file.close()
    backups.restore_file(file.path, refusal.value.backup)
    with closing(TournamentFile(file.path)) as reopened:
        assert reopened.event() == before


@needs_posix
@pytest.mark.parametrize("mishap", [delete, swap])
def test_a_command_that_never_watched_rescues_the_file_too(file, older, mishap):
    mishap(file.path, older)
    with pytest.raises(FileError, match="safe in a new backup") as refusal:
        players.add(file, Details("Too Late"))
    assert names(refusal.value.backup)[-1] == "Late One"


@needs_posix
def test_with_nowhere_to_rescue_to_it_can_be_backed_up_elsewhere(file, older, tmp_path):
    shutil.rmtree(older.parent)
    older.parent.touch()
    file.path.unlink()
    with pytest.raises(FileError, match="use Back up"):
        backups.watch(file)
    backups.back_up(file, tmp_path / "stick.db")
    assert names(tmp_path / "stick.db")[-1] == "Late One"


def test_another_windows_restore_is_no_mishap(file, older):
    backups.watch(file)
    backups.restore_file(file.path, older)
    backups.watch(file)
    assert len(file.event().entrants) == 2


@pytest.mark.parametrize(("mishap", "cause"), MISHAPS[:3])
async def test_the_app_notices_by_itself_and_puts_everything_back(file, older, mishap, cause):
    file.close()
    async with driving(file) as robot:
        await robot.press("f2")
        robot.app.heartbeat()
        mishap(file.path, older)
        await robot.sees(cause.split()[0], "Put it back")
        await robot.press("enter")
        await robot.sees("Restored")
    assert names(file.path)[-1] == "Late One"


def test_windows_asks_to_close_the_window_that_holds_an_emptied_file(file, older, monkeypatch):
    def held(path, missing_ok=False):
        raise PermissionError(13, "Access is denied")

    empty(file.path, older)
    with monkeypatch.context() as patch:
        if os.name != "nt":
            patch.setattr("pathlib.Path.unlink", held)
        with pytest.raises(DreidelError, match="Close any other window"):
            backups.restore_file(file.path, older)
    file.close()
    backups.restore_file(file.path, older)
    assert len(names(file.path)) == 2


async def test_the_hall_display_comes_back_with_the_file(file, older, monkeypatch):
    file.close()
    monkeypatch.setattr("tournament.web.server.DEFAULT_PORT", 0)
    async with driving(file) as robot:
        server = robot.app.make_display(file.path, None, port=None, lan=False)
        robot.app.hall = server, server.start()
        robot.app.heartbeat()
        empty(file.path, older)
        await robot.click("Put it back")
        await robot.until(lambda: robot.app.hall)
        with build_opener(ProxyHandler({})).open(f"{robot.app.hall[1][0]}state.json") as answer:
            assert json.load(answer)["event"]["name"] == "Dreidel Night"


@needs_posix
async def test_the_app_can_go_on_in_the_replacement(file, older):
    file.close()
    async with driving(file) as robot:
        swap(file.path, older)
        await robot.click("Use the file that is there now")
        await robot.sees("Start the clock")
    assert (len(names(file.path)), next_id(file.path)) == (2, 4)


@needs_posix
def test_the_hall_shows_nothing_stale_and_follows_the_file_put_back(file, older, caplog):
    tournaments.edit(file, "Renamed", file.now().date(), file.event().id)
    feed = Feed(file, None)

    def heading():
        return json.loads(feed.latest().body)["event"]["name"]

    assert heading() == "Renamed"
    file.path.unlink()
    assert [feed.latest(), feed.latest()] == [None, None]
    garble(file.path, older)
    assert feed.latest() is None
    swap(file.path, older)
    assert heading() == "Dreidel Night"
    gc.collect()
    assert not caplog.text  # SQLAlchemy prints a traceback for a connection closed behind its back.


def test_no_id_is_given_twice_after_a_restore(file, older):
    backups.restore(file, older)
    assert next_id(file.path) == 4


def test_no_id_is_given_twice_after_restoring_over_a_damaged_file(file, older):
    file.close()
    file.path.write_bytes(file.path.read_bytes()[:30_000])
    backups.restore_file(file.path, older)
    assert next_id(file.path) == 1_000_003


def test_no_id_in_a_later_backup_is_given_twice_where_the_file_is_gone(file, older, now):
    file.database.back_up_automatically("later", now())
    file.close()
    file.path.unlink()
    backups.restore_file(file.path, older)
    assert next_id(file.path) == 1_000_004


def test_no_id_is_given_twice_in_a_copy_of_a_backup(file, older, tmp_path):
    backups.copy_backup(older, tmp_path / "copy.db", in_place_of=file.path)
    assert next_id(tmp_path / "copy.db") == 4


@pytest.mark.usefixtures("older")
def test_a_window_waits_once_and_briefly_for_a_lock(file, now):
    def wait_in_ms():
        return window.database._raw.execute("PRAGMA busy_timeout").fetchone()[0]

    with closing(backups.open_for_window(file.path, now)) as window:
        with closing(sqlite3.connect(file.path, isolation_level=None)) as intruder:
            intruder.execute("BEGIN EXCLUSIVE")
            backups.watch(window)
            waits = [wait_in_ms()]
            for _ in range(2):
                with refused(window, "locked by another program"):
                    players.add(window, Details("Later One"))
                waits.append(wait_in_ms())
        assert waits == [0, 500, 0]
        assert players.add(window, Details("Later One")).numbers == (4,)


@needs_posix
@pytest.mark.parametrize("route", ["backup", "automatic", "restore", "copy", "document"])
def test_bytes_are_flushed_before_a_rename_and_the_folder_after(file, older, monkeypatch, route):
    steps, rename, target = [], os.replace, file.path.with_name("target")

    def flush(descriptor):
        steps.append("folder" if stat.S_ISDIR(os.fstat(descriptor).st_mode) else "bytes")

    monkeypatch.setattr(os, "fsync", flush)
    monkeypatch.setattr(os, "replace", lambda *paths: (rename(*paths), steps.append("rename")))
    {
        "backup": lambda: backups.back_up(file, target),
        "automatic": lambda: file.database.back_up_automatically("now", file.now()),
        "restore": lambda: backups.replace_damaged(target, older),
        "copy": lambda: backups.copy_backup(older, target, in_place_of=file.path),
        "document": lambda: saving.save(target, b"%PDF"),
    }[route]()
    assert steps == ["bytes", "rename", "folder"] * (2 if route == "restore" else 1)


def test_the_spare_copy_follows_a_file_whose_pages_change_size(file):
    begin(file, 3)
    backups.watch(file)
    with closing(sqlite3.connect(file.path)) as other:
        other.executescript("PRAGMA page_size = 8192; VACUUM; UPDATE tournament SET name = 'New'")
    backups.watch(file)
    file.path.write_bytes(b"")
    with pytest.raises(FileError) as lost:
        backups.watch(file)
    with closing(TournamentFile(lost.value.backup)) as rescued:
        assert rescued.event().name == "New"
