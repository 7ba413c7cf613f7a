"""Counts that do not add up, late sheets, ties and corrections."""

from functools import partial

import pytest

from tests.evening import (
    begin,
    division,
    entrants,
    places,
    play_round,
    refused,
    save,
    save_all,
    seated,
    seating,
    step,
    table_of,
)
from tournament.cli.table_numbers import find_table
from tournament.core.scoring import Result
from tournament.service.files import undo
from tournament.service.people import players
from tournament.service.play import finishing, results, rounds

HEAT = {1: 20, 2: 12, 3: 6, 4: 2}
SWAPPED = HEAT | {2: 6, 3: 12}


@pytest.mark.parametrize(("pot", "difference"), [(0, "2 short"), (5, "3 too many")])
def test_a_wrong_sum_is_saved_only_with_a_reason_which_is_kept(file, pot, difference):
    begin(file, 2)
    rounds.seat(file)
    table, result = table_of(file, 1).table, Result((11, 7), pot)
    with refused(file, difference):
        results.record(file, table, result)
    with refused(file, "reason is empty"):
        results.record(file, table, result, reason=" ")
    results.record(file, table, result, reason=results.EATEN)
    assert table_of(file, 1).table.reason == "eaten or lost"


def test_a_score_is_needed_for_every_seat(file):
    begin(file, 3)
    rounds.seat(file)
    with refused(file, "3 seats, not 2"):
        results.record(file, table_of(file, 1).table, Result((15, 15)))


def test_a_heat_1_sheet_that_turns_up_after_heat_2_is_seated_must_name_its_round(file):
    begin(file, 4)
    rounds.seat(file)
    rounds.seat(file, ahead=True)
    with refused(file, "Heat 1 .* or Heat 2"):
        find_table(file.event(), 1, None, None)
    save(file, find_table(file.event(), 1, 1, None))
    assert find_table(file.event(), 1, None, None).round.name == "Heat 2"


@pytest.mark.parametrize(
    ("chosen", "stake"),
    [
        ({"heats": 0}, "for the title"),
        ({"heats": 1, "qualifiers": 0}, "for the title"),
        ({"heats": 1, "qualifiers": 1}, "for 1 place"),
        ({"heats": 0, "table_size": 2}, "for 1 place from table"),
    ],
)
def test_a_tie_at_one_table_is_raised_as_it_is_saved(file, chosen, stake):
    begin(file, 4, **chosen)
    rounds.seat(file)
    (note,) = save(file, table_of(file, 1), dict.fromkeys(HEAT, 10)).notes
    assert f"are tied {stake}" in note


def test_a_tie_that_a_later_heat_may_settle_is_not_raised(file):
    begin(file, 4, qualifiers=2)
    rounds.seat(file)
    assert save(file, table_of(file, 1), dict.fromkeys(HEAT, 10)).notes == ()


def test_one_table_spins_off_while_the_others_play(file):
    begin(file, 4, heats=0, table_size=2)
    rounds.seat(file)
    placed = table_of(file, 4)
    (rival,) = {placed.division.by_id[i].number for i in placed.table.line_up} - {4}
    save(file, placed, {4: 10, rival: 10})
    results.break_tie(file, entrants(file, 4, rival))
    save_all(file)
    rounds.seat(file)
    assert seated(file) & {4, rival} == {4}


def test_a_tie_for_one_place_needs_only_its_winner_and_the_rest_stay_level(file):
    begin(file, 5, heats=0)
    play_round(file, dict.fromkeys(range(1, 6), 10))
    results.break_tie(file, entrants(file, 4))
    finishing.finish(file)
    assert places(file) == {4: 1, 1: 2, 2: 2, 3: 2, 5: 2}


def test_a_tie_for_two_places_needs_two_names(file):
    begin(file, 5, heats=1, qualifiers=2)
    play_round(file, dict.fromkeys(range(1, 6), 10))
    with refused(file, "Name the 2 who won"):
        results.break_tie(file, entrants(file, 4))
    results.break_tie(file, entrants(file, 4, 2))
    rounds.seat(file)
    assert seated(file) == {2, 4}


def test_a_tie_that_decides_no_place_needs_its_whole_order(file):
    begin(file, 4, heats=0)
    play_round(file, {1: 40})
    with refused(file, "Name everyone"):
        results.break_tie(file, entrants(file, 4))


def test_the_order_of_going_out_can_be_typed_in(file):
    begin(file, 4, heats=0)
    play_round(file, {1: 40})
    assert places(file) == {1: 1, 2: 2, 3: 2, 4: 2}
    results.break_tie(file, entrants(file, 4, 2, 3))
    finishing.finish(file)
    assert places(file) == {1: 1, 4: 2, 2: 3, 3: 4}


def test_naming_the_one_who_stayed_settles_a_tie_for_the_title(file):
    begin(file, 3, heats=0)
    play_round(file, {1: 15, 2: 15})
    players.set_present(file, entrants(file, 1), False)
    with refused(file, "tied for the title"):
        finishing.finish(file)
    results.break_tie(file, entrants(file, 2))
    finishing.finish(file)
    assert places(file) == {2: 1, 1: 2, 3: 3}


@pytest.mark.parametrize(
    ("numbers", "cause"), [([1, 2], "no tie"), ([2, 2], "once"), ([], "once"), ([2, 9], "Nobody")]
)
def test_an_order_is_recorded_only_for_a_tie(file, numbers, cause):
    begin(file, 3)
    play_round(file, {1: 20, 2: 5, 3: 5})
    with refused(file, cause):
        results.break_tie(file, entrants(file, *numbers))


@pytest.fixture
def correct(file):
    """Seat a final of players 1 and 2, and give a way to correct the heat."""
    begin(file, 4, heats=1, qualifiers=2)
    play_round(file, HEAT)
    rounds.seat(file)
    return lambda scores, choice=None: save(file, table_of(file, 1, 1), scores, on_upset=choice)


def test_a_correction_says_whose_counts_changed(file, correct):
    third, fourth = (one.label for one in entrants(file, 3, 4))
    (note,) = correct(HEAT | {3: 2, 4: 6}).notes
    assert f"{third} from 6 to 2" in note
    assert f"{fourth} from 2 to 6" in note
    assert note.count(" from ") == 2
    assert correct(HEAT | {3: 2, 4: 6}).notes == ()


def test_a_correction_that_changes_no_qualifier_asks_nothing(file, correct):
    assert correct(HEAT | {3: 2, 4: 6}).label.startswith("Correct table 1 of Heat 1")
    assert places(file)[4] == 3


def test_a_correction_shows_who_would_come_in_and_go_out(file, correct):
    with refused(file, "come in: Talia Adler.*go out: Noam Adler") as refusal:
        correct(SWAPPED)
    assert refusal.value.can_reseat


@pytest.mark.parametrize(("choice", "final"), [("keep", {1, 2}), ("reseat", {1, 3})])
def test_the_final_is_kept_or_reseated_in_one_action(file, correct, choice, final):
    before = file.event()
    correct(SWAPPED, choice)
    assert seated(file) == final
    undo.undo(file)
    assert file.event() == before


def test_reseating_onto_a_tie_unseats_the_final_until_it_is_broken(file, correct):
    correct(HEAT | {2: 9, 3: 9}, "reseat")
    assert (len(division(file).rounds), step(file).action) == (1, "tie")


def test_a_played_final_is_never_dropped(file, correct):
    save_all(file, {2: 20})
    for choice in (None, "reseat"):
        with refused(file, "can only be kept"):
            correct(SWAPPED, choice)
    correct(SWAPPED, "keep")
    assert places(file) == {2: 1, 1: 2, 3: 3, 4: 4}


def test_a_correction_after_the_crowning_needs_reopening(file, correct):
    save_all(file, {2: 20})
    finishing.finish(file)
    with refused(file, "Reopen"):
        correct(SWAPPED, "keep")
    finishing.reopen(file)
    correct(SWAPPED, "keep")
    save(file, table_of(file, 1), {1: 20})
    finishing.finish(file)
    assert [honour.name for honour in file.event().honours] == ["Miriam Adler"]


@pytest.fixture
def knocked_out(file):
    """Two knock-out tables of four are played, and the final seated. Gives table 2, best first."""
    begin(file, 8, heats=0, table_size=4)
    play_round(file)
    rounds.seat(file)
    return sorted(seating(file, 1)[2])


@pytest.mark.parametrize("final_deserted", [False, True])
def test_correcting_a_knockout_offers_to_reseat_the_final(file, knocked_out, final_deserted):
    winners, losers = set(knocked_out[:2]), set(knocked_out[2:])
    expected = seated(file) - winners | losers
    if final_deserted:
        save_all(file, dict.fromkeys(seated(file)))
    reverse = partial(save, file, table_of(file, knocked_out[0], 1), {n: n for n in knocked_out})
    with refused(file, "changes who qualified for the final") as refusal:
        reverse()
    assert refusal.value.can_reseat
    reverse(on_upset="reseat")
    assert seated(file) == expected


def test_a_second_correction_names_those_who_are_really_seated(file, correct):
    correct(SWAPPED, "keep")
    with refused(file, "come in: Ari Adler.*go out: Noam Adler"):
        correct(HEAT | {2: 2, 4: 12})


@pytest.mark.parametrize(
    ("scoring", "result", "cause"),
    [
        ("tokens", Result((-5, 25)), "A count must be"),
        ("tokens", Result((15, 15), -10), "The pot must be"),
        ("tokens", Result((10.5, 9.5)), "A count must be"),
        ("tokens", Result((10**7, 0)), "A count must be"),
        ("tokens", Result((20, 0), 0, (1,)), "order of going out"),
        ("seconds", Result((-1, 500)), "A time"),
        ("seconds", Result((360_001, 500)), "A time"),
    ],
)
def test_an_impossible_result_is_refused_even_with_a_reason(file, scoring, result, cause):
    begin(file, 2, scoring=scoring)
    rounds.seat(file)
    with refused(file, cause):
        results.record(file, table_of(file, 1).table, result, reason="because")
