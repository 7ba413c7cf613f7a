"""Cuts and places as docs/formats.md states them, worked out apart from the program's own code.

It knows nothing of spin-offs, so it gives bounds: who must go on, and who may.
"""

from itertools import combinations
from typing import NamedTuple

from tournament.core.model import KNOCKOUT


class Bounds(NamedTuple):
    must: set
    may: set
    places: int


def heat_marks(division):
    """Played at all, total, tables won, best heat."""
    games = {}
    for table in (t for heat in division.heats for t in heat.tables if t.recorded):
        top = max(seat.score for seat in table.seats)
        for seat in table.seats:
            games.setdefault(seat.entrant_id, [])
            if not seat.absent:
                games[seat.entrant_id].append((seat.score, seat.score == top))
    marks = {}
    for who, played in games.items():
        scores = [score for score, _ in played] or [0]
        total = max(scores) if division.settings.scoring == "seconds" else sum(scores)
        marks[who] = (bool(played), total, sum(won for _, won in played), max(scores))
    return marks


def table_mark(seat):
    still_in = seat.score or seat.went_out is None
    return not seat.absent, seat.score, float("inf") if still_in else seat.went_out


def best(marks, places):
    return Bounds(
        {who for who, mark in marks.items() if sum(m >= mark for m in marks.values()) <= places},
        {who for who, mark in marks.items() if sum(m > mark for m in marks.values()) < places},
        min(places, len(marks)),
    )


def together(parts):
    return Bounds(
        set().union(*(part.must for part in parts)),
        set().union(*(part.may for part in parts)),
        sum(part.places for part in parts),
    )


def cut(division, round_, here):
    """After a round that has all its results, in a division with no bye."""
    if round_.stage is KNOCKOUT:
        return _knockout_cut(round_, here)
    pools = {}
    for who, mark in heat_marks(division).items():
        if mark[0] and who in here:
            by_class = division.settings.heats_by == "class"
            pools.setdefault(division.by_id[who].class_name if by_class else None, {})[who] = mark
    settings = division.settings
    direct = together([best(pool, settings.qualifiers) for pool in pools.values()])
    extra = settings.class_wildcards if settings.heats_by == "class" and settings.qualifiers else 0
    return _with_wildcards(direct, {who: m for p in pools.values() for who, m in p.items()}, extra)


def _knockout_cut(round_, here):
    seats = {who: seat for who, seat in round_.seats.items() if who in here and not seat.absent}
    direct = together(
        [
            best(
                {who: table_mark(seats[who]) for who in table.line_up if who in seats},
                min(round_.settings.advance, len(table.seats) - 1),
            )
            for table in round_.tables
        ]
    )
    extra = max(0, min(round_.settings.wildcards, 2 * len(round_.seats) // 3 - direct.places))
    return _with_wildcards(direct, {who: seat.score for who, seat in seats.items()}, extra)


def _with_wildcards(direct, marks, extra):
    if direct.must != direct.may:  # The wildcards depend on how a tie is settled.
        places = min(direct.places + extra, len(marks))
        return Bounds(direct.must, set(marks) if extra else direct.may, places)
    rest = {who: mark for who, mark in marks.items() if who not in direct.must}
    return together([direct, best(rest, extra)])


def check_places(division, places, earned):
    """`earned` have a place in a round that is not yet seated."""
    heats = heat_marks(division)
    marks = {who: (0, who in earned, 0, mark) for who, mark in heats.items()}
    for stage, round_ in enumerate(division.past_heats, start=1):
        for who, seat in round_.seats.items():
            if round_.stage.final:
                marks[who] = (stage, *table_mark(seat))
            else:
                tokens = -1 if seat.absent else seat.score
                marks[who] = (stage, who in earned, tokens, heats.get(who, ()))
    assert places.keys() == marks.keys()
    spun_off = {who for tiebreak in division.tiebreaks for who in tiebreak.tied}
    for one, other in combinations(sorted(marks, key=marks.get, reverse=True), 2):
        if marks[one] > marks[other]:
            assert places[one] < places[other]
        elif not spun_off & {one, other}:
            assert places[one] == places[other]
