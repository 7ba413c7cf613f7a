import pytest

from tests.evening import begin, division, entrants, places, refused, seating, step, table_of
from tests.service.play.test_live_table import spin, view
from tournament.core.formats import format_of
from tournament.core.game.faces import Face
from tournament.core.game.live_moves import Bell, Eaten
from tournament.service.files import undo
from tournament.service.people import players
from tournament.service.play import live_table, rounds


@pytest.fixture
def seats(file):
    """The numbers of a final's three players, in spinning order."""
    begin(file, 3, heats=0)
    rounds.seat(file)
    return seating(file)[1]


def check_out(file, *numbers):
    players.set_present(file, entrants(file, *numbers), False)


def check_in(file, *numbers):
    players.set_present(file, entrants(file, *numbers), True)


def make(file, move):
    shown = view(file)
    live_table.write_moves(file, shown, [*shown.moves, move])


def saved(file):
    live_table.save(file, view(file))
    table = table_of(file, 1).table
    return [None if s.absent else s.score for s in table.seats], table.pot, table.reason


def test_a_leader_who_is_checked_out_neither_spins_nor_wins(file, seats):
    spin(file, "GSN")
    check_out(file, seats[0])
    make(file, Bell())
    spin(file, "NN")
    assert view(file).state.over
    assert saved(file) == ([0, 7, 8], 4, "11 set aside on leaving")
    assert [places(file)[number] for number in seats] == [3, 2, 1]
    assert step(file).champion == entrants(file, seats[2])[0].id


def test_a_leaver_is_in_no_spin_off_for_the_title(file, seats):
    spin(file, "N")
    check_out(file, seats[0])
    assert saved(file) == ([0, 9, 9], 3, "9 set aside on leaving")
    one, final, table = table_of(file, 1)
    (tie,) = format_of(one).ties_at(final, table)
    assert {e.number for e in tie.contenders(division(file))} == set(seats[1:])


def test_checked_out_before_the_first_spin_is_absent_for_the_whole_game(file, seats):
    check_out(file, seats[0])
    assert (view(file).state.turn, table_of(file, 1).table.open) == (2, True)
    spin(file, "G")
    check_in(file, seats[0])
    assert saved(file) == ([None, 10, 8], 2, None)


def test_taking_back_every_spin_lets_an_absentee_in(file, seats):
    check_out(file, seats[0])
    spin(file, "G")
    shown = view(file)
    live_table.write_moves(file, shown, shown.moves[:-1])
    assert table_of(file, 1).table.open
    check_in(file, seats[0])
    assert (view(file).state.stacks, view(file).state.turn) == ((9, 9, 9), 1)


def test_a_slip_that_ended_the_game_is_undone_without_trace(file, seats):
    spin(file, "G")
    before = view(file).state
    check_out(file, *seats[:2])
    assert (view(file).state.over, view(file).state.stacks) == (True, (0, 0, 11))
    undo.undo(file)
    assert view(file).state == before


def test_checked_in_again_after_some_spins_goes_on_with_the_same_tokens(file, seats):
    spin(file, "G")
    check_out(file, seats[0])
    spin(file, "GN")
    check_in(file, seats[0])
    spin(file, "NNS")
    assert saved(file) == ([10, 10, 7], 3, None)


def test_a_game_that_everyone_left_has_no_winner(file, seats):
    spin(file, "G")
    for number in seats:
        check_out(file, number)
    with refused(file, "Nobody is left"):
        saved(file)


def test_a_table_that_nobody_came_to_is_all_absent(file, seats):
    check_out(file, *seats)
    assert saved(file) == ([None, None, None], 0, None)
    assert step(file).champion is None


def test_a_game_played_to_its_end_stands(file, seats):
    make(file, Bell())
    spin(file, "GNN")
    check_out(file, seats[0])
    assert saved(file) == ([11, 8, 8], 3, None)


def test_a_check_out_not_yet_shown_stops_a_spin_and_a_save(file, seats):
    spin(file, "GNN")
    stale = view(file)
    check_out(file, seats[0])
    with refused(file, "Another window"):
        live_table.write_moves(file, stale, stale.after_spin(Face.GIMEL, file.now()))
    with refused(file, "Another window"):
        live_table.save(file, stale)


def test_eaten_tokens_give_the_reason_that_a_typed_result_would(file, seats):
    spin(file, "G")
    make(file, Eaten(1, 4))
    assert saved(file) == ([7, 8, 8], 3, "eaten or lost")


def test_every_cause_of_a_different_count_is_given(file):
    begin(file, 3, heats=0, tokens=3, out="zero", shin=2, second_chance="stake")
    rounds.seat(file)
    spin(file, "S")
    make(file, Eaten(None, 1))
    check_out(file, seating(file)[1][2])
    reason = "1 stake from the bank; eaten or lost; 2 set aside on leaving"
    assert saved(file) == ([1, 2, 0], 4, reason)
