"""The last id given out in each table. They never fall, so no id is ever given out twice."""

import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from tournament.store import schema
from tournament.store.file.peeking import peek

_MORE_THAN_ANY_EVENING = 1_000_000


def read(raw: sqlite3.Connection) -> dict[str, int]:
    if not raw.execute("SELECT 1 FROM sqlite_master WHERE name = 'sqlite_sequence'").fetchall():
        return {}
    return dict(raw.execute("SELECT name, seq FROM sqlite_sequence"))


def highest_in(paths: Iterable[Path]) -> dict[str, int]:
    """Over those of the files that can still be read. None of them is written to."""
    highest: dict[str, int] = {}
    for path in paths:
        with suppress(sqlite3.Error), peek(path) as raw:
            for table, last in read(raw).items():
                highest[table] = max(last, highest.get(table, 0))
    return highest


def safely_past(raw: sqlite3.Connection) -> dict[str, int]:
    """For when the file that knew the last ids can no longer be read."""
    here = read(raw)
    tables = (*schema.UNDOABLE, schema.journal)
    return {table.name: here.get(table.name, 0) + _MORE_THAN_ANY_EVENING for table in tables}


def carry_over(given: Mapping[str, int], raw: sqlite3.Connection) -> None:
    here = read(raw)
    for table, last in given.items():
        if last > here.get(table, 0):
            raw.execute("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
            raw.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, last))
