"""Typing overlaps play: the next step, the sheets and the expected finish, through the heats."""

from datetime import timedelta

import pytest

from tests.printing.events import NOW, pupils, seat, staged
from tournament.core.formats import format_of
from tournament.core.formats.agenda import likely_sheets, next_task
from tournament.core.model.timers import Timer
from tournament.core.planning.outlook import expected_finish
from tournament.printing.orders import sheets_for_next_step
from tournament.service.play import clocks

SHAPE = {"heats": 2, "qualifiers": 6, "minutes": 10, "final_minutes": 10}


def task(work, minutes=0):
    division = work.event.general
    return next_task(division, format_of(division).next_step(), NOW + timedelta(minutes=minutes))


def minutes_to_go(work, minutes=0):
    now = NOW + timedelta(minutes=minutes)
    return (expected_finish(work.event.general, now) - now) / timedelta(minutes=1)


def test_the_next_heat_is_seated_before_the_sheets_are_printed():
    with staged(pupils(84), **SHAPE) as work:
        whole = 10 + 5 + 10 + (5 + 4) + 10 + 5
        assert minutes_to_go(work) == whole
        seat(work)
        assert (task(work), minutes_to_go(work)) == ("seat-ahead", whole)
        seat(work)
        assert (task(work), minutes_to_go(work)) == ("start-clock", whole)
        first = sheets_for_next_step(work.event.general)[0]
        assert (first.document, first.round) == ("score-sheets", 1)
        clocks.start(work)
        assert (task(work, 4), minutes_to_go(work, 4)) == ("results", whole - 4)
        assert (task(work, 10), minutes_to_go(work, 10)) == ("start-clock", whole - 10)


@pytest.mark.parametrize(
    ("players", "chosen"),
    [(78, {}), (84, {"results_by": "phones"}), (84, {"heats": 1}), (84, {"heats_by": "class"})],
)
def test_nothing_is_seated_ahead_where_it_would_not_help(players, chosen):
    with staged(pupils(players), **SHAPE | chosen) as work:
        seat(work)
        assert task(work) == "start-clock"


@pytest.mark.parametrize(
    ("players", "minutes", "heats"),
    [(84, 5, [1]), (84, 15, [1]), (84, 25, [1, 2]), (78, 15, [1, 2, 3])],
)
def test_a_sheet_is_taken_to_be_from_a_heat_that_has_been_played(players, minutes, heats):
    now = NOW + timedelta(minutes=minutes)
    with staged(pupils(players), **SHAPE | {"heats": 3}) as work:
        for round_, start in zip(seat(work, heats=3).general.rounds, (0, 12), strict=False):
            if start < minutes:
                work.clocks.save(
                    Timer(round_), round_.clock.running(NOW + timedelta(minutes=start))
                )
        games = [game for game in work.event.tables() if game.table.number == 1]
    assert [game.round.number for game in likely_sheets(games, now)] == heats
