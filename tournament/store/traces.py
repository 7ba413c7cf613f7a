"""What a file and its copies remember of people, those who were renamed or removed included."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tournament.store.file import backups
from tournament.store.file.peeking import peek
from tournament.store.schema import APPLICATION_ID

Query = Callable[[str], Iterable[Any]]
"""Runs SQL. Copies are read as they are, so they may be of an older format."""


@dataclass
class Trace:
    """One row of `member`, through all its changes."""

    member_id: int
    person_id: int
    names: list[str] = field(default_factory=list)
    """Newest first."""
    families: set[str] = field(default_factory=set)
    origin: tuple[str, str] | None = None
    """When and under what name it was added, if the journal goes back that far."""
    registered_as: str | None = None
    """None once it has been removed."""

    def is_same(self, other: "Trace") -> bool:
        """A file that was put back from a backup may have given an id out twice."""
        return self.member_id == other.member_id and len({self.origin, other.origin} - {None}) < 2


def traces(query: Query) -> list[Trace]:
    columns = [name for (name,) in query("SELECT name FROM pragma_table_info('member')")]
    found: dict[int, Trace] = {}

    def see(values: Iterable[Any]) -> Trace:
        row = dict(zip(columns, values, strict=False))
        trace = found.setdefault(row["id"], Trace(row["id"], row["person_id"]))
        trace.person_id = row["person_id"]
        trace.names = list(dict.fromkeys([row["name"], *trace.names]))
        trace.families |= {row["family"]} if row["family"] else set()
        return trace

    actions = """SELECT time, state, changes FROM journal WHERE changes LIKE '%"member"%'"""
    for time, state, stored in query(f"{actions} ORDER BY id"):
        moved = {}
        for table, before, after in json.loads(stored):
            if table == "member":
                was = see(before).person_id if before else None
                trace = see(after or before)
                moved[was] = trace.person_id
                if not before:
                    trace.origin = time, trace.names[0]
            elif table == "person" and not after and state == "done":
                # A merge takes along the duplicate's entries that had already been removed.
                for trace in (one for one in found.values() if one.person_id == before[0]):
                    trace.person_id = moved.get(before[0], before[0])
    for values in query("SELECT * FROM member"):
        trace = see(values)
        trace.registered_as = trace.names[0]
    return sorted(found.values(), key=lambda trace: trace.member_id, reverse=True)


def texts(query: Query) -> Iterator[str]:
    """Every piece of text in every table."""
    for (table,) in list(query("SELECT name FROM sqlite_master WHERE type = 'table'")):
        quoted = table.replace('"', '""')
        for row in query(f'SELECT * FROM "{quoted}"'):
            for cell in row:
                if isinstance(cell, str):
                    yield from (cell, *_texts_within(cell))


def _texts_within(cell: str) -> list[str]:
    """Settings are stored as JSON, whose escapes would hide a name that is not in ASCII."""
    with suppress(ValueError):
        if cell.startswith("{"):
            return [value for value in json.loads(cell).values() if isinstance(value, str)]
    return []


def copies_of(path: Path) -> list[Path]:
    """The automatic backups, newest first; then what the program has set aside or left behind."""
    automatic = backups.saved_backups(path)
    left = []
    for folder in (backups.backup_folder(path), path.parent):
        with suppress(OSError):
            left += [
                file
                for file in folder.iterdir()
                if file.name.startswith(f"{path.name}.damaged-")
                or (file.suffix in (".replaced", ".partial", ".part") and _is_ours(file))
            ]
    return [*automatic, *sorted(file for file in left if file.is_file() and file != path)]


def _is_ours(file: Path) -> bool:
    """Other programs leave files with such endings too, and those must not be deleted."""
    with suppress(OSError), file.open("rb") as content:
        return content.read(72)[68:] == APPLICATION_ID.to_bytes(4, "big")
    return file.stem.endswith(".db")


def traces_in(copy: Path) -> list[Trace]:
    """No traces where the copy is too damaged to read."""
    with suppress(sqlite3.Error, ValueError, LookupError, TypeError), peek(copy) as connection:
        return traces(connection.execute)
    return []


def texts_in(copy: Path) -> set[str] | None:
    """None where the copy is too damaged to read."""
    with suppress(sqlite3.Error, ValueError), peek(copy) as connection:
        return set(texts(connection.execute))
    return None
