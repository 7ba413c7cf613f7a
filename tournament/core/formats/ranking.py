"""Who is ahead after the heats and at one table. Chance, name and number never decide."""

from collections.abc import Container, Iterable, Mapping
from itertools import groupby
from typing import NamedTuple

from tournament.core.model import Division, Round, Seat, Table
from tournament.core.scoring import scoring_of

Group = tuple[int, ...]
"""Entrants who are level. A ranking is a list of groups, best first."""
Measures = tuple[float, ...]
"""Compared in order; more is better."""


class Tally(NamedTuple):
    """One entrant's heats. The fields are the measures, in their order of importance."""

    played: bool = False
    total: int = 0
    wins: int = 0
    best: int = 0


def ranked(measures: Mapping[int, Measures]) -> list[Group]:
    best_first = sorted(measures, key=measures.__getitem__, reverse=True)
    return [tuple(level) for _, level in groupby(best_first, key=measures.__getitem__)]


def settled(groups: Iterable[Group], division: Division, round_: Round) -> list[Group]:
    """Split each tie for which an order was recorded among exactly those players."""
    orders = {t.tied: t.order for t in division.tiebreaks if t.round_id == round_.id}
    result: list[Group] = []
    for group in groups:
        while order := orders.get(frozenset(group)):
            result += [(entrant_id,) for entrant_id in order]
            group = tuple(entrant_id for entrant_id in group if entrant_id not in order)
        if group:
            result.append(group)
    return result


def among(groups: Iterable[Group], wanted: Container[int]) -> list[Group]:
    kept = (tuple(entrant_id for entrant_id in group if entrant_id in wanted) for group in groups)
    return [group for group in kept if group]


def by_pool(
    groups: Iterable[Group], pools: Mapping[str | None, set[int]]
) -> dict[str | None, list[Group]]:
    """`among` for many pools at once, reading the ranking only once."""
    pool_of = {entrant_id: name for name, pool in pools.items() for entrant_id in pool}
    found: dict[str | None, list[Group]] = {name: [] for name in pools}
    for group in groups:
        parts: dict[str | None, list[int]] = {}
        for entrant_id in filter(pool_of.__contains__, group):
            parts.setdefault(pool_of[entrant_id], []).append(entrant_id)
        for name, part in parts.items():
            found[name].append(tuple(part))
    return found


def heat_tallies(division: Division) -> dict[int, Tally]:
    return tallies(division, division.heats)


def tallies(division: Division, rounds: Iterable[Round]) -> dict[int, Tally]:
    return table_tallies(division, (table for round_ in rounds for table in round_.tables))


def table_tallies(division: Division, tables: Iterable[Table]) -> dict[int, Tally]:
    found: dict[int, Tally] = {}
    scoring = scoring_of(division.settings)
    for table in (table for table in tables if table.recorded):
        top = max(seat.score or 0 for seat in table.seats)
        for seat in table.seats:
            played, total, wins, best = found.get(seat.entrant_id, Tally())
            score = seat.score or 0
            found[seat.entrant_id] = Tally(
                played=played or not seat.absent,
                total=scoring.add(total, score),
                wins=wins + (score == top and not seat.absent),
                best=max(best, score),
            )
    return found


def last_scored_heat(division: Division) -> Round | None:
    """The round that spin-offs over the heats belong to."""
    return next((heat for heat in reversed(division.heats) if heat.has_results), None)


def heat_ranking(division: Division, tallies: Mapping[int, Tally]) -> list[Group]:
    heat = last_scored_heat(division)
    return settled(ranked(tallies), division, heat) if heat else []


def seat_measures(seat: Seat) -> Measures:
    """Tokens; then, on zero, who went out later. One never seen to go out lasted longest."""
    lasted = float("inf") if seat.score or seat.went_out is None else seat.went_out
    return (not seat.absent, seat.score or 0, lasted)


def table_ranking(division: Division, round_: Round, table: Table) -> list[Group]:
    measures = {seat.entrant_id: seat_measures(seat) for seat in table.seats}
    return settled(ranked(measures), division, round_)


def who_played(table: Table) -> set[int]:
    return {seat.entrant_id for seat in table.seats if not seat.absent}
