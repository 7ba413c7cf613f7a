"""In a bracket, whoever leaves gives their opponent the match."""

from collections.abc import Collection

from tournament.core.model import Division, Round, Table
from tournament.core.scoring import Result, round_scoring
from tournament.service.unit_of_work import UnitOfWork
from tournament.wording.brackets import walkover_text


def give(work: UnitOfWork, division_id: int) -> list[str]:
    """Enter the result of each open table that somebody has left."""
    division, notes = work.event.division(division_id), []
    round_ = _round_in_play(division)
    if round_ is None:
        return []
    scoring = round_scoring(round_)
    for table in (table for table in round_.tables if table.open):
        if gone := [i for i in table.line_up if not division.by_id[i].present]:
            scores = tuple(None if i in gone else scoring.walkover for i in table.line_up)
            work.tables.save_result(table, Result(scores), has_pot=scoring.has_pot)
            notes.append(walkover_text(division, table.line_up, gone))
    return notes


def follow_check_in(work: UnitOfWork, changed: Collection[int]) -> list[str]:
    """After these have come or gone. One who is back before the next round plays after all."""
    notes = []
    for division in work.event.divisions:
        round_ = _round_in_play(division)
        if round_ is None:
            continue
        for table in (t for t in round_.walkovers if _can_be_played(division, t, changed)):
            work.tables.clear_result(table)
            if all(division.by_id[i].present for i in table.line_up):
                names = division.labels(table.line_up)
                notes.append(f"No walkover after all: {names} play at table {table.number}.")
        notes += give(work, division.id)
    return notes


def _round_in_play(division: Division) -> Round | None:
    round_ = division.latest
    return round_ if round_ and round_.field and not division.finished else None


def _can_be_played(division: Division, table: Table, changed: Collection[int]) -> bool:
    """Whoever was given the match and has gone home since keeps it."""
    here = [seat for seat in table.seats if division.by_id[seat.entrant_id].present]
    back = any(seat.absent and seat.entrant_id in changed for seat in here)
    return back and all(seat.absent or seat in here for seat in table.seats)
