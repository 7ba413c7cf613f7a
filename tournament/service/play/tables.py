"""Changing a draw by hand, and wishes for later draws."""

from collections.abc import Sequence

from tournament.core.errors import DreidelError
from tournament.core.formats import format_of
from tournament.core.formats.cautions import late_seat
from tournament.core.model import HEAT, OPEN, Division, Entrant, Round, Table
from tournament.core.model.progress import awaited, in_play
from tournament.core.model.settings import MAX_PLAYERS
from tournament.core.words import listed, whole_number
from tournament.service.play import last_standing
from tournament.service.unit_of_work import Done, UnitOfWork, use_case
from tournament.wording.brackets import fixed_text


@use_case
def move(work: UnitOfWork, shown: Entrant, table_number: int, round_id: int | None = None) -> Done:
    """Move a player, or seat a latecomer, in the given round or the latest."""
    entrant, division = work.player(shown)
    if entrant in work.event.unplaced:
        raise DreidelError(
            f"{entrant.label} is in no division. Edit them in the app to choose one."
        )
    # Open play has tables of several rounds in play, each with a number of its own.
    playing = {table: r for r, table in in_play(division) if r.stage is OPEN}
    hosts = (r.id for table, r in playing.items() if table.number == table_number)
    round_ = _round(division, round_id or next(hosts, None), entrant)
    _check_not_in_bracket(division, round_)
    # Tables come and go only in a heat that was named, so that a slip makes no table.
    freely = round_id is not None and round_.stage is HEAT
    target = round_.table(table_number)
    if target:
        _check_open(target)
    elif freely:
        whole_number(table_number, "The table", 1, MAX_PLAYERS, field="table")
    else:
        known = listed((table.number for table in round_.tables), joiner="or")
        raise DreidelError(f"{round_.name} has no table {table_number}. Choose {known}.")
    source = round_.table_of.get(entrant.id)
    if source := source or next((t for t in playing if entrant.id in t.line_up), None):
        _check_open(source)
        if source == target:
            raise DreidelError(f"{entrant.label} is already at table {table_number}.")
        if len(source.seats) == 2 and not freely:
            way = "Swap, or name the heat." if round_.stage is HEAT else "Swap instead."
            raise DreidelError(f"That would leave one player at table {source.number}. {way}")
        work.tables.unseat(source, entrant)
    elif round_.stage.keeps_stacks:
        last_standing.check_may_enter(work, round_, entrant)
        _check_entitled(division, round_, entrant)
    elif entrant.id not in round_.drawn:
        _check_entitled(division, round_, entrant)
    if target:
        work.tables.seat_last(target, entrant)
    else:
        class_name = entrant.class_name if format_of(division).plays_by_class else None
        work.tables.add(round_, class_name, [table_number], ((entrant.id,),))
    verb, preposition = ("Move", "to") if source else ("Seat", "at")
    notes = (
        f"{division.labels(table.line_up)} is alone at table {table.number}."
        for table in work.event.division(division.id).rounds[round_.number - 1].tables
        if table.lone
    )
    return Done(f"{verb} {entrant.label} {preposition} table {table_number}", tuple(notes))


@use_case
def seat_late(work: UnitOfWork, latecomers: Sequence[Entrant]) -> Done:
    """Give each the last seat at the smallest open table."""
    labels = []
    for shown in latecomers:
        entrant, division = work.player(shown)
        found = late_seat(division, entrant)
        if found is None:
            _check_not_in_bracket(division, division.latest)
            raise DreidelError(f"No table is open to {entrant.label}. They join the next heat.")
        labels.append(move(work, entrant, found[1].number, found[0].id).label)
    return Done("; ".join(labels))


@use_case
def swap(work: UnitOfWork, first: Entrant, second: Entrant, round_id: int | None = None) -> Done:
    one, division = work.player(first)
    other = work.event.current(second)
    round_ = _round(division, round_id, one)
    for entrant in (one, other):
        if entrant.id not in round_.seats:
            raise DreidelError(f"{entrant.label} has no seat in {round_.mention} to swap.")
        _check_open(round_.table_of[entrant.id])
    if round_.table_of[one.id] != round_.table_of[other.id]:
        _check_not_in_bracket(division, round_)
    work.tables.swap(round_, one, other)
    return Done(f"Swap {one.label} and {other.label}")


@use_case
def pin(work: UnitOfWork, shown: Entrant, table: int | str | None) -> Done:
    """Keep a player at one table in every draw from now on. None frees them."""
    entrant, _ = work.player(shown)
    if table is not None:
        table = whole_number(table, "The table", 1, MAX_PLAYERS, field="table")
    work.entrants.pin(entrant, table)
    return Done(f"Pin {entrant.label} to table {table}" if table else f"Unpin {entrant.label}")


@use_case
def pair(work: UnitOfWork, first: Entrant, second: Entrant, together: bool | None) -> Done:
    """Keep two players together or apart in every draw from now on. None frees them."""
    one, division = work.player(first)
    other = work.event.current(second)
    if one == other or other.division_id != division.id:
        raise DreidelError("Choose two different players of one division.")
    for old in division.pairs:
        if {old.first, old.second} == {one.id, other.id}:
            work.entrants.unpair(old)
    if together is None:
        return Done(f"Let {one.label} and {other.label} sit anywhere")
    work.entrants.pair(one, other, together=together)
    return Done(f"Keep {one.label} and {other.label} {'together' if together else 'apart'}")


def _round(division: Division, round_id: int | None, entrant: Entrant) -> Round:
    rounds = [round_ for round_ in division.rounds if round_id in (None, round_.id)]
    if not rounds:
        raise DreidelError("That round is not seated. Seat it first.")
    if round_id is None and format_of(division).open_ended:
        return next((r for r, t in in_play(division) if entrant.id in t.line_up), rounds[-1])
    if round_id is None and format_of(division).plays_by_class:
        # A class's own heat need not be the division's latest.
        own = [
            r
            for r in awaited(division)
            if any(t.class_name == entrant.class_name for t in r.missing)
        ]
        return (own or rounds)[-1]
    return rounds[-1]


def _check_entitled(division: Division, round_: Round, entrant: Entrant) -> None:
    if entrant not in division.ready_to_play:
        raise DreidelError(f"{entrant.label} is not checked in, or has no team. Mend that first.")
    if entrant.id not in format_of(division).entitled(round_):
        raise DreidelError(f"{entrant.label} has not qualified for a seat in {round_.mention}.")


def _check_not_in_bracket(division: Division, round_: Round | None) -> None:
    if round_ and round_.field:
        raise DreidelError(fixed_text(division))


def _check_open(table: Table) -> None:
    if not table.open:
        state = "has its result" if table.recorded else "has started spinning"
        raise DreidelError(f"Table {table.number} {state}, so its seats are fixed. Choose another.")
