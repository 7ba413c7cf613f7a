"""Whole brackets of every size, played out by lot."""

from dataclasses import replace
from random import Random

import pytest

from tournament.core.formats import format_of
from tournament.core.formats.standings import standings
from tournament.core.model import Division, Entrant, Member, Round, Seat, Table
from tournament.core.model.clock import Clock
from tournament.core.model.settings import Settings


def field_of(players):
    """Each player's id is their seed."""
    entrants = (
        Entrant(n, n, 1, (Member(n, n, f"P{n}"),), f"P{n}", seed=n) for n in range(1, players + 1)
    )
    return Division(1, None, Settings(format="bracket", heats=0), tuple(entrants))


def played_out(division, scores):
    """`scores` gives a pair's two scores, with None for an absence."""
    while draws := format_of(division).draws(ahead=False):
        (draw,) = draws
        players = [entrant.id for entrant in draw.pools[None]]
        tables = []
        for number, pair in enumerate(zip(players[::2], players[1::2], strict=True), start=1):
            seats = (Seat(i, n or 0, n is None) for i, n in zip(pair, scores(pair), strict=True))
            tables.append(Table(100 * draw.number + number, number, tuple(seats)))
        n = draw.number
        round_ = Round(
            n, n, draw.stage, n, division.settings, tuple(tables), Clock(None), field=draw.field
        )
        division = replace(division, rounds=(*division.rounds, round_))
    return division


@pytest.mark.parametrize("players", range(2, 41))
def test_the_best_have_the_byes_and_meet_last(players):
    start = field_of(players)
    end = played_out(start, lambda pair: [100 - seed for seed in pair])
    lines = next(2**n for n in range(7) if 2**n >= players)
    assert set(end.rounds[0].seats) == set(range(lines - players + 1, players + 1))
    for round_ in end.rounds:
        assert {sum(table.line_up) for table in round_.tables} == {lines + 1}
        lines //= 2
    assert [round_.stage.final for round_ in end.rounds].index(True) == len(end.rounds) - 1
    assert [row.entrant.id for row in standings(end).rows] == list(range(1, players + 1))
    foreseen = [(r.stage, r.tables) for r in format_of(start).planned_rounds()]
    assert foreseen == [(round_.stage, len(round_.tables)) for round_ in end.rounds]
    for done in range(len(end.rounds) + 1):
        to_come = format_of(replace(end, rounds=end.rounds[:done])).rounds_to_come()
        assert [(r.stage, r.tables) for r in to_come] == foreseen[done:]


@pytest.mark.parametrize("players", range(2, 41))
@pytest.mark.parametrize("absence", [0, 0.3])
def test_whoever_wins_nobody_is_redrawn_and_a_loser_is_out(players, absence):
    chance, start = Random(players), field_of(players)
    end = played_out(
        start,
        lambda _: [None if chance.random() < absence else n for n in chance.sample([1, 2], 2)],
    )
    lines = [side.entrant_id for m in format_of(start).tree().levels[0] for side in m.sides]
    lost_in, widths = {}, []
    for round_ in end.rounds:
        # Two can meet only where the smallest block of lines that holds both is played for.
        (width,) = {
            next(w for w in range(7) if len({lines.index(i) // 2**w for i in table.line_up}) == 1)
            for table in round_.tables
        }
        widths.append(width)
        assert lost_in.keys().isdisjoint(round_.seats)
        assert round_.stage.final == (2**width == len(lines))
        for table in round_.tables:
            assert round_.stage.final or set(table.line_up) != {1, 2}
            top = max(seat.score for seat in table.seats)
            lost_in |= {s.entrant_id: width for s in table.seats if s.absent or s.score < top}
    assert widths == sorted(set(widths))
    unbeaten = end.by_id.keys() - lost_in.keys()
    assert unbeaten == {format_of(end).next_step().champion} - {None}
    assert absence or len(unbeaten) == 1
    exits = [lost_in.get(row.entrant.id, 99) for row in standings(end).rows]
    assert len(exits) == players
    assert exits == sorted(exits, reverse=True)
