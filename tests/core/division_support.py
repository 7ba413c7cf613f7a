"""Divisions built from plain values. A player's id is their number."""

from dataclasses import replace

from tournament.core.model import (
    FINAL,
    HEAT,
    KNOCKOUT,
    Division,
    Entrant,
    Member,
    Round,
    Seat,
    Table,
    Tiebreak,
)
from tournament.core.model.settings import Settings
from tournament.core.model.years import Honour

ABSENT = "absent"


def player(number, name=None, **details):
    name = name or f"P{number}"
    return Entrant(number, number, 1, (Member(number, number, name, **details),), name)


def honour(person, tournament=1, *, place=1, division=None, scoring="tokens", entrant=None):
    entrant = entrant or 100 * tournament + person
    year = 5780 + tournament
    return Honour(
        tournament, year, division, scoring, entrant, person, f"P{person}", None, place, False
    )


def field(size, *, champion=None, classes="", **chosen):
    """`classes` has a letter for each player."""
    entrants = tuple(
        player(n, class_name=classes[n - 1 : n].strip() or None)._replace(defending=n == champion)
        for n in range(1, size + 1)
    )
    defenders = (honour(champion),) if champion else ()
    return Division(1, None, Settings.resolve(chosen), entrants, defenders=defenders)


def after(division, kind, *tables, bye=None):
    """One more round. A table is a list of players, or a dict of their scores.

    A score is a count, ABSENT, or (0, when they went out).
    """
    number = len(division.rounds) + 1
    stage = next(stage for stage in (HEAT, KNOCKOUT, FINAL) if stage.kind == kind)
    nth = sum(r.stage is stage for r in division.rounds) + 1
    built = tuple(
        Table(100 * number + n, n, _seats(table), division.by_id[next(iter(table))].class_name)
        for n, table in enumerate(tables, start=1)
    )
    clock = division.settings.new_clock(final=kind == "final")
    round_ = Round(number, number, stage, nth, division.settings, built, clock, bye)
    return replace(division, rounds=(*division.rounds, round_))


def _seats(table):
    if isinstance(table, list):
        return tuple(map(Seat, table))
    return tuple(_seat(number, score) for number, score in table.items())


def _seat(number, score):
    if score == ABSENT:
        return Seat(number, 0, absent=True)
    return Seat(number, 0, went_out=score[1]) if isinstance(score, tuple) else Seat(number, score)


def without(division, *gone):
    entrants = tuple(e._replace(present=e.id not in gone) for e in division.entrants)
    return replace(division, entrants=entrants)


def spun_off(division, *order, tied=None):
    tiebreak = Tiebreak(division.latest.id, frozenset(tied or order), order)
    return replace(division, tiebreaks=(*division.tiebreaks, tiebreak))
