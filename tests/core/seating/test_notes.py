"""What a review says about tables, however they came about."""

from typing import Any

import pytest

from tests.core.seating.support import field, request_for
from tournament.core.seating import Player, Review, Tables, review
from tournament.wording.seating import quality_text, review_notes

TABLES = ((1, 2, 3), (4, 5, 6))
LEVI = frozenset({"Levi"})


def reviewed(*special: Player, tables: Tables = TABLES, **rest: Any) -> Review:
    players = {player.id: player for player in (*field(6), *special)}
    return review(request_for(list(players.values()), 3, numbers=(7, 8), **rest), tables)


def test_good_tables_have_no_notes() -> None:
    assert reviewed(Player(1, "Ada", LEVI, pin=7, seed=1)) == Review(repeats=0)


@pytest.mark.parametrize(
    ("history", "quality"),
    [
        ((((1, 4, 99),),), "Nobody meets twice."),
        ((((2, 1, 4),), ((1, 2),)), "1 pair meets again."),
        ((((3, 2, 1), (4, 98, 99)),), "3 pairs meet again."),
    ],
)
def test_quality_counts_pairs_who_have_met(history: tuple[Tables, ...], quality: str) -> None:
    assert quality_text(reviewed(history=history)) == quality


def test_repeats_do_not_count_after_the_heats() -> None:
    assert quality_text(reviewed(history=(TABLES,), heats_left=0)) == ""


def test_pins_that_are_not_met_are_named() -> None:
    assert review_notes(reviewed(Player(1, "Sam [/] Levi", pin=8), Player(4, "Dov", pin=2))) == (
        "Sam [/] Levi is pinned to table 8 but sits at table 7.",
        "Dov is pinned to table 2, which is not in this round, but sits at table 8.",
    )


def test_pairs_that_are_not_met_are_named() -> None:
    assert review_notes(reviewed(together=((1, 4), (2, 99)), apart=((5, 6), (1, 6)))) == (
        "P1 and P4 are marked together but sit at tables 7 and 8.",
        "P5 and P6 are marked apart but share table 8.",
    )


def test_only_the_best_seeds_are_owed_a_table_each() -> None:
    ada, ben = Player(1, "Ada", seed=2), Player(2, "Ben", seed=5)
    assert review_notes(reviewed(ada, ben)) == ("Ada and Ben are top seeds but share table 7.",)
    assert review_notes(reviewed(ada, ben, Player(4, "Dov", seed=3))) == ()


def test_the_top_seed_belongs_at_the_first_table_unless_pinned() -> None:
    dov = Player(4, "Dov", seed=1)
    assert review_notes(reviewed(dov)) == ("Dov is the top seed but sits at table 8, not 7.",)
    assert review_notes(reviewed(dov._replace(pin=8))) == ()


def test_relatives_at_one_table_are_named_unless_that_was_asked_for() -> None:
    ada, ben = Player(1, "Ada", LEVI), Player(2, "Ben", LEVI)
    assert review_notes(reviewed(ada, ben)) == ("In the Levi family, Ada and Ben share table 7.",)
    assert review_notes(reviewed(ada, ben, together=((2, 1),))) == ()
    assert review_notes(reviewed(ada._replace(pin=7), ben._replace(pin=7))) == ()


def test_a_family_larger_than_the_number_of_tables_is_explained() -> None:
    assert review_notes(reviewed(*(Player(id_, "Levi", LEVI) for id_ in (1, 2, 4)))) == (
        "The Levi family has 3 players for 2 tables, so some sit together.",
    )


def test_many_notes_on_one_rule_are_summed_up() -> None:
    notes = review_notes(reviewed(*(player._replace(pin=1) for player in field(6))))
    assert notes[2:] == ("4 more pinned players are not at their tables.",)


def test_tables_may_be_any_size_after_changes_by_hand() -> None:
    found = reviewed(Player(6, "Eli", pin=7), tables=((1, 2, 3, 4, 99), (5,)), apart=((1, 4),))
    assert review_notes(found) == ("P1 and P4 are marked apart but share table 7.",)
