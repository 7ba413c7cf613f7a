"""Writing backups, and reading them back."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from tournament import disk
from tournament.core.errors import DreidelError
from tournament.store.file import backups, printed_cards, sequences
from tournament.store.file.errors import explained, file_error
from tournament.store.file.opening import NO_FILE, connect, revision_of, upgrade, wrapped
from tournament.store.schema import REVISION


def write_restored(source: Path, target: Path, in_place_of: Path) -> None:
    """Make a file from a backup, to carry on from one that cannot be opened."""
    with ready_to_restore(source, in_place_of) as copy:
        sequences.carry_over(
            sequences.highest_in([in_place_of]) or sequences.safely_past(copy), copy
        )
        write_copy(copy, target)


@contextmanager
def ready_to_restore(source: Path, path: Path) -> Iterator[sqlite3.Connection]:
    """The backup, in memory, in today's format, with the ids and cards that other backups hold."""
    copy = connect(NO_FILE)
    with wrapped(copy) as connection:
        if read_backup(source, copy) != REVISION:
            upgrade(connection, copy)
        sequences.carry_over(sequences.highest_in(backups.saved_backups(path)), copy)
        printed_cards.carry_over(printed_cards.held_in(backups.saved_backups(path)), copy)
        yield copy


def write_copy(raw: sqlite3.Connection, target: Path) -> None:
    with explained(target), disk.draft_for(target) as draft:
        raw.execute("VACUUM INTO ?", (str(draft),))
        disk.move(draft, target)


def back_up_beside(path: Path, raw: sqlite3.Connection, occasion: str, now: datetime) -> Path:
    target = backups.next_backup(path, occasion, now)
    with explained(target):
        if not target.parent.is_dir():
            target.parent.mkdir(parents=True, exist_ok=True)
            disk.flush_folder(path.parent)
        write_copy(raw, target)
        backups.prune(path)
    return target


def read_backup(source: Path, into: sqlite3.Connection) -> str:
    """Copy a checked backup into a connection, and return its revision."""
    with explained(source):
        if not source.is_file():
            raise DreidelError(f"There is no file at {source}. Check the name.")
        with closing(connect(source)) as backup:
            revision = revision_of(backup, source)
            if revision is None:
                raise file_error(source, "is empty, so there is nothing to restore from it.")
            backup.backup(into, progress=give_up_when_locked)
    return revision


def check_backup(source: Path) -> None:
    with closing(connect(NO_FILE)) as scratch:
        read_backup(source, scratch)


def give_up_when_locked(status: int, _remaining: int, _total: int) -> None:
    """Python's backup would otherwise wait for a lock for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        error = sqlite3.OperationalError("database is locked")
        error.sqlite_errorcode = sqlite3.SQLITE_BUSY
        raise error
