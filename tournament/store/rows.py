"""The few kinds of statement that typed reads and writes are made of."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Table, bindparam, func, select, text


class Rows:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def _value(self, table: Table, column: str, **match: Any) -> Any:
        return self._connection.scalar(select(table.c[column]).filter_by(**match))

    def _values(self, table: Table, column: str) -> dict[Any, Any]:
        """Every value that the column holds, by row id."""
        query = select(table.c.id, table.c[column]).where(table.c[column].is_not(None))
        return dict(self._connection.execute(query).all())

    def _highest(self, table: Table, column: str, **match: Any) -> int:
        return self._connection.scalar(select(func.max(table.c[column])).filter_by(**match)) or 0

    def _insert(self, table: Table, **values: Any) -> int:
        return self._insert_all(table, [values])[0]

    def _insert_all(self, table: Table, rows: Sequence[Mapping[str, Any]]) -> range:
        """Insert in one batch, and return the new ids. The write lock keeps them ours."""
        last_id = text("SELECT seq FROM sqlite_sequence WHERE name = :name")
        first = (self._connection.scalar(last_id, {"name": table.name}) or 0) + 1
        ids = range(first, first + len(rows))
        if rows:
            numbered = [{"id": id_, **row} for id_, row in zip(ids, rows, strict=True)]
            self._connection.execute(table.insert(), numbered)
        return ids

    def _put(self, table: Table, id_: int | str, **values: Any) -> None:
        """Insert or replace a row of a table that is outside undo."""
        self._connection.execute(table.insert().prefix_with("OR REPLACE"), {"id": id_, **values})

    def _update(self, table: Table, ids: Iterable[int], **values: Any) -> None:
        self._update_each(table, dict.fromkeys(ids, values))

    def _update_each(self, table: Table, changes: Mapping[int, Mapping[str, Any]]) -> None:
        if changes:
            statement = table.update().where(table.c.id == bindparam("_id"))
            self._connection.execute(statement, [{"_id": i, **row} for i, row in changes.items()])

    def _update_where(self, table: Table, match: Mapping[str, Any], **values: Any) -> None:
        self._connection.execute(table.update().filter_by(**match).values(**values))

    def _delete(self, table: Table, **match: Any) -> None:
        self._connection.execute(table.delete().filter_by(**match))

    def _delete_each(self, table: Table, ids: Sequence[int]) -> None:
        if ids:
            statement = table.delete().where(table.c.id == bindparam("_id"))
            self._connection.execute(statement, [{"_id": id_} for id_ in ids])
