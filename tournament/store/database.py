"""Opening the file, and reading and writing it in transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from sqlalchemy import Connection, NullPool, create_engine

from tournament.core.errors import DreidelError
from tournament.core.model import Tournament
from tournament.store import backups, journal, loader
from tournament.store.errors import explained, file_error
from tournament.store.schema import APPLICATION_ID, REVISION

LOCK_WAIT_SECONDS = 5
NO_FILE = Path(":memory:")
"""Opens as an empty database that never touches the disk."""
# One plain file, safe to copy to a stick: a write-ahead log would keep the data elsewhere.
_PRAGMAS = (
    "journal_mode = DELETE",
    "synchronous = EXTRA",
    "fullfsync = ON",
    "secure_delete = ON",
    "foreign_keys = ON",
    "temp_store = MEMORY",
)


class _Load(NamedTuple):
    """A tournament as read, and how much had been written by then."""

    event: Tournament | None
    answers: tuple[int | None, ...]
    """The ids that it may be asked for by."""
    by_others: int
    by_us: int


class Database:
    """One connection to one file. Threads take turns with it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = RLock()
        self._recording = False
        self._last_load: _Load | None = None
        with explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            self._raw = _connect(path)
            try:
                revision = _revision(self._raw, path)
                for pragma in _PRAGMAS:
                    self._raw.execute(f"PRAGMA {pragma}")
                self._connection = _wrapped(self._raw)
                if revision != REVISION:
                    if revision:
                        self.back_up_automatically("before upgrading", datetime.now(UTC))
                    _upgrade(self._connection)
            except BaseException:
                self._raw.close()
                raise

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """On disk when the block ends, or rolled back if it raises."""
        if not self._recording:
            with self.reading() as connection:
                journal.start_recording(connection)
            self._recording = True
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """Within a transaction. If the block raises, its own writes alone are rolled back."""
        try:
            with self._connection.begin_nested():
                yield
        except BaseException:
            self._last_load = None
            raise

    def load(self, tournament_id: int | None) -> Tournament | None:
        """Within a transaction. The file is read again only if something has been written."""
        (by_others,) = self._raw.execute("PRAGMA data_version").fetchone()
        last = self._current_load()
        if last is None or last.by_others != by_others or tournament_id not in last.answers:
            event = loader.load(self._connection, tournament_id)
            answers = (tournament_id, event.id) if event else (tournament_id,)
            last = self._last_load = _Load(event, answers, by_others, self._raw.total_changes)
        return last.event

    def record(self, label: str, now: datetime) -> None:
        """Enter this transaction in the journal, which leaves the last load as good as it was."""
        last = self._current_load()
        journal.record(self._connection, label, now)
        self._last_load = last and last._replace(by_us=self._raw.total_changes)

    def _current_load(self) -> _Load | None:
        last = self._last_load
        return last if last and last.by_us == self._raw.total_changes else None

    def version(self) -> int | None:
        """A number that changes when another connection writes. None while the file is busy."""
        if not self._lock.acquire(blocking=False):
            return None
        try:
            self._raw.execute("PRAGMA busy_timeout = 0")
            return int(self._raw.execute("PRAGMA data_version").fetchone()[0])
        except sqlite3.DatabaseError:
            return None
        finally:
            self._raw.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000:.0f}")
            self._lock.release()

    def back_up(self, target: Path) -> None:
        """Write a whole copy; an older file at `target` survives a failure."""
        partial = target.with_name(f"{target.name}.partial")
        with self._lock, explained(target):
            partial.unlink(missing_ok=True)
            try:
                self._raw.execute("VACUUM INTO ?", (str(partial),))
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)

    def back_up_automatically(self, occasion: str, now: datetime) -> Path:
        target = backups.next_backup(self.path, occasion, now)
        with explained(target):
            target.parent.mkdir(exist_ok=True)
            self.back_up(target)
            backups.prune(self.path)
        return target

    def restore(self, source: Path, now: datetime) -> Path:
        """Take on a backup's contents, and return the backup of what was here before."""
        copy = _connect(NO_FILE)
        with self._lock, _wrapped(copy) as connection:
            # Read it first: making room for the new backup may prune this one.
            if read_backup(source, copy) != REVISION:
                _upgrade(connection)
            before = self.back_up_automatically("before restoring", now)
            with explained(self.path):
                # Replacing the file would strand other windows on the old one.
                self._last_load = None
                copy.backup(self._raw, progress=_give_up_when_locked)
        return before

    def end_undo(self) -> None:
        with self.writing() as connection:
            journal.end_undo(connection)

    def compact(self) -> None:
        """Rewrite the file, so that nothing deleted lingers in its bytes."""
        with self._lock, explained(self.path):
            self._raw.execute("VACUUM")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with self._lock, explained(self.path):
            try:
                with self._connection.begin():
                    self._connection.exec_driver_sql(begin)
                    yield self._connection
            except BaseException:
                self._last_load = None  # It may hold what is being rolled back.
                self._raw.rollback()  # SQLite leaves the transaction open when a commit is refused
                raise


def read_backup(source: Path, into: sqlite3.Connection) -> str:
    """Copy a checked backup into a connection, and return its revision."""
    with explained(source):
        if not source.is_file():
            raise DreidelError(f"There is no file at {source}. Check the name.")
        with closing(_connect(source)) as backup:
            revision = _revision(backup, source)
            if revision is None:
                raise file_error(source, "is empty, so there is nothing to restore from it.")
            backup.backup(into, progress=_give_up_when_locked)
    return revision


def check_backup(source: Path) -> None:
    with closing(_connect(NO_FILE)) as scratch:
        read_backup(source, scratch)


def _connect(path: Path) -> sqlite3.Connection:
    # We begin transactions ourselves: the driver's way leaves a failed migration half applied.
    return sqlite3.connect(
        path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
    )


def _wrapped(raw: sqlite3.Connection) -> Connection:
    # Parameters are children's names, which must stay out of error logs.
    return create_engine(
        "sqlite://", creator=lambda: raw, poolclass=NullPool, hide_parameters=True
    ).connect()


def _upgrade(connection: Connection) -> None:
    from tournament.store.migrations import upgrade  # Alembic takes 100 ms to import

    with connection.begin():
        # With foreign keys on, rebuilding a table would delete its children.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        upgrade(connection)
        journal.end_undo(connection)
    with connection.begin():
        connection.exec_driver_sql("PRAGMA foreign_keys = ON")


def _revision(raw: sqlite3.Connection, path: Path) -> str | None:
    """The file's format, or None for a new file. Nothing is written before this has passed."""
    application_id, tables = raw.execute(
        "SELECT (SELECT * FROM pragma_application_id), count(*) FROM sqlite_master"
    ).fetchone()
    if not tables and not application_id:
        # SQLite takes a file of one byte for an empty database.
        if path != NO_FILE and path.stat().st_size == 1:
            raise file_error(path)
        return None
    if application_id != APPLICATION_ID:
        raise file_error(path, "belongs to another program, and was left alone. Open another file.")
    versioned = raw.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchall()
    if not versioned or raw.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise file_error(path)
    (revision,) = raw.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    if revision is None:
        raise file_error(path)
    if revision > REVISION:
        raise file_error(
            path, "was saved by a newer Dreidel Tournament. Update the program to open it."
        )
    return str(revision)


def _give_up_when_locked(status: int, _remaining: int, _total: int) -> None:
    """Python's backup would otherwise wait for a lock for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        error = sqlite3.OperationalError("database is locked")
        error.sqlite_errorcode = sqlite3.SQLITE_BUSY
        raise error
