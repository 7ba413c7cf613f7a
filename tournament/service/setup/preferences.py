"""Choices such as the theme and the paper size. They are kept in the file, outside undo."""

from tournament.service.unit_of_work import Desk
from tournament.store import lookups, schema
from tournament.store.rows import Rows


def preferences(desk: Desk) -> dict[str, str]:
    with desk.database.reading() as connection:
        return lookups.texts(connection, schema.preference, "value")


def prefer(desk: Desk, key: str, value: str) -> None:
    with desk.database.writing() as connection:
        Rows(connection).put(schema.preference, key, value=value)
