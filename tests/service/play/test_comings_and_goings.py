"""Latecomers, leavers and slips at the check-in desk."""

import pytest

from tests.evening import (
    begin,
    division,
    entrant,
    entrants,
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
from tournament.core.formats.cautions import cautions, defence
from tournament.service.people import champions, players
from tournament.service.people.registration import Details
from tournament.service.play import results, rounds, tables
from tournament.service.setup.settings import change_settings


def walk_in(desk, name):
    return players.add(desk, Details(name)).numbers[0]


def test_only_those_checked_in_get_a_seat(desk):
    begin(desk, 4)
    players.set_present(desk, entrants(desk, 2), False)
    rounds.seat(desk)
    assert seated(desk) == {1, 3, 4}


def test_one_player_cannot_be_seated(desk):
    begin(desk, 1)
    with refused(desk, "needs two players"):
        rounds.seat(desk)


def test_latecomers_take_the_last_seat_at_the_smallest_table_though_all_are_full(desk):
    begin(desk, 12)
    rounds.seat(desk)
    before = seating(desk)
    late = [walk_in(desk, "Late One"), walk_in(desk, "Late Two")]
    assert [c.topic for c in cautions(desk.event(), division(desk))] == ["unseated"]
    tables.seat_late(desk, entrants(desk, *late))
    assert seating(desk) == {1: [*before[1], 13], 2: [*before[2], 14]}
    save(desk, table_of(desk, 13), {13: 70}, reason=None)
    assert places(desk)[13] == 1


def test_a_latecomer_who_finds_every_table_finished_joins_the_next_heat(desk):
    begin(desk, 4)
    play_round(desk)
    with refused(desk, "empty"):
        walk_in(desk, " ")
    walk_in(desk, "Late One")
    with refused(desk, "next heat"):
        tables.seat_late(desk, entrants(desk, 5))
    rounds.seat(desk)
    assert 5 in seated(desk)


def test_a_latecomer_cannot_walk_into_the_final(desk):
    begin(desk, 4, heats=1)
    play_round(desk)
    rounds.seat(desk)
    walk_in(desk, "Late One")
    with refused(desk, "not qualified"):
        tables.move(desk, entrant(desk, 5), 1)


def test_a_champion_who_comes_late_can_be_given_the_bye(desk):
    champions.add(desk, [("2025", "Late Champion")])
    begin(desk, 5, heats=1, qualifiers=3)
    play_round(desk)
    walk_in(desk, "Late Champion")
    assert defence(division(desk)).state == "late"
    change_settings(desk, {"champion_bye": True})
    rounds.seat(desk)
    assert seated(desk) == {1, 2, 6}


def test_the_bye_sits_out_the_knock_outs_and_joins_the_final(desk):
    champions.add(desk, [("2025", "Devorah Adler")])
    begin(desk, 8, heats=0, table_size=3, advance=1, champion_bye=True)
    play_out(desk)
    assert [r.kind for r in division(desk).rounds] == ["knockout", "knockout", "final"]
    assert [8 in seated(desk, number) for number in (1, 2, 3)] == [False, False, True]


def test_a_child_who_is_seated_and_never_plays_is_given_no_tokens(desk):
    begin(desk, 3, heats=1)
    rounds.seat(desk)
    players.set_present(desk, entrants(desk, 1), False)
    assert seated(desk) == {1, 2, 3}
    save(desk, table_of(desk, 1), {1: None, 2: 20}, reason=None)
    assert places(desk) == {2: 1, 3: 2, 1: 3}


def test_a_whole_table_may_leave(desk):
    begin(desk, 8, heats=0, table_size=4)
    rounds.seat(desk)
    gone, stayed = seating(desk).values()
    assert "nobody played" in save(desk, table_of(desk, gone[0]), dict.fromkeys(gone)).label
    play_out(desk)
    assert seated(desk) == set(sorted(stayed)[:2])


@pytest.fixture
def final_due(desk):
    begin(desk, 6, heats=1, qualifiers=3)
    play_round(desk)


@pytest.mark.usefixtures("final_due")
def test_the_roll_call_brings_in_a_reserve(desk):
    players.call_roll(desk, here=entrants(desk, 1, 3, 5), gone=entrants(desk, 2, 4))
    rounds.seat(desk)
    assert seated(desk) == {1, 3, 5}


@pytest.mark.usefixtures("final_due")
def test_a_finalist_who_goes_home_after_the_draw_makes_way_for_the_first_reserve(desk):
    rounds.seat(desk)
    players.set_present(desk, entrants(desk, 2), False)
    assert {c.topic for c in cautions(desk.event(), division(desk))} == {"left"}
    with refused(desk, "not qualified"):
        tables.move(desk, entrant(desk, 5), 1)
    tables.move(desk, entrant(desk, 4), 1)
    assert seated(desk) == {1, 2, 3, 4}
    rounds.draw_again(desk, division(desk).id)
    assert seated(desk) == {1, 3, 4}


def test_three_are_tied_for_one_seat_and_one_of_them_leaves(desk):
    begin(desk, 5, heats=1, qualifiers=2)
    play_round(desk, {1: 20, 2: 9, 3: 9, 4: 9})
    with refused(desk, r"#2.*#3.*#4\) are tied for 1 place"):
        rounds.seat(desk)
    with refused(desk, "Name everyone"):
        results.break_tie(desk, entrants(desk, 4, 3))
    players.set_present(desk, entrants(desk, 2), False)
    results.break_tie(desk, entrants(desk, 4, 3))
    rounds.seat(desk)
    assert seated(desk) == {1, 4}
    assert places(desk) == {1: 1, 4: 2, 3: 3, 2: 4, 5: 5}


def test_the_only_player_left_is_crowned_in_mid_round(desk):
    begin(desk, 4)
    play_round(desk)
    rounds.seat(desk)
    with refused(desk, "still needs the result"):
        rounds.finish(desk)
    players.set_present(desk, entrants(desk, 1, 2, 4), False)
    rounds.finish(desk)
    assert places(desk) == {3: 1, 1: 2, 2: 3, 4: 4}


def test_when_everyone_has_left_there_is_nobody_to_crown_until_they_return(desk):
    begin(desk, 3, heats=1)
    play_round(desk)
    players.set_all_present(desk, False)
    with refused(desk, "Check in"):
        rounds.finish(desk)
    players.set_all_present(desk, True)
    assert step(desk).kind == "final"


def test_a_player_added_by_mistake_is_removed_and_other_numbers_stay(desk):
    begin(desk, 4)
    rounds.seat(desk)
    players.remove(desk, entrant(desk, 2))
    assert seated(desk) == set(desk.event().by_number) == {1, 3, 4}
    players.remove(desk, entrant(desk, 3))
    with refused(desk, "leave one player"):
        players.remove(desk, entrant(desk, 1))
    save_all(desk)
    with refused(desk, "Check them out instead"):
        players.remove(desk, entrant(desk, 1))


def test_one_unknown_number_stops_the_whole_check_out(desk):
    begin(desk, 2)
    with refused(desk, "Nobody has the number 9"):
        players.set_present(desk, entrants(desk, 1, 9), False)


def test_a_final_that_nobody_played_gives_way_to_the_reserves(desk):
    begin(desk, 5, heats=1, qualifiers=2)
    play_round(desk)
    play_round(desk, {1: None, 2: None})
    assert "Nobody played in Final. Unseat it" in step(desk).text
    rounds.unseat(desk)
    players.set_present(desk, entrants(desk, 1, 2), False)
    rounds.seat(desk)
    assert seated(desk) == {3, 4}
