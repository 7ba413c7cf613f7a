"""An open file: taking turns with it, in transactions, for as long as it is there."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from threading import RLock

from tournament.core.errors import FileError
from tournament.store.file import backups, printed_cards, sequences
from tournament.store.file.copying import (
    back_up_beside,
    give_up_when_locked,
    ready_to_restore,
    write_copy,
)
from tournament.store.file.errors import LockedError, explained, file_error, locked, refuse_if_lost
from tournament.store.file.opening import (
    LOCK_WAIT_SECONDS,
    NO_FILE,
    configure,
    connect,
    is_read_only,
    revision_of,
    upgrade,
    wrapped,
)
from tournament.store.file.watch import REPLACED, Watch
from tournament.store.journal import Journal
from tournament.store.last_load import LastLoad
from tournament.store.schema import REVISION

_BRIEF_WAIT_SECONDS = 0.5
"""Long enough for another window to save, and short enough for someone typing."""
_NO_WAIT_FOR_SECONDS = 3
"""A lock that outlasts the brief wait is not waited for again until this long after it is met."""


class _OlderCopyError(Exception):
    """An older copy has been written over the open file."""


class Database:
    """One connection to one file. Threads take turns with it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = RLock()
        self._brief_waits = False
        self._no_wait_until = 0.0
        self._earlier_versions = 0
        """Counted by connections since closed: each new one starts counting again."""
        refuse_if_lost(path)
        self._open()

    def _open(self) -> None:
        path = self.path
        self._recording = False
        self._loss: FileError | None = None
        with explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            self._raw = connect(path)
            try:
                revision = revision_of(self._raw, path)
                configure(self._raw)
                self.connection = wrapped(self._raw)
                self.last_load = LastLoad(self.connection, self._raw)
                if revision != REVISION:
                    if revision:
                        back_up_beside(path, self._raw, "before upgrading", datetime.now(UTC))
                    upgrade(self.connection, self._raw)
                self._watch = Watch(None if path == NO_FILE else path, self._raw)
                self._read_only = is_read_only(self._raw)
            except BaseException:
                self._raw.close()
                raise

    def _regain_writing(self) -> None:
        """A read-only connection stays so. Take a new one, if the file has been let go."""
        if not self._read_only:
            return
        with self.reading():  # A file that was replaced meanwhile is rescued, not adopted.
            versions = self._data_version()
        with self._using(), ExitStack() as unless_adopted:
            raw = unless_adopted.enter_context(closing(connect(self.path)))
            configure(raw)
            if is_read_only(raw):
                return
            unless_adopted.pop_all()
        self.connection.close()
        self._raw, self.connection = raw, wrapped(raw)
        self.last_load = LastLoad(self.connection, raw)
        self._watch.turn_to(raw)
        self._earlier_versions = versions
        self._read_only = self._recording = False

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
            self.connection.close()

    def reading(self) -> AbstractContextManager[None]:
        return self._transaction("BEGIN")

    @contextmanager
    def writing(self) -> Iterator[None]:
        """On disk when the block ends, or rolled back if it raises."""
        with self._lock:
            self._regain_writing()
            if not self._recording:
                with self.reading():
                    Journal(self.connection).start_recording()
                    self.last_load.follow_writes()
                self._recording = True
            with self._transaction("BEGIN IMMEDIATE"):
                yield

    def version(self) -> int | None:
        """A number that changes when another connection writes. None while the file is busy."""
        if not self._lock.acquire(blocking=False):
            return None
        try:
            if self.lost:
                return None
            self._wait_for_locks(0)
            return self._data_version()
        except sqlite3.DatabaseError:
            return None
        finally:
            self._lock.release()

    def _data_version(self) -> int:
        return self._earlier_versions + int(self._raw.execute("PRAGMA data_version").fetchone()[0])

    def back_up(self, target: Path) -> None:
        """Write a whole copy, even of a lost file. An older file at `target` survives a failure."""
        with self._lock, closing(connect(NO_FILE)) as held:
            if self.lost and self._watch.salvage(held):
                write_copy(held, target)
            else:
                with self._using():
                    write_copy(self._raw, target)

    def back_up_automatically(self, occasion: str, now: datetime) -> Path:
        with self._using():
            return back_up_beside(self.path, self._raw, occasion, now)

    def restore(self, source: Path, now: datetime) -> Path:
        """Take on a backup's contents, and return the backup of what was here before."""
        # Read it first: making room for the new backup may prune this one.
        with self._lock, ready_to_restore(source, self.path) as copy:
            self._regain_writing()
            before = self.back_up_automatically("before restoring", now)
            with self._using():
                sequences.carry_over(sequences.read(self._raw), copy)
                printed_cards.carry_over(printed_cards.read(self._raw), copy)
                # Replacing the file would strand other windows on the old one.
                self.last_load.forget()
                self._watch.drop_spare()
                copy.backup(self._raw, progress=give_up_when_locked)
        return before

    def catch_up_with_backups(self) -> None:
        """For an older copy that has taken the file's place."""
        saved = backups.saved_backups(self.path)
        given, cards = sequences.highest_in(saved), printed_cards.held_in(saved)
        with self.writing():
            printed_cards.carry_over(cards, self._raw)
            sequences.carry_over(given, self._raw)

    def compact(self) -> None:
        """Rewrite the file, so that nothing deleted lingers in its bytes."""
        with self._lock:
            self._regain_writing()
            with self._using():
                self._raw.execute("VACUUM")

    @contextmanager
    def _transaction(self, begin: str, *, wait: bool = True) -> Iterator[None]:
        with self._using(wait=wait):
            try:
                with self.connection.begin():
                    self.connection.exec_driver_sql(begin)
                    if self._watch.count_ids() < self._watch.ids_given:
                        raise _OlderCopyError
                    yield
                    ids_given = self._watch.count_ids()
                self._watch.ids_given = ids_given
            except BaseException:
                self.last_load.forget()  # It may hold what is being rolled back.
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
        with closing(connect(NO_FILE)) as held:
            if not self._watch.salvage(held):
                self._loss = file_error(self.path, f"{cause} Restore a backup.", gone=True)
                return self._loss
            try:
                kept = back_up_beside(self.path, held, "rescued", datetime.now(UTC))
            except FileError:
                remedy = "Bring its disk back, or use Back up to save it elsewhere before you quit."
                message = f"{self.path} {cause} {remedy}"
                return FileError(message, path=self.path, backup=None, damaged=False)
        message = f"{self.path} {cause} Everything that it held is safe in a new backup."
        self._loss = FileError(message, path=self.path, backup=kept, damaged=True, rescued=True)
        return self._loss
