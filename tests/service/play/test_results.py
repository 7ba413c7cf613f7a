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
from tournament.core.scoring.base import Result
from tournament.service.files import undo
from tournament.service.people import players
from tournament.service.play import results, rounds

HEAT = {1: 20, 2: 12, 3: 6, 4: 2}
SWAPPED = HEAT | {2: 6, 3: 12}


@pytest.mark.parametrize(("pot", "difference"), [(0, "2 short"), (5, "3 too many")])
def test_a_wrong_sum_is_saved_only_with_a_reason_which_is_kept(desk, pot, difference):
    begin(desk, 2)
    rounds.seat(desk)
    table, result = table_of(desk, 1).table, Result((11, 7), pot)
    with refused(desk, difference):
        results.record(desk, table, result)
    with refused(desk, "reason is empty"):
        results.record(desk, table, result, reason=" ")
    results.record(desk, table, result, reason=results.EATEN)
    assert table_of(desk, 1).table.reason == "eaten or lost"


def test_a_score_is_needed_for_every_seat(desk):
    begin(desk, 3)
    rounds.seat(desk)
    with refused(desk, "3 seats, not 2"):
        results.record(desk, table_of(desk, 1).table, Result((15, 15)))


def test_a_heat_1_sheet_that_turns_up_after_heat_2_is_seated_must_name_its_round(desk):
    begin(desk, 4)
    rounds.seat(desk)
    rounds.seat(desk, ahead=True)
    with refused(desk, "Heat 1 .* or Heat 2"):
        find_table(desk.event(), 1, None, None)
    save(desk, find_table(desk.event(), 1, 1, None))
    assert find_table(desk.event(), 1, None, None).round.name == "Heat 2"


@pytest.mark.parametrize(
    ("chosen", "stake"),
    [
        ({"heats": 0}, "for the title"),
        ({"heats": 1, "qualifiers": 0}, "for the title"),
        ({"heats": 1, "qualifiers": 1}, "for 1 place"),
        ({"heats": 0, "table_size": 2}, "for 1 place from table"),
    ],
)
def test_a_tie_at_one_table_is_raised_as_it_is_saved(desk, chosen, stake):
    begin(desk, 4, **chosen)
    rounds.seat(desk)
    (note,) = save(desk, table_of(desk, 1), dict.fromkeys(HEAT, 10)).notes
    assert f"are tied {stake}" in note


def test_a_tie_that_a_later_heat_may_settle_is_not_raised(desk):
    begin(desk, 4, qualifiers=2)
    rounds.seat(desk)
    assert save(desk, table_of(desk, 1), dict.fromkeys(HEAT, 10)).notes == ()


def test_one_table_spins_off_while_the_others_play(desk):
    begin(desk, 4, heats=0, table_size=2)
    rounds.seat(desk)
    placed = table_of(desk, 4)
    (rival,) = {placed.division.by_id[i].number for i in placed.table.line_up} - {4}
    save(desk, placed, {4: 10, rival: 10})
    results.break_tie(desk, entrants(desk, 4, rival))
    save_all(desk)
    rounds.seat(desk)
    assert seated(desk) & {4, rival} == {4}


def test_the_order_of_going_out_can_be_typed_in(desk):
    begin(desk, 4, heats=0)
    play_round(desk, {1: 40})
    assert places(desk) == {1: 1, 2: 2, 3: 2, 4: 2}
    results.break_tie(desk, entrants(desk, 4, 2, 3))
    rounds.finish(desk)
    assert places(desk) == {1: 1, 4: 2, 2: 3, 3: 4}


def test_naming_the_one_who_stayed_settles_a_tie_for_the_title(desk):
    begin(desk, 3, heats=0)
    play_round(desk, {1: 15, 2: 15})
    players.set_present(desk, entrants(desk, 1), False)
    with refused(desk, "tied for the title"):
        rounds.finish(desk)
    results.break_tie(desk, entrants(desk, 2))
    rounds.finish(desk)
    assert places(desk) == {2: 1, 1: 2, 3: 3}


@pytest.mark.parametrize(
    ("numbers", "cause"), [([1, 2], "no tie"), ([2, 2], "once"), ([], "once"), ([2, 9], "Nobody")]
)
def test_an_order_is_recorded_only_for_a_tie(desk, numbers, cause):
    begin(desk, 3)
    play_round(desk, {1: 20, 2: 5, 3: 5})
    with refused(desk, cause):
        results.break_tie(desk, entrants(desk, *numbers))


@pytest.fixture
def correct(desk):
    """Seat a final of players 1 and 2, and give a way to correct the heat."""
    begin(desk, 4, heats=1, qualifiers=2)
    play_round(desk, HEAT)
    rounds.seat(desk)
    return lambda scores, choice=None: save(desk, table_of(desk, 1, 1), scores, on_upset=choice)


def test_a_correction_that_changes_no_qualifier_asks_nothing(desk, correct):
    assert correct(HEAT | {3: 2, 4: 6}).label.startswith("Correct table 1 of Heat 1")
    assert places(desk)[4] == 3


def test_a_correction_shows_who_would_come_in_and_go_out(desk, correct):
    with refused(desk, "come in: Talia Adler.*go out: Noam Adler") as refusal:
        correct(SWAPPED)
    assert refusal.value.can_reseat


@pytest.mark.parametrize(("choice", "final"), [("keep", {1, 2}), ("reseat", {1, 3})])
def test_the_final_is_kept_or_reseated_in_one_action(desk, correct, choice, final):
    before = desk.event()
    correct(SWAPPED, choice)
    assert seated(desk) == final
    undo.undo(desk)
    assert desk.event() == before


def test_reseating_onto_a_tie_unseats_the_final_until_it_is_broken(desk, correct):
    correct(HEAT | {2: 9, 3: 9}, "reseat")
    assert (len(division(desk).rounds), step(desk).action) == (1, "tie")


def test_a_played_final_is_never_dropped(desk, correct):
    save_all(desk, {2: 20})
    for choice in (None, "reseat"):
        with refused(desk, "can only be kept"):
            correct(SWAPPED, choice)
    correct(SWAPPED, "keep")
    assert places(desk) == {2: 1, 1: 2, 3: 3, 4: 4}


def test_a_correction_after_the_crowning_needs_reopening(desk, correct):
    save_all(desk, {2: 20})
    rounds.finish(desk)
    with refused(desk, "Reopen"):
        correct(SWAPPED, "keep")
    rounds.reopen(desk)
    correct(SWAPPED, "keep")
    save(desk, table_of(desk, 1), {1: 20})
    rounds.finish(desk)
    assert [honour.name for honour in desk.event().honours] == ["Miriam Adler"]


@pytest.fixture
def knocked_out(desk):
    """Two knock-out tables of four are played, and the final seated. Gives table 2, best first."""
    begin(desk, 8, heats=0, table_size=4)
    play_round(desk)
    rounds.seat(desk)
    return sorted(seating(desk, 1)[2])


@pytest.mark.parametrize("final_deserted", [False, True])
def test_correcting_a_knockout_offers_to_reseat_the_final(desk, knocked_out, final_deserted):
    winners, losers = set(knocked_out[:2]), set(knocked_out[2:])
    expected = seated(desk) - winners | losers
    if final_deserted:
        save_all(desk, dict.fromkeys(seated(desk)))
    reverse = partial(save, desk, table_of(desk, knocked_out[0], 1), {n: n for n in knocked_out})
    with refused(desk, "changes who qualified for Final") as refusal:
        reverse()
    assert refusal.value.can_reseat
    reverse(on_upset="reseat")
    assert seated(desk) == expected


def test_a_second_correction_names_those_who_are_really_seated(desk, correct):
    correct(SWAPPED, "keep")
    with refused(desk, "come in: Ari Adler.*go out: Noam Adler"):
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
def test_an_impossible_result_is_refused_even_with_a_reason(desk, scoring, result, cause):
    begin(desk, 2, scoring=scoring)
    rounds.seat(desk)
    with refused(desk, cause):
        results.record(desk, table_of(desk, 1).table, result, reason="because")
