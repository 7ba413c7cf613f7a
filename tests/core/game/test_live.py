import json

import pytest

from tournament import DreidelError, Face, Rules
from tournament.core.game.faces import parse_spins
from tournament.core.game.live import LiveSeat, play
from tournament.core.game.live_events import Spun
from tournament.core.game.live_loans import LoanOffer, lend_and_spin_again
from tournament.core.game.live_moves import Away, Bell, Eaten, Loan, Spin, from_json, to_json

SEATS = [LiveSeat("Talia"), LiveSeat("Noam"), LiveSeat("Ari")]
LOANS = Rules(tokens=8, shin=4, out="zero", second_chance="loan")


def spins(text):
    return [Spin(face) for face in parse_spins(text)]


def test_the_state_follows_the_spins():
    state = play(Rules(), SEATS, spins("GNSH"))
    assert (state.stacks, state.pot, state.spinner, state.lap) == ((13, 8, 7), 2, "Noam", 2)


def test_stakes_are_counted():
    assert play(Rules(tokens=1, second_chance="stake"), SEATS, spins("G")).stakes_given == 2


def test_last_lap_ends_the_game_at_the_last_seat():
    moves = [*spins("G"), Bell(), *spins("NN")]
    before = play(Rules(), SEATS, moves[:-1])
    assert (before.last_lap, before.over) == (True, False)
    after = play(Rules(), SEATS, moves)
    assert (after.over, after.spinner, after.leaders) == (True, None, (1,))
    with pytest.raises(DreidelError, match="ended"):
        play(Rules(), SEATS, [*moves, Spin(Face.NUN)])


def test_team_members_take_turns():
    teams = [LiveSeat("Latkes", ("Dov", "Eli")), LiveSeat("Candles", ("Gila", "Hana"))]
    states = [play(Rules(team_size=2), teams, spins("S" * played)) for played in range(5)]
    assert [state.spinner for state in states] == ["Dov", "Gila", "Eli", "Hana", "Dov"]
    assert states[3].events[-1] == (Spun(Face.SHIN, 1, turns_before=1, tokens=1, went_out=False),)


def test_the_offered_loan_is_the_least_that_keeps_the_player_in():
    moves = spins("SNHS")
    assert play(LOANS, SEATS, moves).loan_offers == (LoanOffer(1, 2, (3, 2)),)
    too_little = play(LOANS, SEATS, lend_and_spin_again(moves, Loan(3, 1, 1)))
    assert too_little.out_on_spin == (4, None, None)
    saved = play(LOANS, SEATS, lend_and_spin_again(moves, Loan(3, 1, 2)))
    assert (saved.stacks, saved.loan_offers) == ((1, 7, 9), ())
    assert saved.events[-2] == (Loan(3, 1, 2),)


def test_a_loan_reopens_a_game_that_the_spin_ended_even_after_the_bell():
    moves = [*spins("SNS"), Bell()]
    assert play(LOANS, SEATS[:2], moves).loan_offers == (LoanOffer(1, 2, (2,)),)
    state = play(LOANS, SEATS[:2], lend_and_spin_again(moves, Loan(2, 1, 2)))
    assert (state.over, state.last_lap) == (False, True)


def test_no_loan_is_offered_unless_allowed_and_affordable():
    assert play(Rules(tokens=8, shin=4, out="zero"), SEATS, spins("SNHS")).loan_offers == ()
    assert play(Rules(tokens=2, second_chance="loan"), SEATS, spins("SNNS")).loan_offers == ()


def test_the_cap_is_raised_for_a_table_that_a_latecomer_overfilled():
    assert play(Rules(pot_cap=3), SEATS, spins("SS")).pot == 4


def test_moves_survive_being_stored():
    moves = (Spin(Face.HEY, 12.5), Loan(1, 2, 3), Bell(), Eaten(2, 1), Eaten(None, 3), Away((1, 3)))
    assert from_json(json.loads(json.dumps(to_json(moves)))) == moves
    with pytest.raises(DreidelError, match="cannot be read"):
        from_json([{"move": "spin", "face": "Q", "elapsed": 0}])


def test_the_first_releases_moves_still_load():
    stored = [
        {"move": "spin", "face": "G", "elapsed": 3},
        {"move": "loan", "lender": 1, "borrower": 2, "amount": 3},
        {"move": "bell"},
    ]
    assert from_json(stored) == (Spin(Face.GIMEL, 3), Loan(1, 2, 3), Bell())


def without(*gone, seats=SEATS):
    return [seat._replace(present=n not in gone) for n, seat in enumerate(seats, 1)]


def test_no_loan_is_offered_to_or_from_someone_who_left():
    assert play(LOANS, without(3), spins("SNHS")).loan_offers == ()
    four = without(4, seats=[*SEATS, LiveSeat("Eli")])
    (offer,) = play(LOANS, four, [*spins("SNN"), Away((4,)), *spins("S")]).loan_offers
    assert offer.lenders == (2, 3)
    for gone in (1, 2):
        assert play(LOANS, without(gone)[:2], spins("SNS")).loan_offers == ()


def test_a_leaver_outlasts_those_already_out_and_nobody_else():
    seats = without(2, seats=[*SEATS, LiveSeat("Eli")])
    moves = [*spins("S"), Away((2,)), *spins("S")]
    assert play(Rules(tokens=1), seats, moves).result == ((0, 0, 0, 4), 0, (1, 2, 3, None))
