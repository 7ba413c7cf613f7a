"""Small reads of things that the loader leaves in the file."""

from typing import Any

from sqlalchemy import Connection, Table, func, select


def value(connection: Connection, table: Table, id_: int | str, column: str) -> Any:
    return connection.scalar(select(table.c[column]).where(table.c.id == id_))


def first_id(connection: Connection, table: Table, **match: Any) -> int | None:
    return connection.scalars(select(table.c.id).filter_by(**match)).first()


def texts(connection: Connection, table: Table, column: str) -> dict[Any, str]:
    """Every value that the column holds, by row id."""
    query = select(table.c.id, table.c[column]).where(table.c[column].is_not(None))
    return {row[0]: row[1] for row in connection.execute(query)}


def highest(connection: Connection, table: Table, column: str, **match: Any) -> int:
    return connection.scalar(select(func.max(table.c[column])).filter_by(**match)) or 0
