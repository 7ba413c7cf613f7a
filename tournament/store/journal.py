"""Undo for every action, by one mechanism.

Temporary triggers copy each changed row, before and after. An action's copies are kept with its
label, and undo writes the "before" rows back, newest first.
"""

import json
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import Executable, select

from tournament.store.rows import Rows
from tournament.store.schema import UNDOABLE, journal

Row = list[Any] | None
"""In the order of `_COLUMNS`, which only a migration changes, and a migration ends undo."""
_COLUMNS = {table.name: [column.name for column in table.columns] for table in UNDOABLE}
_UNDONE = journal.c.state.in_(("undone", "dropped")).label("undone")
_ENTRIES = select(journal.c.id, journal.c.time, journal.c.label, _UNDONE, journal.c.sender)


class Entry(NamedTuple):
    id: int
    time: str
    label: str
    undone: bool
    sender: str | None = None
    """The card that it came from, as in "the card of table 3"."""

    @property
    def text(self) -> str:
        text = f"{self.label}, from {self.sender}" if self.sender else self.label
        return f"{text} (undone)" if self.undone else text


class Journal(Rows):
    def start_recording(self) -> None:
        for statement in _recording_statements():
            self._connection.exec_driver_sql(statement)

    def record(self, label: str, now: datetime, sender: str | None) -> bool:
        """Keep what this transaction has changed as one action. No change leaves no entry."""
        if changes := self._take_changes():
            self._update_where(journal, {"state": "undone"}, state="dropped", changes=None)
            time = now.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
            copies = f"[{','.join(changes)}]"
            self._insert(
                journal, time=time, label=label, state="done", changes=copies, sender=sender
            )
        return bool(changes)

    def entries(self, most: int | None = None) -> list[Entry]:
        return self._read(_ENTRIES.order_by(journal.c.id.desc()).limit(most))

    def next_undo(self) -> Entry | None:
        query = _ENTRIES.filter_by(state="done").order_by(journal.c.id.desc())
        return next(iter(self._read(query.limit(1))), None)

    def next_redo(self) -> Entry | None:
        query = _ENTRIES.filter_by(state="undone").order_by(journal.c.id)
        return next(iter(self._read(query.limit(1))), None)

    def flip(self, entry: Entry) -> None:
        """Undo an action that is done, or redo one that is undone."""
        changes = json.loads(self._value(journal, "changes", id=entry.id))
        if not entry.undone:
            changes = [(table, after, before) for table, before, after in reversed(changes)]
        self._connection.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
        statements = (_statement(*change) for change in changes)
        for sql, run in groupby(statements, key=lambda statement: statement[0]):
            self._connection.exec_driver_sql(sql, [values for _, values in run])
        self._take_changes()
        self._update(journal, [entry.id], state="done" if entry.undone else "undone")

    def end_undo(self) -> None:
        """Keep the log's words, and drop the copies, which no longer fit the tables."""
        for old, new in (("done", "kept"), ("undone", "dropped")):
            self._update_where(journal, {"state": old}, state=new, changes=None)

    def erase(self) -> None:
        self._take_changes()
        self._delete(journal)

    def _read(self, query: Executable) -> list[Entry]:
        return [Entry(**row) for row in self._connection.execute(query).mappings()]

    def _take_changes(self) -> list[str]:
        run = self._connection.exec_driver_sql
        changes = list(run("SELECT copy FROM change ORDER BY rowid").scalars())
        run("DELETE FROM change")
        return changes


def _recording_statements() -> Iterator[str]:
    yield "CREATE TEMP TABLE IF NOT EXISTS change (copy TEXT)"
    for table, columns in _COLUMNS.items():
        old, new = (
            f"json_array({', '.join(f'{row}.{column}' for column in columns)})"
            for row in ("OLD", "NEW")
        )
        for event, before, after in (
            ("INSERT", "NULL", new),
            ("UPDATE", old, new),
            ("DELETE", old, "NULL"),
        ):
            yield (
                f"CREATE TEMP TRIGGER IF NOT EXISTS {table}_{event} AFTER {event} ON main.{table} "
                f"WHEN {before} IS NOT {after} "
                f"BEGIN INSERT INTO change VALUES (json_array('{table}', {before}, {after})); END"
            )


def _statement(table: str, before: Row, after: Row) -> tuple[str, dict[str, Any]]:
    columns = _COLUMNS[table]
    values = dict(zip(columns, after or before or (), strict=True))
    if not after:
        return f"DELETE FROM {table} WHERE id = :id", values
    if not before:
        return f"INSERT INTO {table} ({', '.join(columns)}) VALUES (:{', :'.join(columns)})", values
    settings = ", ".join(f"{column} = :{column}" for column in columns if column != "id")
    return f"UPDATE {table} SET {settings} WHERE id = :id", values
