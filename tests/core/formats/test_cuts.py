from dataclasses import replace

import pytest

from tests.core.division_support import ABSENT, after, field, honour, spun_off, without
from tournament.core.formats.rounds.corrections import find_upset
from tournament.core.formats.rounds.cuts import bye_holder, cut_after
from tournament.core.formats.rounds.steps import current_cut
from tournament.wording.rounds import stake_text

HEAT = {1: 20, 2: 15, 3: 10, 4: 8, 5: 5, 6: 2}


def going_on(division):
    return set(current_cut(division).going_on)


def heats(scores=HEAT, **chosen):
    return after(field(6, **{"heats": 1, "qualifiers": 3, **chosen}), "heat", scores)


def test_the_best_of_the_heats_go_on_and_the_next_are_reserves():
    assert current_cut(heats(qualifiers=2))[:3] == ((1, 2), (), (3, 4))


def test_a_qualifier_who_has_left_gives_way_to_the_next_in_line():
    assert going_on(without(heats(), 2)) == {1, 3, 4}


def test_nobody_qualifies_without_playing():
    assert going_on(heats({1: 20, 2: 0, 3: ABSENT})) == {1, 2}


def test_a_tie_across_the_cut_holds_those_places_back():
    cut = current_cut(heats(HEAT | {3: 5, 4: 5}))
    assert cut.going_on == (1, 2)
    assert [(tie.entrants, stake_text(tie.stake)) for tie in cut.ties] == [
        ((3, 4, 5), "for 1 place in the next round")
    ]


def test_a_tie_inside_the_cut_stops_nothing():
    assert current_cut(heats(HEAT | {2: 10})).ties == ()


def test_a_tie_goes_away_when_only_enough_of_them_stay():
    assert going_on(without(heats(HEAT | {3: 5, 4: 5}), 3, 4)) == {1, 2, 5}


def test_a_spin_off_also_orders_the_reserves():
    division = spun_off(heats(HEAT | {3: 5, 4: 5}), 5, 4, 3)
    assert going_on(division) == {1, 2, 5}
    assert going_on(without(division, 1)) == {2, 5, 4}


def test_each_class_sends_its_own_best_and_no_class_is_one_class():
    division = field(6, classes="AAB  B", heats=1, heats_by="class", qualifiers=1)
    assert going_on(after(division, "heat", HEAT)) == {1, 3, 4}


def knockout(*tables, **chosen):
    size = sum(map(len, tables))
    return after(field(size, heats=0, **chosen), "knockout", *tables)


def test_a_knock_out_table_never_sends_everyone():
    assert going_on(knockout({1: 9, 2: 8, 3: 7}, {4: 9, 5: 8})) == {1, 2, 4}


def test_an_absentee_does_not_go_on_from_a_knock_out():
    assert going_on(knockout({1: ABSENT, 2: ABSENT, 3: 10}, {4: ABSENT, 5: ABSENT})) == {3}


def test_a_knock_out_reserve_comes_from_the_same_table():
    division = knockout({1: 28, 2: 2, 3: 0}, {4: 15, 5: 14, 6: 1}, advance=1)
    assert going_on(without(division, 1)) == {2, 4}


def test_going_out_later_wins_a_knock_out_place():
    assert going_on(knockout({1: 30, 2: (0, 4), 3: (0, 7)}, {4: 11, 5: 9})) == {1, 3, 4}


@pytest.mark.parametrize(
    ("wildcards", "expected"), [(0, {1, 4}), (1, {1, 4, 5}), (2, {1, 4, 5, 6}), (9, {1, 4, 5, 6})]
)
def test_wildcards_are_the_best_counts_left_up_to_two_thirds(wildcards, expected):
    tables = {1: 25, 2: 4, 3: 1}, {4: 12, 5: 10, 6: 8}
    assert going_on(knockout(*tables, advance=1, wildcards=wildcards)) == expected


def test_a_tie_for_a_wildcard_spans_tables_and_ignores_who_lasted_longer():
    tables = {1: 30, 2: (0, 9), 3: ABSENT}, {4: 30, 5: (0, 2), 6: ABSENT}
    division = knockout(*tables, advance=1, wildcards=1)
    assert [tie.entrants for tie in current_cut(division).ties] == [(2, 5)]
    assert going_on(spun_off(division, 5, 2)) == {1, 4, 5}


def test_wildcards_wait_for_every_table():
    assert going_on(knockout({1: 25, 2: 4, 3: 1}, [4, 5, 6], advance=1, wildcards=2)) == {1}


@pytest.mark.parametrize(("champion", "others"), [(6, {1, 2}), (1, {2, 3})])
def test_the_bye_is_one_of_the_qualifying_places(champion, others):
    cut = current_cut(heats(champion=champion, champion_bye=True))
    assert (cut.bye, set(cut.going_on)) == (champion, others)


def test_the_bye_needs_no_heat():
    assert current_cut(heats({1: 12, 2: 10, 3: 8}, champion=6, champion_bye=True)).bye == 6


def test_the_bye_is_lost_by_leaving_by_a_knock_out_seat_or_by_sharing_the_title():
    division = heats(champion=6, champion_bye=True)
    assert bye_holder(division) == 6
    assert going_on(without(division, 6)) == {1, 2, 3}
    assert bye_holder(after(division, "knockout", [1, 6], [2, 3])) is None
    assert bye_holder(replace(division, defenders=(honour(6), honour(99)))) is None
    assert bye_holder(heats(champion=6)) is None


def upset(corrected, final, *, gone=(), bye=None, **chosen):
    old, new = (
        without(after(heats(scores, **chosen), "final", final, bye=bye), *gone)
        for scores in (HEAT, HEAT | corrected)
    )
    found = find_upset(old, new, new.rounds[0])
    return found and (found.coming_in, found.going_out, found.tied)


def test_a_correction_upsets_only_when_the_qualifiers_differ():
    assert upset({1: 15, 2: 20}, [1, 2, 3]) is None
    assert upset({3: 8, 4: 10}, [1, 2, 3]) == ((4,), (3,), ())
    assert upset({3: 9, 4: 9}, [1, 2, 3]) == ((), (), (3, 4))


def test_a_correction_that_agrees_with_the_seating_upsets_nothing():
    assert upset({3: 8, 4: 10}, [1, 2, 4]) is None


def test_a_correction_names_those_affected_after_everyone_has_gone_home():
    final = {1: 15, 2: 10, 6: 5}
    found = upset({2: 10, 3: 15}, final, gone=range(1, 7), bye=6, champion=6, champion_bye=True)
    assert found == ((3,), (2,), ())


def test_class_wildcards_are_the_best_of_the_rest_from_any_class():
    school = field(6, classes="AAABBB", heats=1, heats_by="class", qualifiers=1, class_wildcards=1)
    played = after(school, "heat", {1: 15, 2: 9, 3: 6}, {4: 16, 5: 14, 6: 0})
    cut = cut_after(played, None, played.by_id)
    assert (cut.going_on, cut.reserves) == ((1, 4, 5), (2,))
    assert cut_after(played, None, {1, 2, 3, 5, 6}).going_on == (1, 5, 2)
    level = after(school, "heat", {1: 15, 2: 9, 3: 6}, {4: 16, 5: 9, 6: 5})
    (tie,) = cut_after(level, None, level.by_id).ties
    assert (tie.entrants, stake_text(tie.stake)) == ((2, 5), "for 1 place as a wildcard")
