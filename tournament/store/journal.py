"""Undo for every action, by one mechanism.

Temporary triggers copy each changed row, before and after. An action's copies are kept with its
label, and undo writes the "before" rows back, newest first.
"""

import json
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from tournament.store.schema import UNDOABLE, journal

Row = list[Any] | None
_COLUMNS = {table.name: [column.name for column in table.columns] for table in UNDOABLE}


class Entry(NamedTuple):
    id: int
    time: str
    label: str
    undone: bool

    @property
    def text(self) -> str:
        return f"{self.label} (undone)" if self.undone else self.label


def start_recording(connection: Connection) -> None:
    for statement in _recording_statements():
        connection.exec_driver_sql(statement)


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


def record(connection: Connection, label: str, now: datetime) -> bool:
    """Keep what this transaction has changed as one action. No change leaves no entry."""
    if changes := _take_changes(connection):
        connection.execute(
            journal.update()
            .where(journal.c.state == "undone")
            .values(state="dropped", changes=None)
        )
        time = now.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        entry = {"time": time, "label": label, "state": "done", "changes": f"[{','.join(changes)}]"}
        connection.execute(journal.insert(), entry)
    return bool(changes)


def entries(connection: Connection, most: int | None = None) -> list[Entry]:
    query = _entries().order_by(journal.c.id.desc()).limit(most)
    return [Entry(*row) for row in connection.execute(query)]


def next_undo(connection: Connection) -> Entry | None:
    query = _entries().where(journal.c.state == "done").order_by(journal.c.id.desc())
    return next((Entry(*row) for row in connection.execute(query.limit(1)).all()), None)


def next_redo(connection: Connection) -> Entry | None:
    query = _entries().where(journal.c.state == "undone").order_by(journal.c.id)
    return next((Entry(*row) for row in connection.execute(query.limit(1)).all()), None)


def flip(connection: Connection, entry: Entry) -> None:
    """Undo an action that is done, or redo one that is undone."""
    this_entry = journal.c.id == entry.id
    stored = connection.execute(select(journal.c.changes).where(this_entry)).scalar_one()
    changes = json.loads(stored)
    if not entry.undone:
        changes = [(table, after, before) for table, before, after in reversed(changes)]
    _apply(connection, changes)
    _take_changes(connection)
    state = "done" if entry.undone else "undone"
    connection.execute(journal.update().where(this_entry).values(state=state))


def end_undo(connection: Connection) -> None:
    """Keep the log's words, and drop the copies, which no longer fit the tables."""
    for old, new in (("done", "kept"), ("undone", "dropped")):
        matching = journal.update().where(journal.c.state == old)
        connection.execute(matching.values(state=new, changes=None))


def erase(connection: Connection) -> None:
    _take_changes(connection)
    connection.execute(journal.delete())


def _entries() -> Any:
    undone = journal.c.state.in_(("undone", "dropped"))
    return select(journal.c.id, journal.c.time, journal.c.label, undone)


def _take_changes(connection: Connection) -> list[str]:
    changes = list(connection.exec_driver_sql("SELECT copy FROM change ORDER BY rowid").scalars())
    connection.exec_driver_sql("DELETE FROM change")
    return changes


def _apply(connection: Connection, changes: Iterable[tuple[str, Row, Row]]) -> None:
    connection.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
    statements = (_statement(*change) for change in changes)
    for sql, run in groupby(statements, key=lambda statement: statement[0]):
        connection.exec_driver_sql(sql, [values for _, values in run])


def _statement(table: str, before: Row, after: Row) -> tuple[str, tuple[Any, ...]]:
    columns = _COLUMNS[table]
    marks = ", ".join("?" * len(columns))
    if before and after:
        sql = f"UPDATE {table} SET ({', '.join(columns[1:])}) = ({marks[3:]}) WHERE id = ?"
        return sql, (*after[1:], after[0])
    if after:
        return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})", tuple(after)
    return f"DELETE FROM {table} WHERE id = ?", tuple(before or ())[:1]
