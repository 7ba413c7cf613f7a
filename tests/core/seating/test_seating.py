"""Pins, pairs, seeds, families, standing and the order of spinning."""

import os
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable
from typing import Any

import pytest

from tests.core.seating.support import field, play, request_for, table_of
from tournament.core.seating import Player, Tables, draw, review
from tournament.wording.seating import review_notes

SEEDS = [str(seed) for seed in range(8)]


def players_with(count: int, **details: dict[int, Any]) -> list[Player]:
    """As in `players_with(12, pin={3: 1})`, where player 3 is pinned to table 1."""
    return [
        player._replace(
            **{key: by_id[player.id] for key, by_id in details.items() if player.id in by_id}
        )
        for player in field(count)
    ]


def family(name: str, members: Iterable[int]) -> dict[int, frozenset[str]]:
    return dict.fromkeys(members, frozenset({name}))


def seat(players: list[Player], table_size: int, seed: str = "0", **rest: Any) -> Tables:
    return draw(request_for(players, table_size, random_seed=seed, **rest)).tables


def test_tables_are_as_few_as_allowed_with_the_larger_first() -> None:
    assert [len(table) for table in seat(field(23), 5, heats_left=3)] == [5, 5, 5, 4, 4]
    assert [len(table) for table in seat(field(7), 2)] == [3, 2, 2]


def test_pins_name_table_numbers_and_hold_in_every_heat() -> None:
    players = players_with(15, pin={1: 9, 2: 9, 3: 4})
    for heat in play([players] * 3, 5, numbers=(4, 7, 9)):
        assert [table_of(heat)[player] for player in (1, 2, 3)] == [3, 3, 1]


def test_the_larger_table_goes_where_the_pins_need_it() -> None:
    tables = seat(players_with(10, pin=dict.fromkeys((1, 2, 3, 4), 3)), 4)
    assert sorted(tables[2]) == [1, 2, 3, 4]


def test_two_pins_too_many_fill_the_table_and_get_a_note_each() -> None:
    request = request_for(players_with(12, pin=dict.fromkeys(range(1, 7), 2)), 4)
    tables = draw(request).tables
    assert max(tables[1]) <= 6
    assert len(review_notes(review(request, tables))) == 2


@pytest.mark.parametrize("seed", SEEDS)
def test_parties_are_packed_so_that_all_stay_together(seed: str) -> None:
    together = ((1, 2), (2, 3), (4, 5), (5, 6), (7, 8), (9, 10), (11, 12))
    tables = seat(field(12), 6, seed, together=together)
    assert sorted(map(sorted, tables)) == [[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12]]


def test_pairs_may_name_people_who_are_not_playing() -> None:
    at = table_of(seat(field(8), 4, together=((1, 99), (1, 2)), apart=((98, 3), (1, 3))))
    assert at[1] == at[2] != at[3]


def test_together_outranks_seeds_and_family() -> None:
    players = players_with(12, seed={1: 1, 2: 2}, families=family("Levi", (1, 2, 3)))
    at = table_of(seat(players, 4, together=((1, 2),)))
    assert at[1] == at[2] == 1 != at[3]


@pytest.mark.parametrize("heats_left", [0, 1, 3])
def test_the_best_seeds_present_take_the_tables_in_order(heats_left: int) -> None:
    players = players_with(20, seed={7: 2, 3: 5, 18: 6, 1: 7, 2: 8, 4: 9, 5: 10, 6: 11})
    at = table_of(seat(players, 5, heats_left=heats_left))
    assert [at[player] for player in (7, 3, 18, 1)] == [1, 2, 3, 4]
    assert sorted(at[player] for player in (2, 4, 5, 6)) == [1, 2, 3, 4]


def test_a_pinned_seed_displaces_only_the_seed_of_that_table() -> None:
    at = table_of(seat(players_with(12, seed={1: 1, 2: 2, 3: 3}, pin={1: 3}), 4))
    assert [at[1], at[2], at[3]] == [3, 2, 1]


def test_a_family_larger_than_the_number_of_tables_is_spread_evenly() -> None:
    for heat in play([players_with(15, families=family("Levi", range(1, 8)))] * 2, 5):
        assert sorted(sum(player < 8 for player in table) for table in heat) == [2, 2, 3]


def test_a_team_is_kept_from_each_of_its_families() -> None:
    families = {1: frozenset({"Adler", "Levi"})} | family("Adler", [2]) | family("Levi", [3])
    for heat in play([players_with(4, families=families)] * 3, 2):
        assert table_of(heat)[1] == table_of(heat)[4]


def test_knock_out_tables_follow_the_standing_snake_wise() -> None:
    tables = seat(field(10), 4, heats_left=0, standing=(99, *range(1, 11)))
    assert [sorted(table) for table in tables] == [[1, 6, 7], [2, 5, 8], [3, 4, 9, 10]]


@pytest.mark.parametrize("seed", SEEDS)
def test_in_a_knock_out_the_lower_ranked_relative_moves_one_table_along(seed: str) -> None:
    players = players_with(12, families=family("Levi", (1, 6)))
    tables = seat(players, 4, seed, heats_left=0, standing=tuple(range(1, 13)))
    assert [sorted(table) for table in tables] == [[1, 5, 7, 12], [2, 6, 8, 11], [3, 4, 9, 10]]


@pytest.mark.parametrize("heats_left", [0, 1, 2])
def test_neither_seed_nor_standing_decides_who_spins_first(heats_left: int) -> None:
    players = players_with(4, seed={1: 1})
    firsts = Counter(
        seat(players, 4, str(seed), heats_left=heats_left, standing=(1, 2, 3, 4))[0][0]
        for seed in range(200)
    )
    assert all(30 <= firsts[player.id] <= 70 for player in players)


def test_the_lowest_known_age_spins_first_in_every_heat() -> None:
    players = players_with(5, age={2: 40, 4: 6, 5: 9})
    assert [heat[0][0] for heat in play([players] * 3, 6, youngest_first=True)] == [4, 4, 4]


def test_with_no_ages_known_first_spins_are_still_shared() -> None:
    heats = play([field(4)] * 4, 4, youngest_first=True)
    assert sorted(heat[0][0] for heat in heats) == [1, 2, 3, 4]


@pytest.mark.parametrize("seed", SEEDS)
def test_whoever_spun_last_does_not_spin_last_again(seed: str) -> None:
    (first,), (second,) = play([field(5)] * 2, 5, seed)
    assert first[-1] != second[-1]


def test_a_request_gives_the_same_draw_in_any_process() -> None:
    script = """
from tests.core.seating.support import field, play
players = [p._replace(families=frozenset({f"a{p.id % 9}", f"b{p.id % 11}"})) for p in field(30)]
print(play([players] * 2, 5))
"""
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script],
            env=os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": os.pathsep.join(sys.path)},
        )
        for hash_seed in "12"
    }
    assert len(outputs) == 1
