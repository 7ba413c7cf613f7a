"""SQLite's failures in a volunteer's words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from tournament.core.errors import FileError
from tournament.store.file.backups import backup_folder, saved_backups

_DAMAGED = "is damaged, or is not a Dreidel Tournament file. It has been left as it is."
_LOCKED = "is locked by another program. Close that program, and try again."
_READ_ONLY = (
    "cannot be written. If a backup program is holding it, try again in a moment. "
    "Otherwise copy it to a folder that you can write to, and open it there."
)
_UNOPENED = (
    "cannot be opened. Choose a file in a folder you can write to; "
    "or, if a backup program is holding it, try again in a moment."
)
_CAUSES = {
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_FULL: "could not be saved: the disk is full. Free some space, and try again.",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _UNOPENED,
    sqlite3.SQLITE_IOERR: "could not be read or saved. Check that the disk is there and not full.",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


class LockedError(FileError):
    """Another program, or another window, is holding the file."""


def locked(path: Path) -> FileError:
    return file_error(path, _LOCKED)


def file_error(path: Path, cause: str = _DAMAGED, *, gone: bool = False) -> FileError:
    latest = next(iter(saved_backups(path)), None)
    kind = LockedError if cause == _LOCKED else FileError
    return kind(f"{path} {cause}", path=path, backup=latest, damaged=gone or cause == _DAMAGED)


def refuse_if_lost(path: Path) -> None:
    """A missing or empty file is a new one, unless backups show that it once held something."""
    with explained(path):
        if saved_backups(path) and not (path.exists() and path.stat().st_size):
            state = "empty" if path.exists() else "missing"
            cause = (
                f"is {state}, but its backups are beside it. Restore one; or, to start afresh, "
                f"use another name or move the folder {backup_folder(path).name} away."
            )
            raise file_error(path, cause, gone=True)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn trouble with the file into a refusal. A fault of ours passes through as it is."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        original = error.orig if isinstance(error, DBAPIError) else error
        primary_code = getattr(original, "sqlite_errorcode", 0) & 0xFF
        if primary_code not in _CAUSES:
            raise
        raise file_error(path, _CAUSES[primary_code]) from error
    except OSError as error:
        cause = f"cannot be used ({error.strerror or error}). Choose another folder or disk."
        raise file_error(path, cause) from error
