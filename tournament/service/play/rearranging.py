"""Changing several seats of a heat as one action."""

from collections.abc import Sequence

from tournament.core.errors import DreidelError
from tournament.core.formats import format_of, table_numbers
from tournament.core.model import Entrant, Table
from tournament.core.words import counted, listed
from tournament.service.play import sheets, tables
from tournament.service.unit_of_work import Done, UnitOfWork, use_case


@use_case
def empty_table(work: UnitOfWork, shown: Table) -> Done:
    """Send each of its players to the smallest table that is open to them."""
    division, round_, table = work.table(shown.id)
    moves = []
    for entrant in (division.by_id[i] for i in table.line_up):
        now = work.table(table.id)
        open_to = format_of(now.division).tables_open_to(now.round, entrant)
        others = [t for t in open_to if t.id != table.id and len(t.seats) < sheets.MOST]
        if not others:
            raise DreidelError(
                f"No other open table has room for {entrant.label}, so table {table.number} stays."
            )
        smallest = min(others, key=lambda other: len(other.seats))
        tables.move(work, entrant, smallest.number, round_.id)
        moves.append(f"{entrant.label} to {smallest.number}")
    label = division.prefixed(f"Empty table {table.number} of {round_.mention}")
    return Done(label, (f"Moved: {listed(moves, most=sheets.MOST)}.",))


@use_case
def add_table(work: UnitOfWork, shown: Sequence[Entrant], round_id: int) -> Done:
    if not sheets.FEWEST <= len(shown) <= sheets.MOST:
        raise DreidelError(f"A table has {sheets.FEWEST} to {sheets.MOST} players. Choose again.")
    number = table_numbers.unused(work.event)
    moves = [tables.move(work, entrant, number, round_id) for entrant in shown]
    return Done(f"Add table {number}, with {counted(len(shown), 'player')}", moves[-1].notes)


@use_case
def mark_all_absent(work: UnitOfWork, absences: Sequence[tuple[Entrant, int]]) -> Done:
    """Each is a player and the number of a heat."""
    *others, last = [sheets.mark_absent(work, entrant, heat) for entrant, heat in absences]
    names = listed(dict.fromkeys(entrant.label for entrant, _ in absences))
    return last._replace(label=f"Mark {names} absent") if others else last
