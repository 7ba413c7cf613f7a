"""Opening the file, and reading and writing it in transactions."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from sqlalchemy import Connection, NullPool, create_engine

from tournament import disk
from tournament.core.errors import DreidelError, FileError
from tournament.core.model import Tournament
from tournament.store import journal, loader
from tournament.store.file import backups, sequences
from tournament.store.file.errors import LockedError, explained, file_error, locked, refuse_if_lost
from tournament.store.file.watch import REPLACED, Watch
from tournament.store.schema import APPLICATION_ID, REVISION

LOCK_WAIT_SECONDS = 5
_BRIEF_WAIT_SECONDS = 0.5
"""Long enough for another window to save, and short enough for someone typing."""
_NO_WAIT_FOR_SECONDS = 3
"""A lock that outlasts the brief wait is not waited for again until this long after it is met."""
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


class _OlderCopyError(Exception):
    """An older copy has been written over the open file."""


class Database:
    """One connection to one file. Threads take turns with it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = RLock()
        self._brief_waits = False
        self._no_wait_until = 0.0
        refuse_if_lost(path)
        self._open()

    def _open(self) -> None:
        path = self.path
        self._recording = False
        self._last_load: _Load | None = None
        self._loss: FileError | None = None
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
                        _back_up_beside(path, self._raw, "before upgrading", datetime.now(UTC))
                    _upgrade(self._connection)
                self._watch = Watch(None if path == NO_FILE else path, self._raw)
            except BaseException:
                self._raw.close()
                raise

    @property
    def lost(self) -> bool:
        """The file that was opened is no longer the one at `path`."""
        return bool(self._loss or self._watch.mishap())

    def reopen(self) -> None:
        """Turn to whatever is at `path` now. If that is refused, this one stays lost."""
        with self._lock:
            loss = self._loss or file_error(self.path, "is missing or empty.", gone=True)
            try:
                with explained(self.path):
                    if not self.path.stat().st_size:
                        raise loss.with_traceback(None)
                self.close()
                self._open()
            except FileError:
                self._loss = loss
                raise

    def wait_briefly(self) -> None:
        """For a window, in which waiting for another program's lock would hold up typing."""
        self._brief_waits = True

    def check(self) -> None:
        """Refuse if the file is lost, and be ready to rescue it if it ever is. Never waits."""
        if not self._lock.acquire(blocking=False):
            return
        try:
            with suppress(LockedError), self._transaction("BEGIN", wait=False):
                self._watch.take_spare()
        finally:
            self._lock.release()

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

    def record(self, label: str, now: datetime) -> bool:
        """Enter this transaction in the journal, which leaves the last load as good as it was."""
        last = self._current_load()
        logged = journal.record(self._connection, label, now)
        self._last_load = last and last._replace(by_us=self._raw.total_changes)
        return logged

    def _current_load(self) -> _Load | None:
        last = self._last_load
        return last if last and last.by_us == self._raw.total_changes else None

    def version(self) -> int | None:
        """A number that changes when another connection writes. None while the file is busy."""
        if not self._lock.acquire(blocking=False):
            return None
        try:
            if self.lost:
                return None
            self._wait_for_locks(0)
            return int(self._raw.execute("PRAGMA data_version").fetchone()[0])
        except sqlite3.DatabaseError:
            return None
        finally:
            self._lock.release()

    def back_up(self, target: Path) -> None:
        """Write a whole copy, even of a lost file. An older file at `target` survives a failure."""
        with self._lock, closing(_connect(NO_FILE)) as held:
            if self.lost and self._watch.salvage(held):
                _write_copy(held, target)
            else:
                with self._using():
                    _write_copy(self._raw, target)

    def back_up_automatically(self, occasion: str, now: datetime) -> Path:
        with self._using():
            return _back_up_beside(self.path, self._raw, occasion, now)

    def restore(self, source: Path, now: datetime) -> Path:
        """Take on a backup's contents, and return the backup of what was here before."""
        # Read it first: making room for the new backup may prune this one.
        with self._lock, _ready_to_restore(source, self.path) as copy:
            before = self.back_up_automatically("before restoring", now)
            with self._using():
                sequences.carry_over(sequences.read(self._raw), copy)
                # Replacing the file would strand other windows on the old one.
                self._last_load = None
                self._watch.drop_spare()
                copy.backup(self._raw, progress=_give_up_when_locked)
        return before

    def skip_ids_in_backups(self) -> None:
        """For an older copy that has taken the file's place."""
        given = sequences.highest_in(backups.saved_backups(self.path))
        with self.writing():
            sequences.carry_over(given, self._raw)

    def end_undo(self) -> None:
        with self.writing() as connection:
            journal.end_undo(connection)

    def compact(self) -> None:
        """Rewrite the file, so that nothing deleted lingers in its bytes."""
        with self._using():
            self._raw.execute("VACUUM")

    @contextmanager
    def _transaction(self, begin: str, *, wait: bool = True) -> Iterator[Connection]:
        with self._using(wait=wait):
            try:
                with self._connection.begin():
                    self._connection.exec_driver_sql(begin)
                    if self._watch.count_ids() < self._watch.ids_given:
                        raise _OlderCopyError
                    yield self._connection
                    ids_given = self._watch.count_ids()
                self._watch.ids_given = ids_given
            except BaseException:
                self._last_load = None  # It may hold what is being rolled back.
                self._raw.rollback()  # SQLite leaves the transaction open when a commit is refused
                raise

    @contextmanager
    def _using(self, *, wait: bool = True) -> Iterator[None]:
        """Take a turn with the file. If it proves to be lost, rescue what it held, and refuse."""
        with self._lock:
            if self._loss:
                raise self._loss.with_traceback(None)
            if cause := self._watch.mishap():
                raise self._rescue(cause)
            self._wait_for_locks(self._patience() if wait else 0)
            try:
                with explained(self.path):
                    yield
            except _OlderCopyError:
                raise self._rescue(REPLACED) from None
            except LockedError as trouble:
                if wait:
                    self._no_wait_until = time.monotonic() + _NO_WAIT_FOR_SECONDS
                raise locked(self.path) from trouble  # Making a backup would name the backup.
            except FileError as trouble:
                if cause := self._watch.mishap():
                    raise self._rescue(cause) from trouble
                if trouble.damaged and trouble.path == self.path:
                    raise self._rescue("was damaged while it was open.") from trouble
                raise

    def _patience(self) -> float:
        if not self._brief_waits:
            return LOCK_WAIT_SECONDS
        return 0 if time.monotonic() < self._no_wait_until else _BRIEF_WAIT_SECONDS

    def _wait_for_locks(self, seconds: float) -> None:
        self._raw.execute(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")

    def _rescue(self, cause: str) -> FileError:
        """Keep what the lost file held as its latest backup."""
        with closing(_connect(NO_FILE)) as held:
            if not self._watch.salvage(held):
                self._loss = file_error(self.path, f"{cause} Restore a backup.", gone=True)
                return self._loss
            try:
                kept = _back_up_beside(self.path, held, "rescued", datetime.now(UTC))
            except FileError:
                remedy = "Bring its disk back, or use Back up to save it elsewhere before you quit."
                message = f"{self.path} {cause} {remedy}"
                return FileError(message, path=self.path, backup=None, damaged=False)
        message = f"{self.path} {cause} Everything that it held is safe in a new backup."
        self._loss = FileError(message, path=self.path, backup=kept, damaged=True, rescued=True)
        return self._loss


def write_restored(source: Path, target: Path, in_place_of: Path) -> None:
    """Make a file from a backup, to carry on from one that cannot be opened."""
    with _ready_to_restore(source, in_place_of) as copy:
        sequences.carry_over(
            sequences.highest_in([in_place_of]) or sequences.safely_past(copy), copy
        )
        _write_copy(copy, target)


@contextmanager
def _ready_to_restore(source: Path, path: Path) -> Iterator[sqlite3.Connection]:
    """The backup, in memory, in today's format, and past every id that other backups hold."""
    copy = _connect(NO_FILE)
    with _wrapped(copy) as connection:
        if read_backup(source, copy) != REVISION:
            _upgrade(connection)
        sequences.carry_over(sequences.highest_in(backups.saved_backups(path)), copy)
        yield copy


def _write_copy(raw: sqlite3.Connection, target: Path) -> None:
    with explained(target), disk.draft_for(target) as draft:
        raw.execute("VACUUM INTO ?", (str(draft),))
        disk.move(draft, target)


def _back_up_beside(path: Path, raw: sqlite3.Connection, occasion: str, now: datetime) -> Path:
    target = backups.next_backup(path, occasion, now)
    with explained(target):
        if not target.parent.is_dir():
            target.parent.mkdir(parents=True, exist_ok=True)
            disk.flush_folder(path.parent)
        _write_copy(raw, target)
        backups.prune(path)
    return target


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
