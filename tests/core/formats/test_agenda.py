from dataclasses import replace
from datetime import UTC, datetime

import pytest

from tests.core.division_support import ABSENT, after, field, without
from tournament.core.formats import agenda, format_of
from tournament.core.history.titles import remedies

NOW = datetime(2026, 12, 6, 19, tzinfo=UTC)
SEATED = after(field(3), "heat", [1, 2, 3])
CUT = after(field(3, heats=1, qualifiers=2), "heat", {1: 15, 2: 10, 3: 5})


def started(division):
    round_ = replace(division.latest, clock=division.latest.clock.running(NOW))
    return replace(division, rounds=(*division.rounds[:-1], round_))


@pytest.mark.parametrize(
    ("task", "division"),
    [
        ("add-players", field(0)),
        ("check-in", without(field(3), 1, 2)),
        ("seat", field(3)),
        ("start-clock", SEATED),
        ("results", started(SEATED)),
        ("results", after(started(SEATED), "heat", [1, 2, 3])),
        ("call-roll", without(CUT, 1, 2, 3)),
        ("find-contenders", without(CUT, 2, 3)),
        ("unseat", after(CUT, "final", {1: ABSENT, 2: ABSENT})),
        ("tie", after(CUT, "final", {1: 10, 2: 10})),
        ("finish", after(CUT, "final", {1: 15, 2: 5})),
    ],
)
def test_the_next_task(task, division):
    assert agenda.next_task(division, format_of(division).next_step(), NOW) == task


def test_a_walkover_is_only_for_a_title_not_played_out():
    assert agenda.winner_by_walkover(without(CUT, 2, 3)).id == 1
    assert agenda.winner_by_walkover(without(after(CUT, "final", {1: 15, 2: 5}), 2, 3)) is None


def test_only_those_who_earned_a_place_are_missed():
    assert [entrant.id for entrant in agenda.qualifiers_away(without(CUT, 2, 3))] == [2]


def test_the_bye_is_offered_until_it_is_given():
    assert "give-bye" in remedies(without(field(4, champion=4), 4))
    assert "give-bye" not in remedies(without(field(4, champion=4, champion_bye=True), 4))
