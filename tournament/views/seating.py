"""Who sits where."""

from collections.abc import Iterable
from typing import NamedTuple

from tournament.core.formats import format_of
from tournament.core.formats.agenda import queue_is_open
from tournament.core.model import Division, Entrant, Round, Seat, Table
from tournament.core.model.progress import active_round, awaited, in_play
from tournament.core.names import alphabetical
from tournament.wording.scores import seat_text


class Seated(NamedTuple):
    """One player at one table."""

    entrant: Entrant
    round: Round
    table: Table
    position: int
    """1 spins first."""

    @property
    def seat(self) -> Seat:
        return self.table.seats[self.position - 1]

    @property
    def score_text(self) -> str:
        return seat_text(self.seat, self.round) if self.table.recorded else ""


class Sitting(NamedTuple):
    """Tables that play at one time: a whole round, or one class's part of it."""

    round: Round
    class_name: str | None
    tables: list[Table]


def players_at(division: Division, round_: Round, table: Table) -> list[Seated]:
    return [
        Seated(division.by_id[seat.entrant_id], round_, table, position)
        for position, seat in enumerate(table.seats, start=1)
    ]


def sits_out(division: Division, round_: Round) -> Entrant | None:
    """Whoever waits for the final while this round is played."""
    return division.by_id[round_.bye] if round_.bye and not round_.stage.final else None


def byes_in(division: Division, round_: Round) -> list[Entrant]:
    """Those who go on in a bracket without playing this round, best first."""
    return [division.by_id[i] for i in round_.field if i not in round_.seats]


def sittings(rounds: Iterable[Round]) -> list[Sitting]:
    """Class by class, and within a class in the order of play."""
    found = [
        Sitting(round_, name, [table for table in round_.tables if table.class_name == name])
        for round_ in rounds
        for name in dict.fromkeys(table.class_name for table in round_.tables)
    ]
    return sorted(found, key=lambda sitting: alphabetical(sitting.class_name))


def tables_in_play(division: Division) -> list[tuple[Round, Table]]:
    """The tables to go to now. Classes that play apart may each be at a different round."""
    if queue_is_open(division):
        return in_play(division)
    first: dict[str | None, Round] = {}
    apart = [
        (round_, table)
        for round_ in (awaited(division) if format_of(division).in_classrooms else ())
        for table in round_.missing
        if first.setdefault(table.class_name, round_) is round_
    ]
    active = active_round(division)
    return apart or ([(active, table) for table in active.tables] if active else [])


def seat_in(round_: Round, entrant: Entrant) -> Seated | None:
    table = round_.table_of.get(entrant.id)
    return Seated(entrant, round_, table, table.line_up.index(entrant.id) + 1) if table else None


def seats_ahead(division: Division, entrant: Entrant) -> list[Seated]:
    """Where a player has still to play: first where they sit now, and then where next."""
    found = (seat_in(round_, entrant) for round_ in awaited(division))
    return [seated for seated in found if seated and not seated.table.recorded]
