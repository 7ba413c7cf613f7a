"""Repeat meetings and first spins over several heats."""

from dataclasses import replace

import pytest

from tests.benchmarks.seating import CASES
from tests.core.seating.support import field, first_spin_gap, meetings, play, repeats, request_for
from tournament.core.seating import Tables, draw


@pytest.mark.parametrize(("players", "table_size", "count", "least"), CASES)
def test_repeats_are_the_fewest_possible(
    players: int, table_size: int, count: int, least: int
) -> None:
    heats = play([field(players)] * count, table_size)
    assert repeats(heats) == least
    assert max(meetings(heats).values()) <= 2
    assert first_spin_gap(heats) <= 1


@pytest.mark.parametrize(
    ("players", "table_size", "count"), [(24, 5, 6), (12, 2, 11), (47, 7, 7), (81, 9, 10)]
)
def test_other_tight_fields_have_no_repeats(players: int, table_size: int, count: int) -> None:
    assert repeats(play([field(players)] * count, table_size)) == 0


def test_seeds_and_siblings_cost_a_tight_field_no_repeats() -> None:
    players = [
        p._replace(families=frozenset({str(p.id // 2)}), seed=p.id if p.id % 5 == 0 else None)
        for p in field(32)
    ]
    heats = play([players] * 6, 4)
    assert repeats(heats) == 0
    assert not any(a // 2 == b // 2 for a, b in meetings(heats))


@pytest.mark.parametrize("counts", [(25, 25, 24, 24, 24), (23, 25, 25, 25), (40, 46, 33, 41)])
def test_people_may_come_and_go_without_repeats(counts: tuple[int, ...]) -> None:
    heats = play([field(count) for count in counts], 5)
    assert [sum(map(len, heat)) for heat in heats] == list(counts)
    assert repeats(heats) == 0


def test_a_pin_added_between_heats_costs_no_repeats() -> None:
    pinned = [player._replace(pin=4) if player.id == 1 else player for player in field(25)]
    heats = play([field(25)] * 3 + [pinned] * 3, 5)
    assert repeats(heats) == 0
    assert all(1 in heat[3] for heat in heats[3:])


def test_two_second_meetings_are_preferred_to_one_third() -> None:
    history = (((1, 2),), ((1, 2),), ((1, 3), (2, 4)), ((1, 4), (2, 3)))
    tables = draw(request_for(field(4), 2, history=history)).tables
    assert {1, 2} not in map(set, tables)


@pytest.mark.parametrize(("players", "table_size"), [(60, 6), (400, 2)])
def test_first_spins_stay_even_when_heats_are_added_one_at_a_time(
    players: int, table_size: int
) -> None:
    heats: tuple[Tables, ...] = ()
    for heat in range(table_size):
        request = request_for(field(players), table_size, history=heats, random_seed=str(heat))
        heats += (draw(request).tables,)
    assert first_spin_gap(heats) == 0


def test_drawing_again_differs_and_is_as_good_as_the_plan() -> None:
    first = draw(request_for(field(25), 5, heats_left=6))
    second = request_for(field(25), 5, history=(first.tables,), heats_left=5, plan=first.plan)
    again = [draw(replace(second, random_seed=str(seed))) for seed in range(4)]
    assert len({frozenset(map(frozenset, drawn.tables)) for drawn in again}) == 4
    assert all(repeats([first.tables, drawn.tables, *drawn.plan]) == 0 for drawn in again)


@pytest.mark.parametrize("heats_left", [1, 5])
def test_a_plan_survives_a_change_of_table_size_and_of_heats(heats_left: int) -> None:
    first = draw(request_for(field(30), 6, heats_left=3))
    request = request_for(
        field(30), 3, history=(first.tables,), heats_left=heats_left, plan=first.plan
    )
    drawn = draw(request)
    assert len(drawn.plan) == heats_left - 1
    assert {len(table) for heat in (drawn.tables, *drawn.plan) for table in heat} == {3}
    assert repeats([first.tables, drawn.tables, *drawn.plan]) == 0
