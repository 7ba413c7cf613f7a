import json

import pytest

from tournament import DreidelError, Face, Rules
from tournament.core.game.engine import parse_spins
from tournament.core.game.live import LiveSeat, LoanOffer, lend_and_spin_again, play
from tournament.core.game.live_moves import Away, Bell, Eaten, Loan, Spin, from_json, to_json

SEATS = [LiveSeat("Talia"), LiveSeat("Noam"), LiveSeat("Ari")]
LOANS = Rules(tokens=8, shin=4, out="zero", second_chance="loan")


def spins(text):
    return [Spin(face) for face in parse_spins(text)]


def test_each_spin_is_told_in_words():
    state = play(Rules(letters="peh"), SEATS, spins("GNPH"))
    assert state.story == (
        "Gimel! Talia takes 3. Everyone antes.",
        "Nun! Nothing for Noam.",
        "Peh! Ari puts in 1.",
        "Hey! Talia takes 2.",
    )
    assert (state.stacks, state.pot, state.spinner, state.lap) == ((13, 8, 7), 2, "Noam", 2)


@pytest.mark.parametrize(
    ("rules", "text", "told"),
    [
        ({"tokens": 1}, "S", "Shin! Talia has nothing to put in. Talia is out."),
        ({"tokens": 1}, "G", "Noam and Ari are out. Talia wins with 3."),
        ({"pot_cap": 4}, "SS", "The pot is full, so Noam pays nothing."),
        ({"lap_ante": True}, "NNN", "Everyone antes for the new lap."),
        ({"tokens": 1, "lap_ante": True}, "NNN", "ends. Talia, Noam and Ari tie with 0."),
        ({"refill": "empty", "hey_on_one": "leave"}, "HH", "Noam takes nothing."),
    ],
)
def test_the_story_explains_the_unusual(rules, text, told):
    assert play(Rules(**rules), SEATS, spins(text)).story[-1].endswith(told)


def test_stakes_are_counted_and_told():
    state = play(Rules(tokens=1, second_chance="stake"), SEATS, spins("G"))
    assert state.stakes_given == 2
    assert state.story[0].endswith("The bank gives Noam and Ari one token each.")


def test_each_spin_keeps_the_ante_of_its_moment():
    state = play(Rules(ante_doubles=1), SEATS, [Spin(Face.SHIN, 59), Spin(Face.SHIN, 61)])
    assert state.story == ("Shin! Talia puts in 1.", "Shin! Noam puts in 2. The ante is now 2.")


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
    assert states[3].story[-1] == "Shin! Eli puts in 1 for Latkes."


def test_the_offered_loan_is_the_least_that_keeps_the_player_in():
    moves = spins("SNHS")
    assert play(LOANS, SEATS, moves).loan_offers == (LoanOffer(1, 2, (3, 2)),)
    too_little = play(LOANS, SEATS, lend_and_spin_again(moves, Loan(3, 1, 1)))
    assert too_little.out_on_spin == (4, None, None)
    saved = play(LOANS, SEATS, lend_and_spin_again(moves, Loan(3, 1, 2)))
    assert (saved.stacks, saved.loan_offers) == ((1, 7, 9), ())
    assert saved.story[-2] == "Ari lends Talia 2."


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


def test_comings_goings_and_eating_are_told():
    moves = [Away((3,)), Bell(), Away(()), *spins("G"), Away((1,)), Eaten(2, 1), Eaten(None, 2)]
    assert play(Rules(), without(2, 3), moves).story == (
        "Ari is absent.",
        "Last lap! Finish the lap.",
        "Ari is back.",
        "Gimel! Talia takes 3. Everyone antes.",
        "Talia has left.",
        "Eaten or lost: 1 token from Noam.",
        "Eaten or lost: 2 tokens from the pot. Everyone antes.",
        "Talia is back. Noam and Ari have left. Talia wins with 14.",
    )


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
