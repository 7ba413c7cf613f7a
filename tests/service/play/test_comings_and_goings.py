"""Latecomers, leavers and slips at the check-in desk."""

import pytest

from tests.evening import (
    begin,
    division,
    entrant,
    entrants,
    next_in_words,
    places,
    play_out,
    play_round,
    refused,
    save,
    save_all,
    seated,
    seating,
    step,
    table_of,
)
from tournament.core.formats.cautions import cautions
from tournament.core.history.titles import defence
from tournament.service.people import champions, players
from tournament.service.people.registration import Details
from tournament.service.play import finishing, results, rounds, tables
from tournament.service.setup.settings import change_settings


def walk_in(file, name):
    return players.add(file, Details(name)).numbers[0]


def test_only_those_checked_in_get_a_seat(file):
    begin(file, 4)
    players.set_present(file, entrants(file, 2), False)
    rounds.seat(file)
    assert seated(file) == {1, 3, 4}


def test_one_player_cannot_be_seated(file):
    begin(file, 1)
    with refused(file, "needs two players"):
        rounds.seat(file)


def test_latecomers_take_the_last_seat_at_the_smallest_table_though_all_are_full(file):
    begin(file, 12)
    rounds.seat(file)
    before = seating(file)
    late = [walk_in(file, "Late One"), walk_in(file, "Late Two")]
    assert [c.topic for c in cautions(file.event(), division(file))] == ["unseated"]
    tables.seat_late(file, entrants(file, *late))
    assert seating(file) == {1: [*before[1], 13], 2: [*before[2], 14]}
    save(file, table_of(file, 13), {13: 70}, reason=None)
    assert places(file)[13] == 1


def test_a_latecomer_who_finds_every_table_finished_joins_the_next_heat(file):
    begin(file, 4)
    play_round(file)
    with refused(file, "empty"):
        walk_in(file, " ")
    walk_in(file, "Late One")
    with refused(file, "next heat"):
        tables.seat_late(file, entrants(file, 5))
    rounds.seat(file)
    assert 5 in seated(file)


def test_a_latecomer_cannot_walk_into_the_final(file):
    begin(file, 4, heats=1)
    play_round(file)
    rounds.seat(file)
    walk_in(file, "Late One")
    with refused(file, "not qualified"):
        tables.move(file, entrant(file, 5), 1)


def test_a_champion_who_comes_late_can_be_given_the_bye(file):
    champions.add(file, [("2025", "Late Champion")])
    begin(file, 5, heats=1, qualifiers=3)
    play_round(file)
    walk_in(file, "Late Champion")
    assert defence(division(file)) == "late"
    change_settings(file, {"champion_bye": True})
    rounds.seat(file)
    assert seated(file) == {1, 2, 6}


def test_the_bye_sits_out_the_knock_outs_and_joins_the_final(file):
    champions.add(file, [("2025", "Devorah Adler")])
    begin(file, 8, heats=0, table_size=3, advance=1, champion_bye=True)
    play_out(file)
    assert [r.stage.kind for r in division(file).rounds] == ["knockout", "knockout", "final"]
    assert [8 in seated(file, number) for number in (1, 2, 3)] == [False, False, True]


def test_a_child_who_is_seated_and_never_plays_is_given_no_tokens(file):
    begin(file, 3, heats=1)
    rounds.seat(file)
    players.set_present(file, entrants(file, 1), False)
    assert seated(file) == {1, 2, 3}
    save(file, table_of(file, 1), {1: None, 2: 20}, reason=None)
    assert places(file) == {2: 1, 3: 2, 1: 3}


def test_a_whole_table_may_leave(file):
    begin(file, 8, heats=0, table_size=4)
    rounds.seat(file)
    gone, stayed = seating(file).values()
    assert "nobody played" in save(file, table_of(file, gone[0]), dict.fromkeys(gone)).label
    play_out(file)
    assert seated(file) == set(sorted(stayed)[:2])


@pytest.fixture
def final_due(file):
    begin(file, 6, heats=1, qualifiers=3)
    play_round(file)


@pytest.mark.usefixtures("final_due")
def test_the_roll_call_brings_in_a_reserve(file):
    players.call_roll(file, here=entrants(file, 1, 3, 5), gone=entrants(file, 2, 4))
    rounds.seat(file)
    assert seated(file) == {1, 3, 5}


@pytest.mark.usefixtures("final_due")
def test_a_finalist_who_goes_home_after_the_draw_makes_way_for_the_first_reserve(file):
    rounds.seat(file)
    players.set_present(file, entrants(file, 2), False)
    assert {c.topic for c in cautions(file.event(), division(file))} == {"left"}
    with refused(file, "not qualified"):
        tables.move(file, entrant(file, 5), 1)
    tables.move(file, entrant(file, 4), 1)
    assert seated(file) == {1, 2, 3, 4}
    rounds.draw_again(file, division(file).id)
    assert seated(file) == {1, 3, 4}


def test_three_are_tied_for_one_seat_and_one_of_them_leaves(file):
    begin(file, 5, heats=1, qualifiers=2)
    play_round(file, {1: 20, 2: 9, 3: 9, 4: 9})
    with refused(file, r"#2.*#3.*#4\) are tied for 1 place"):
        rounds.seat(file)
    players.set_present(file, entrants(file, 2), False)
    results.break_tie(file, entrants(file, 4, 3))
    rounds.seat(file)
    assert seated(file) == {1, 4}
    assert places(file) == {1: 1, 4: 2, 3: 3, 2: 4, 5: 5}


def test_the_only_player_left_is_crowned_in_mid_round(file):
    begin(file, 4)
    play_round(file)
    rounds.seat(file)
    with refused(file, "still needs the result"):
        finishing.finish(file)
    players.set_present(file, entrants(file, 1, 2, 4), False)
    finishing.finish(file)
    assert places(file) == {3: 1, 1: 2, 2: 3, 4: 4}


def test_when_everyone_has_left_there_is_nobody_to_crown_until_they_return(file):
    begin(file, 3, heats=1)
    play_round(file)
    players.set_all_present(file, False)
    with refused(file, "Check in"):
        finishing.finish(file)
    players.set_all_present(file, True)
    assert step(file).stage.final


def test_a_player_added_by_mistake_is_removed_and_other_numbers_stay(file):
    begin(file, 4)
    rounds.seat(file)
    players.remove(file, entrant(file, 2))
    assert seated(file) == set(file.event().by_number) == {1, 3, 4}
    players.remove(file, entrant(file, 3))
    with refused(file, "leave one player"):
        players.remove(file, entrant(file, 1))
    save_all(file)
    with refused(file, "Check them out instead"):
        players.remove(file, entrant(file, 1))


def test_one_unknown_number_stops_the_whole_check_out(file):
    begin(file, 2)
    with refused(file, "Nobody has the number 9"):
        players.set_present(file, entrants(file, 1, 9), False)


def test_a_final_that_nobody_played_gives_way_to_the_reserves(file):
    begin(file, 5, heats=1, qualifiers=2)
    play_round(file)
    play_round(file, {1: None, 2: None})
    assert "Nobody played in the final. Unseat it" in next_in_words(file)
    rounds.unseat(file)
    players.set_present(file, entrants(file, 1, 2), False)
    rounds.seat(file)
    assert seated(file) == {3, 4}
