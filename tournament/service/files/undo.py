"""Undo, redo and the log."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection

from tournament.core.errors import DreidelError
from tournament.service.play import hall
from tournament.service.unit_of_work import Desk, Done
from tournament.store import journal, lookups, schema
from tournament.store.journal import Entry

__all__ = ["Entry", "Reach", "log", "reach", "redo", "undo"]


class Reach(NamedTuple):
    """The actions that undo and redo would act on."""

    undo: Entry | None = None
    redo: Entry | None = None


def reach(desk: Desk) -> Reach:
    with desk.database.reading() as connection:
        return Reach(journal.next_undo(connection), journal.next_redo(connection))


def undo(desk: Desk, expected: Entry | None = None) -> Done:
    return Done(f"Undone: {_flip(desk, journal.next_undo, expected, 'undo')}")


def redo(desk: Desk, expected: Entry | None = None) -> Done:
    return Done(f"Redone: {_flip(desk, journal.next_redo, expected, 'redo')}")


def log(desk: Desk, most: int | None = None) -> list[Entry]:
    """Newest first."""
    with desk.database.reading() as connection:
        return journal.entries(connection, most)


def _flip(
    desk: Desk, find: Callable[[Connection], Entry | None], expected: Entry | None, verb: str
) -> str:
    with desk.database.writing() as connection:
        entry = find(connection)
        if entry is None:
            raise DreidelError(f"There is nothing to {verb}.")
        if expected and expected != entry:
            raise DreidelError(
                f"Another window got in first. The next action to {verb} is now: {entry.label}."
            )
        newest = lookups.highest(connection, schema.tournament, "id")
        hall.withdraw_reveals(connection)
        journal.flip(connection, entry)
        came_back = lookups.highest(connection, schema.tournament, "id") > newest
        still_there = lookups.first_id(connection, schema.tournament, id=desk.tournament_id)
    desk.tournament_id = None if came_back else still_there
    return entry.label
