"""Sheets as played: whoever really sat at a table of a heat, and who was not there at all."""

from collections import Counter
from collections.abc import Sequence

from tournament.core.errors import DreidelError
from tournament.core.formats import format_of, table_numbers
from tournament.core.formats.answers import Draw
from tournament.core.model import HEAT, Division, Entrant, Round, Table, TableInRound
from tournament.core.model.settings import MAX_PLAYERS
from tournament.core.scoring import Result
from tournament.core.words import counted, whole_number
from tournament.service.play import results
from tournament.service.unit_of_work import Done, UnitOfWork, use_case
from tournament.wording.steps import strays_text

FEWEST, MOST = 2, 10


@use_case
def record(
    work: UnitOfWork,
    shown: Sequence[Entrant],
    heat_number: int,
    table_number: int,
    result: Result,
    *,
    correcting: Table | None = None,
    reason: str | None = None,
    on_upset: results.OnUpset | None = None,
) -> Done:
    """Save these players' result. A saved table is replaced only if it is still `correcting`."""
    players = [work.event.current(entrant) for entrant in shown]
    check_line_up(players, result)
    whole_number(table_number, "The table", 1, MAX_PLAYERS, field="table")
    before = work.division_of(players)
    heat = _heat_or_next(work, before, heat_number)
    notes = []
    table = heat.table(table_number)
    if table and _of_another_class(table, players):
        theirs = f"Table {table_number} is {table.class_name}’s"
        table, table_number = None, table_numbers.unused(work.event)
        notes.append(f"{theirs}, so this sheet is table {table_number}.")
    if table and table.recorded and table != correcting:
        raise DreidelError(
            f"Table {table_number} of {heat.name} has a result already. "
            "Correct that, or give this sheet another table’s number."
        )
    _await_the_undrawn(work, before.id, heat_number, players)
    placed = _seat(work, before.id, heat_number, table_number, players)
    done = results.save(work, placed, result, before, reason=reason, on_upset=on_upset)
    notes += [*done.notes, strays_text(work.event.division(before.id))]
    return done._replace(notes=tuple(filter(None, notes)), tables=(placed.table.id,))


@use_case
def mark_absent(work: UnitOfWork, shown: Entrant, heat_number: int) -> Done:
    entrant, division = work.player(shown)
    heat = _heat(division, heat_number)
    table = heat.table_of.get(entrant.id)
    if entrant.id in heat.excused or (table and heat.seats[entrant.id].absent):
        raise DreidelError(f"{entrant.label} is already absent from {heat.name}.")
    if table:
        _check_no_count(heat, entrant)
    if table and len(heat.seats) == 1:  # A heat always keeps a table.
        work.tables.save_result(table, Result((None,)), has_pot=False)
    else:
        if table:
            work.tables.unseat(table, entrant)
        work.rounds.leave_seatless(heat, [entrant.id], absent=True)
    strays = strays_text(work.event.division(division.id))
    label = division.prefixed(f"Mark {entrant.label} absent from {heat.name}")
    return Done(label, (strays,) if strays else ())


def check_line_up(players: Sequence[Entrant], result: Result) -> None:
    if not FEWEST <= len(players) <= MOST:
        raise DreidelError(f"A sheet has {FEWEST} to {MOST} players, not {len(players)}.")
    for entrant, times in Counter(players).items():
        if times > 1:
            raise DreidelError(f"{entrant.label} is on the sheet twice. Name each player once.")
    if len(result.scores) != len(players):
        raise DreidelError(
            f"The sheet has {len(players)} players but {counted(len(result.scores), 'score')}. "
            "Give one for each, in the same order."
        )


def _heat(division: Division, number: int) -> Round:
    if not 1 <= number <= len(division.heats):
        raise DreidelError(
            f"Round {number} is not a heat that has been seated. "
            "Only in a heat can players sit as they like, or be marked absent beforehand."
        )
    return division.heats[number - 1]


def _heat_or_next(work: UnitOfWork, division: Division, number: int) -> Round:
    """The next heat may have been played without any draw."""
    if number == len(division.rounds) + 1 <= division.settings.heats and not division.past_heats:
        work.rounds.add(division, Draw(number, HEAT, {}), redraws=0)
    return _heat(work.event.division(division.id), number)


def _of_another_class(table: Table, players: Sequence[Entrant]) -> bool:
    ours = any(e.class_name == table.class_name or e.id in table.line_up for e in players)
    return table.class_name is not None and not ours


def _await_the_undrawn(
    work: UnitOfWork, division_id: int, heat_number: int, players: Sequence[Entrant]
) -> None:
    """A sheet from a group that was never drawn stands for its draw: the rest owe sheets too."""
    division = work.event.division(division_id)
    for group in format_of(division).groups().values():
        on_sheet = [entrant for entrant in group if entrant in players]
        if len(on_sheet) < FEWEST:
            continue
        roll_called = any(entrant.present for entrant in on_sheet)
        due = [e.id for e in group if division.can_seat(e) and (e.present or not roll_called)]
        for heat in division.heats[:heat_number]:
            if sum(entrant.id in heat.drawn for entrant in group) < FEWEST:
                work.rounds.leave_seatless(heat, (i for i in due if i not in heat.drawn))


def _seat(
    work: UnitOfWork, division_id: int, heat_number: int, number: int, players: Sequence[Entrant]
) -> TableInRound:
    division = work.event.division(division_id)
    heat, line_up = division.heats[heat_number - 1], tuple(entrant.id for entrant in players)
    table = heat.table(number)
    for entrant in players:
        if (source := heat.table_of.get(entrant.id)) and source != table:
            _check_no_count(heat, entrant)
            work.tables.unseat(source, entrant)
    if table:
        work.rounds.leave_seatless(heat, (i for i in table.line_up if i not in line_up))
        work.tables.clear(table)
        for entrant in players:
            work.tables.seat_last(table, entrant)
    else:
        ((commonest, _),) = Counter(entrant.class_name for entrant in players).most_common(1)
        class_name = commonest if format_of(division).plays_by_class else None
        work.tables.add(heat, class_name, [number], (line_up,))
    seated = work.event.division(division_id).heats[heat_number - 1]
    return work.event.table(seated.table_of[line_up[0]].id)


def _check_no_count(heat: Round, entrant: Entrant) -> None:
    table = heat.table_of[entrant.id]
    if table.recorded and not heat.seats[entrant.id].absent:
        raise DreidelError(
            f"{entrant.label} already has a count at table {table.number} of {heat.name}. "
            "Check the name, or correct that table first."
        )
