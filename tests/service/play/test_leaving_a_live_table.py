import pytest

from tests.evening import begin, division, entrants, places, refused, seating, step, table_of
from tests.service.play.test_live_table import spin, view
from tournament.core.game.engine import Face
from tournament.core.game.live_moves import Bell, Eaten
from tournament.service.files import undo
from tournament.service.people import players
from tournament.service.play import live_table, results, rounds


@pytest.fixture
def seats(desk):
    """The numbers of a final's three players, in spinning order."""
    begin(desk, 3, heats=0)
    rounds.seat(desk)
    return seating(desk)[1]


def check_out(desk, *numbers):
    players.set_present(desk, entrants(desk, *numbers), False)


def check_in(desk, *numbers):
    players.set_present(desk, entrants(desk, *numbers), True)


def make(desk, move):
    shown = view(desk)
    live_table.write_moves(desk, shown, [*shown.moves, move])


def saved(desk):
    live_table.save(desk, view(desk))
    table = table_of(desk, 1).table
    return [None if s.absent else s.score for s in table.seats], table.pot, table.reason


def test_a_leader_who_is_checked_out_neither_spins_nor_wins(desk, seats):
    spin(desk, "GSN")
    check_out(desk, seats[0])
    make(desk, Bell())
    spin(desk, "NN")
    assert view(desk).state.over
    assert saved(desk) == ([0, 7, 8], 4, "11 set aside on leaving")
    assert [places(desk)[number] for number in seats] == [3, 2, 1]
    assert step(desk).champion == entrants(desk, seats[2])[0].id


def test_a_leaver_is_in_no_spin_off_for_the_title(desk, seats):
    spin(desk, "N")
    check_out(desk, seats[0])
    assert saved(desk) == ([0, 9, 9], 3, "9 set aside on leaving")
    (tie,) = results.ties_at(table_of(desk, 1))
    assert {e.number for e in tie.contenders(division(desk))} == set(seats[1:])


def test_checked_out_before_the_first_spin_is_absent_for_the_whole_game(desk, seats):
    check_out(desk, seats[0])
    assert (view(desk).state.turn, table_of(desk, 1).table.open) == (2, True)
    spin(desk, "G")
    check_in(desk, seats[0])
    assert saved(desk) == ([None, 10, 8], 2, None)


def test_taking_back_every_spin_lets_an_absentee_in(desk, seats):
    check_out(desk, seats[0])
    spin(desk, "G")
    shown = view(desk)
    live_table.write_moves(desk, shown, shown.moves[:-1])
    assert table_of(desk, 1).table.open
    check_in(desk, seats[0])
    assert (view(desk).state.stacks, view(desk).state.turn) == ((9, 9, 9), 1)


def test_a_slip_that_ended_the_game_is_undone_without_trace(desk, seats):
    spin(desk, "G")
    before = view(desk).state
    check_out(desk, *seats[:2])
    assert (view(desk).state.over, view(desk).state.stacks) == (True, (0, 0, 11))
    undo.undo(desk)
    assert view(desk).state == before


def test_checked_in_again_after_some_spins_goes_on_with_the_same_tokens(desk, seats):
    spin(desk, "G")
    check_out(desk, seats[0])
    spin(desk, "GN")
    check_in(desk, seats[0])
    spin(desk, "NNS")
    assert saved(desk) == ([10, 10, 7], 3, None)


def test_a_game_that_everyone_left_has_no_winner(desk, seats):
    spin(desk, "G")
    for number in seats:
        check_out(desk, number)
    with refused(desk, "Nobody is left"):
        saved(desk)


def test_a_table_that_nobody_came_to_is_all_absent(desk, seats):
    check_out(desk, *seats)
    assert saved(desk) == ([None, None, None], 0, None)
    assert step(desk).champion is None


def test_a_game_played_to_its_end_stands(desk, seats):
    make(desk, Bell())
    spin(desk, "GNN")
    check_out(desk, seats[0])
    assert saved(desk) == ([11, 8, 8], 3, None)


def test_a_check_out_not_yet_shown_stops_a_spin_and_a_save(desk, seats):
    spin(desk, "GNN")
    stale = view(desk)
    check_out(desk, seats[0])
    with refused(desk, "Another window"):
        live_table.write_moves(desk, stale, stale.after_spin(Face.GIMEL, desk.now()))
    with refused(desk, "Another window"):
        live_table.save(desk, stale)


def test_eaten_tokens_give_the_reason_that_a_typed_result_would(desk, seats):
    spin(desk, "G")
    make(desk, Eaten(1, 4))
    assert saved(desk) == ([7, 8, 8], 3, "eaten or lost")


def test_every_cause_of_a_different_count_is_given(desk):
    begin(desk, 3, heats=0, tokens=3, out="zero", shin=2, second_chance="stake")
    rounds.seat(desk)
    spin(desk, "S")
    make(desk, Eaten(None, 1))
    check_out(desk, seating(desk)[1][2])
    reason = "1 stake from the bank; eaten or lost; 2 set aside on leaving"
    assert saved(desk) == ([1, 2, 0], 4, reason)
