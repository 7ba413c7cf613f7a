"""A division's places, whatever its format."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from tournament.core.formats import format_of, ranking
from tournament.core.formats.answers import Edge, Status
from tournament.core.formats.ranking import Group, Tally
from tournament.core.model import Division, Entrant, Seat


class Standing(NamedTuple):
    place: int
    entrant: Entrant
    tally: Tally
    seats: Mapping[int, Seat]
    """By the number of each round that they were in."""
    status: Status | None = None
    """At the next cut, by the results so far, whoever is checked in."""
    edge: Edge | None = None
    """What put this player ahead of the next, where their tokens are level."""

    @property
    def played(self) -> bool:
        scored = (seat.score is not None and not seat.absent for seat in self.seats.values())
        return self.tally.played or any(scored)


class Standings(NamedTuple):
    rows: tuple[Standing, ...]
    cut_line: int | None = None
    """How many rows stand above the line, where one line can show the cut."""


def standings(division: Division) -> Standings:
    format_ = format_of(division)
    tallies, status, seats = format_.tallies(), format_.statuses(), _seats(division)
    rows: list[Standing] = []
    for group in _stored_order(division) if division.finished else format_.order():
        place = len(rows) + 1
        for entrant in sorted((division.by_id[i] for i in group), key=lambda e: e.number):
            tally = tallies.get(entrant.id, Tally())
            rows.append(Standing(place, entrant, tally, seats[entrant.id], status.get(entrant.id)))
    for index, (row, below) in enumerate(pairwise(rows[:])):
        parted = row.place != below.place and below.played
        if parted and (edge := format_.edge(row.entrant.id, below.entrant.id, tallies)):
            rows[index] = row._replace(edge=edge)
    return Standings(tuple(rows), _cut_line(rows))


def _seats(division: Division) -> dict[int, dict[int, Seat]]:
    """By entrant, and then by round number."""
    seats: dict[int, dict[int, Seat]] = defaultdict(dict)
    for round_ in division.rounds:
        for table in round_.tables:
            for seat in table.seats:
                seats[seat.entrant_id][round_.number] = seat
        for entrant_id, out in round_.out.items():
            seats[entrant_id][round_.number] = Seat(entrant_id, 0, went_out=out.step)
        for entrant_id in round_.excused:
            seats[entrant_id][round_.number] = Seat(entrant_id, 0, absent=True)
    return seats


def _stored_order(division: Division) -> list[Group]:
    return ranking.ranked({e.id: (-e.place,) for e in division.entrants if e.place})


def _cut_line(rows: list[Standing]) -> int | None:
    line = max((index + 1 for index, row in enumerate(rows) if row.status), default=0)
    unbroken = all(row.status for row in rows[:line])
    return line if unbroken and 0 < line < len(rows) else None
