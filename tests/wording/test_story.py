import pytest

from tests.core.game.test_live import SEATS, spins, without
from tournament import Face, Rules
from tournament.core.game.live import LiveSeat, play
from tournament.core.game.live_moves import Away, Bell, Eaten, Loan, Spin
from tournament.wording.story import latest_moves, move_text


def story(rules, seats, moves):
    return tuple(move_text(rules, seats, events) for events in play(rules, seats, moves).events)


def test_each_spin_is_told_in_words():
    told = story(Rules(letters="peh"), SEATS, spins("GNPH"))
    assert told == (
        "Gimel! Talia takes 3. Everyone antes.",
        "Nun! Nothing for Noam.",
        "Peh! Ari puts in 1.",
        "Hey! Talia takes 2.",
    )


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
    assert story(Rules(**rules), SEATS, spins(text))[-1].endswith(told)


def test_stakes_are_told():
    told = story(Rules(tokens=1, second_chance="stake"), SEATS, spins("G"))
    assert told[0].endswith("The bank gives Noam and Ari one token each.")


def test_each_spin_keeps_the_ante_of_its_moment():
    told = story(Rules(ante_doubles=1), SEATS, [Spin(Face.SHIN, 59), Spin(Face.SHIN, 61)])
    assert told == ("Shin! Talia puts in 1.", "Shin! Noam puts in 2. The ante is now 2.")


def test_comings_goings_and_eating_are_told():
    moves = [Away((3,)), Bell(), Away(()), *spins("G"), Away((1,)), Eaten(2, 1), Eaten(None, 2)]
    assert story(Rules(), without(2, 3), moves) == (
        "Ari is absent.",
        "Last lap! Finish the lap.",
        "Ari is back.",
        "Gimel! Talia takes 3. Everyone antes.",
        "Talia has left.",
        "Eaten or lost: 1 token from Noam.",
        "Eaten or lost: 2 tokens from the pot. Everyone antes.",
        "Talia is back. Noam and Ari have left. Talia wins with 14.",
    )


def test_a_loan_is_told():
    assert story(Rules(second_chance="loan"), SEATS, [Loan(3, 1, 2)]) == ("Ari lends Talia 2.",)


def test_the_story_is_told_under_the_names_given():
    rules = Rules(team_size=2)
    teams = [LiveSeat("The Levis", ("Dov Levi", "Eli Levi")), LiveSeat("Candles", ("Gila", "Hana"))]
    public = [LiveSeat("Team 1", ("Dov L.", "Eli L.")), teams[1]]
    events = play(rules, teams, spins("SSS")).events
    assert latest_moves(rules, public, events, 1) == ["Shin! Eli L. puts in 1 for Team 1."]


def test_a_game_with_no_moves_has_an_opening_line():
    assert latest_moves(Rules(), SEATS, (), 3) == ["Everyone has put in the ante."]
