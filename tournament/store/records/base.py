"""The few kinds of write that use cases need."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Table, bindparam, text


class Rows:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def insert(self, table: Table, **values: Any) -> int:
        return self.insert_all(table, [values])[0]

    def insert_all(self, table: Table, rows: Sequence[Mapping[str, Any]]) -> range:
        """Insert in one batch, and return the new ids. The write lock keeps them ours."""
        last_id = text("SELECT seq FROM sqlite_sequence WHERE name = :name")
        first = (self._connection.scalar(last_id, {"name": table.name}) or 0) + 1
        ids = range(first, first + len(rows))
        if rows:
            numbered = [{"id": id_, **row} for id_, row in zip(ids, rows, strict=True)]
            self._connection.execute(table.insert(), numbered)
        return ids

    def put(self, table: Table, id_: int | str, **values: Any) -> None:
        """Insert or replace a row of a table that is outside undo."""
        self._connection.execute(table.insert().prefix_with("OR REPLACE"), {"id": id_, **values})

    def update(self, table: Table, ids: int | Iterable[int], **values: Any) -> None:
        self.update_each(table, dict.fromkeys([ids] if isinstance(ids, int) else ids, values))

    def update_each(self, table: Table, changes: Mapping[int, Mapping[str, Any]]) -> None:
        if changes:
            statement = table.update().where(table.c.id == bindparam("_id"))
            self._connection.execute(statement, [{"_id": i, **row} for i, row in changes.items()])

    def update_where(self, table: Table, match: Mapping[str, Any], **values: Any) -> None:
        self._connection.execute(table.update().filter_by(**match).values(**values))

    def delete(self, table: Table, **match: Any) -> None:
        self._connection.execute(table.delete().filter_by(**match))
