"""A game of open play typed as it was played, whoever was seated for it, if anyone."""

from collections.abc import Sequence
from datetime import date

from tournament.core.errors import DreidelError
from tournament.core.formats.answers import Draw
from tournament.core.model import OPEN, Division, Entrant, Round, Table
from tournament.core.model.progress import in_play
from tournament.core.model.settings import MAX_PLAYERS
from tournament.core.scoring import Result
from tournament.core.words import whole_number
from tournament.service.play import results, rounds, sheets
from tournament.service.unit_of_work import Done, UnitOfWork, use_case


@use_case
def record(
    work: UnitOfWork,
    shown: Sequence[Entrant],
    table_number: int,
    result: Result,
    *,
    round_number: int | None = None,
    day: date | None = None,
    reason: str | None = None,
    on_upset: results.OnUpset | None = None,
) -> Done:
    """Save it at that round's table, or where one of them is playing, or else as a new round."""
    players = [work.event.current(entrant) for entrant in shown]
    sheets.check_line_up(players, result)
    whole_number(table_number, "The table", 1, MAX_PLAYERS, field="table")
    before = work.division_of(players)
    if found := _table_meant(before, players, table_number, round_number):
        round_, table = found
        if not table.recorded:
            rounds.check_free(before, [e for e in players if e.id not in table.line_up])
        for entrant in players:
            if (theirs := round_.table_of.get(entrant.id, table)) != table:
                raise DreidelError(
                    f"{entrant.label} played at table {theirs.number} in {round_.mention}. "
                    "Check the name, or correct that table first."
                )
        work.tables.clear(table)
        for entrant in players:
            work.tables.seat_last(table, entrant)
    else:
        rounds.check_free(before, players)
        work.rounds.add(before, Draw(len(before.rounds) + 1, OPEN, {}), redraws=0)
        round_ = work.event.division(before.id).rounds[-1]
        work.tables.add(round_, None, [table_number], (tuple(e.id for e in players),))
    table = work.event.division(before.id).rounds[round_.number - 1].table_of[players[0].id]
    placed = work.event.table(table.id)
    done = results.save(work, placed, result, before, reason=reason, on_upset=on_upset, day=day)
    return done._replace(tables=(table.id,))


def _table_meant(
    division: Division, players: Sequence[Entrant], number: int, round_number: int | None
) -> tuple[Round, Table] | None:
    if round_number is None:
        ids = {entrant.id for entrant in players}
        theirs = (
            (round_, table)
            for round_, table in in_play(division)
            if round_.stage is OPEN and table.number == number and ids.intersection(table.line_up)
        )
        return next(theirs, None)
    for round_ in division.rounds:
        if (
            round_.number == round_number
            and round_.stage is OPEN
            and (table := round_.table(number))
        ):
            return round_, table
    raise DreidelError(
        f"Open play has no table {number} in round {round_number}. "
        "Leave out the round for a game that was never seated."
    )
