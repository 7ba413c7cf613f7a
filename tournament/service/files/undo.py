"""Undo, redo and the log."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection

from tournament.core.errors import DreidelError
from tournament.service.play import hall
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done
from tournament.store import journal, lookups, schema
from tournament.store.journal import Entry

__all__ = ["Entry", "UndoState", "log", "redo", "undo", "undo_state"]


class UndoState(NamedTuple):
    """The actions that undo and redo would act on."""

    undo: Entry | None = None
    redo: Entry | None = None


def undo_state(file: TournamentFile) -> UndoState:
    with file.database.reading() as connection:
        return UndoState(journal.next_undo(connection), journal.next_redo(connection))


def undo(file: TournamentFile, expected: Entry | None = None) -> Done:
    return Done(f"Undone: {_flip(file, journal.next_undo, expected, 'undo')}")


def redo(file: TournamentFile, expected: Entry | None = None) -> Done:
    return Done(f"Redone: {_flip(file, journal.next_redo, expected, 'redo')}")


def log(file: TournamentFile, most: int | None = None) -> list[Entry]:
    """Newest first."""
    with file.database.reading() as connection:
        return journal.entries(connection, most)


def _flip(
    file: TournamentFile,
    find: Callable[[Connection], Entry | None],
    expected: Entry | None,
    verb: str,
) -> str:
    with file.database.writing() as connection:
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
        still_there = lookups.first_id(connection, schema.tournament, id=file.tournament_id)
    file.tournament_id = None if came_back else still_there
    return entry.label
