"""Undo, redo and the log."""

from collections.abc import Callable
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.service.play import hall
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done
from tournament.store.journal import Entry, Journal

__all__ = ["Entry", "UndoState", "log", "redo", "undo", "undo_state"]


class UndoState(NamedTuple):
    """The actions that undo and redo would act on."""

    undo: Entry | None = None
    redo: Entry | None = None


def undo_state(file: TournamentFile) -> UndoState:
    with file.reading() as stored:
        return UndoState(stored.journal.next_undo(), stored.journal.next_redo())


def undo(file: TournamentFile, expected: Entry | None = None) -> Done:
    return Done(f"Undone: {_flip(file, Journal.next_undo, expected, 'undo')}")


def redo(file: TournamentFile, expected: Entry | None = None) -> Done:
    return Done(f"Redone: {_flip(file, Journal.next_redo, expected, 'redo')}")


def log(file: TournamentFile, most: int | None = None) -> list[Entry]:
    """Newest first."""
    with file.reading() as stored:
        return stored.journal.entries(most)


def _flip(
    file: TournamentFile,
    find: Callable[[Journal], Entry | None],
    expected: Entry | None,
    verb: str,
) -> str:
    with file.writing() as stored:
        entry = find(stored.journal)
        if entry is None:
            raise DreidelError(f"There is nothing to {verb}.")
        if expected and expected != entry:
            raise DreidelError(
                f"Another window got in first. The next action to {verb} is now: {entry.label}."
            )
        newest = stored.tournaments.newest_id()
        hall.withdraw_reveals(stored)
        stored.journal.flip(entry)
        came_back = stored.tournaments.newest_id() > newest
        still_there = stored.tournaments.exists(file.tournament_id)
    if came_back or not still_there:
        file.tournament_id = None
    return entry.label
