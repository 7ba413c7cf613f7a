import pytest

from tournament.core.formats.rounds.shape import (
    advancing,
    bye_applies,
    fits_final,
    rounds_ahead,
    wildcard_places,
)
from tournament.core.model import FINAL, HEAT, KNOCKOUT
from tournament.core.model.settings import Settings
from tournament.core.seating.sizes import table_sizes


@pytest.mark.parametrize(
    ("players", "size", "sizes"),
    [(13, 6, [5, 4, 4]), (12, 6, [6, 6]), (7, 2, [3, 2, 2]), (4, 3, [2, 2]), (1, 6, [])],
)
def test_tables_are_few_even_and_never_of_one(players, size, sizes):
    assert table_sizes(players, size) == sizes


def test_somebody_always_leaves_a_knockout_table():
    assert [advancing(seats, 3) for seats in (6, 4, 3, 2, 1)] == [3, 3, 2, 1, 1]


def test_wildcards_stop_at_two_thirds():
    assert [wildcard_places(13, going_on, 3) for going_on in (3, 6, 9)] == [3, 2, 0]


def test_a_bye_needs_a_final_which_one_qualifier_a_class_makes():
    assert not bye_applies(Settings(champion_bye=True, qualifiers=1))
    assert bye_applies(Settings(champion_bye=True, qualifiers=1, heats_by="class"))


def test_a_bye_takes_one_of_the_finals_seats():
    assert fits_final(6, 6, bye=False)
    assert fits_final(3, 2, bye=False)
    assert fits_final(5, 6, bye=True)
    assert not fits_final(6, 6, bye=True)


@pytest.mark.parametrize(
    ("chosen", "players", "fields"),
    [
        ({}, 40, [40, 40, 6]),
        ({}, 4, [4, 4, 4]),
        ({}, 1, []),
        ({"qualifiers": 0}, 40, [40, 40]),
        ({"qualifiers": 1, "champion_bye": True}, 40, [40, 40]),
        ({"heats": 0}, 40, [40, 14, 6]),
        ({"heats": 0, "wildcards": 2}, 12, [12, 6]),
        ({"heats": 0, "champion_bye": True}, 19, [18, 6, 3]),
        ({"heats": 0, "table_size": 2}, 12, [12, 6, 3]),
    ],
)
def test_rounds_narrow_to_a_final(chosen, players, fields):
    assert [r.players for r in rounds_ahead(Settings.resolve(chosen), players)] == fields


def test_each_class_sends_its_own_qualifiers():
    chosen = {"heats": 1, "heats_by": "class", "qualifiers": 3, "final_minutes": 20}
    assert rounds_ahead(Settings.resolve(chosen), 96, classes=4) == (
        (HEAT, 96, 16, 15, 1),
        (KNOCKOUT, 12, 2, 15, 1),
        (FINAL, 4, 1, 20, 1),
    )
