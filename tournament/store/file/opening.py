"""Connecting to a file, checking that it is ours, and bringing it to today's format."""

import sqlite3
from pathlib import Path

from sqlalchemy import Connection, NullPool, create_engine

from tournament.store.file import sequences
from tournament.store.file.errors import file_error
from tournament.store.journal import Journal
from tournament.store.schema import APPLICATION_ID, REVISION

LOCK_WAIT_SECONDS = 5
NO_FILE = Path(":memory:")
"""Opens as an empty database that never touches the disk."""
# One plain file, safe to copy to a stick: a write-ahead log would keep the data elsewhere.
PRAGMAS = (
    "journal_mode = DELETE",
    "synchronous = EXTRA",
    "fullfsync = ON",
    "secure_delete = ON",
    "foreign_keys = ON",
    "temp_store = MEMORY",
)


def connect(path: Path) -> sqlite3.Connection:
    # We begin transactions ourselves: the driver's way leaves a failed migration half applied.
    return sqlite3.connect(
        path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
    )


def wrapped(raw: sqlite3.Connection) -> Connection:
    # Parameters are children's names, which must stay out of error logs.
    return create_engine(
        "sqlite://", creator=lambda: raw, poolclass=NullPool, hide_parameters=True
    ).connect()


def configure(raw: sqlite3.Connection) -> None:
    for pragma in PRAGMAS:
        raw.execute(f"PRAGMA {pragma}")


def is_read_only(raw: sqlite3.Connection) -> bool:
    """On Windows, SQLite silently opens a file read-only while a backup tool is holding it."""
    raw.execute("PRAGMA busy_timeout = 0")  # Only a connection that can write meets a lock here.
    try:
        raw.execute("BEGIN")
        raw.execute("DELETE FROM alembic_version WHERE 0")
    except sqlite3.OperationalError as refusal:
        return refusal.sqlite_errorcode == sqlite3.SQLITE_READONLY
    finally:
        raw.rollback()
    return False


def upgrade(connection: Connection, raw: sqlite3.Connection) -> None:
    """Run the missing migrations, all or none, keeping every row and every id given out."""
    from tournament.store import migrations  # Alembic takes 100 ms to import

    raw.execute("PRAGMA foreign_keys = OFF")  # Or rebuilding a table would delete its children.
    with connection.begin():
        raw.execute("BEGIN IMMEDIATE")
        given = sequences.read(raw)  # A rebuilt table forgets the ids of its deleted rows.
        migrations.upgrade(connection)
        sequences.carry_over(given, raw)
        Journal(connection).end_undo()
    raw.execute("PRAGMA foreign_keys = ON")


def revision_of(raw: sqlite3.Connection, path: Path) -> str | None:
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
