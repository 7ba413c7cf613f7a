import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tournament import DreidelError, Face, Game, Rules
from tournament.core.game.engine import replay
from tournament.core.game.faces import parse_spins
from tournament.core.game.stakes import stakes_at
from tournament.core.model.settings import SETTINGS


@pytest.mark.parametrize(
    ("rules", "players", "spins", "stacks", "pot"),
    [
        pytest.param({"tokens": 7, "ante": 2}, 3, "", (5, 5, 5), 6, id="opening ante"),
        pytest.param({}, 3, "NG", (8, 11, 8), 3, id="gimel, then a refill"),
        pytest.param({}, 7, "H", (13, 9, 9, 9, 9, 9, 9), 3, id="hey up"),
        pytest.param({"hey": "down"}, 3, "H", (10, 9, 9), 2, id="hey down"),
        pytest.param({"ante": 2}, 2, "H", (8, 6), 6, id="low is one ante or less"),
        pytest.param({"refill": "empty"}, 3, "H", (11, 9, 9), 1, id="refill only when empty"),
        pytest.param({"refill": "empty"}, 3, "HH", (10, 9, 8), 3, id="hey takes the last token"),
        pytest.param(
            {"refill": "empty", "hey_on_one": "leave"}, 3, "HH", (11, 9, 9), 1, id="or leaves it"
        ),
        pytest.param(
            {"refill": "empty", "hey": "down"}, 2, "HH", (10, 9), 1, id="half of 1, rounded down"
        ),
        pytest.param({"shin": 3}, 2, "NS", (9, 6), 5, id="a dearer shin"),
        pytest.param({"shin": 5, "pot_cap": 5}, 2, "SS", (6, 9), 5, id="shin pays what fits"),
        pytest.param({"lap_ante": True}, 2, "SN", (7, 8), 5, id="lap ante"),
        pytest.param({"lap_ante": True}, 2, "NG", (8, 10), 2, id="one ante, not two"),
        pytest.param({"lap_ante": True, "pot_cap": 4}, 2, "SN", (8, 9), 3, id="lap ante waived"),
        pytest.param({"lap_ante": True, "laps": 1}, 2, "NN", (9, 9), 2, id="none after the end"),
        pytest.param({"team_size": 2}, 2, "SG", (15, 21), 4, id="teams ante for each member"),
        pytest.param({"team_size": 2}, 2, "H", (20, 18), 2, id="teams refill as one player"),
    ],
)
def test_tokens_move_by_the_rules(rules, players, spins, stacks, pot):
    game = replay(Rules(**rules), players, spins)
    assert (game.stacks, game.pot) == (stacks, pot)


def test_a_player_with_nothing_spins_on_until_they_owe():
    rules = Rules(tokens=3, shin=4)
    assert replay(rules, 3, "SNN").turn == 1
    game = replay(rules, 3, "SNNSNN")
    assert (game.out_on_spin, game.turn) == ((4, None, None), 2)


def test_the_last_player_in_takes_the_pot():
    game = replay(Rules(tokens=3, shin=2, out="zero"), 2, "NS")
    assert (game.stacks, game.pot, game.turn, game.over) == ((6, 0), 0, None, True)
    assert game.leaders == (1,)


def test_players_put_out_by_one_ante_are_level():
    assert replay(Rules(tokens=1), 3, "NG").out_on_spin == (2, None, 2)


def test_the_dreidel_skips_a_player_put_out_by_the_lap_ante():
    game = replay(Rules(tokens=3, out="zero", lap_ante=True), 3, "SNN")
    assert (game.out_on_spin, game.turn) == ((3, None, None), 2)


def test_an_ante_that_would_put_everybody_out_ends_the_game_instead():
    game = replay(Rules(tokens=3, ante=2, out="zero", lap_ante=True), 2, "NN")
    assert (game.stacks, game.pot, game.over) == ((1, 1), 4, True)
    assert (game.out_on_spin, game.leaders) == ((None, None), (1, 2))


def test_stakes_count_before_an_ante_is_found_unpayable():
    rules = Rules(tokens=1, lap_ante=True, second_chance="stake")
    game = replay(rules, 2, "NN")
    assert (game.pot, game.staked, game.over) == (4, (True, True), False)
    assert replay(rules, 2, "NNNN").over


def test_a_stake_is_kept_when_zero_is_out_and_comes_once():
    rules = Rules(tokens=3, shin=5, out="zero", second_chance="stake")
    assert replay(rules, 3, "S").stacks == (1, 2, 2)
    assert replay(rules, 3, "SNNS").out_on_spin == (4, None, None)


def test_paying_nothing_into_a_full_pot_puts_nobody_out():
    game = replay(Rules(tokens=2, pot_cap=3), 2, "SNS")
    assert (game.stacks, game.out_on_spin) == ((0, 1), (None, None))


def test_the_lap_is_finished_after_the_bell_and_the_pot_is_nobodys():
    game = replay(Rules(), 3, "G")
    game.ring_bell()
    game.spin(Face.NUN)
    assert game.turn == 3
    game.spin(Face.SHIN)
    assert (game.over, game.stacks, game.pot) == (True, (11, 8, 7), 4)


def test_ante_shin_and_cap_double_with_the_clock():
    rules = Rules(shin=2, pot_cap=9, ante_doubles=5)
    assert [stakes_at(rules, t) for t in (299.9, 300, 600)] == [(1, 2, 9), (2, 4, 18), (4, 8, 36)]
    assert stakes_at(Rules(), 10_000) == (1, 1, 0)
    game = Game(rules, 2)
    game.set_clock(300)
    game.spin(Face.GIMEL)
    assert (game.stacks, game.pot) == ((9, 7), 4)


def test_a_lender_keeps_at_least_one():
    game = Game(Rules(second_chance="loan"), 2)
    with pytest.raises(DreidelError, match="from 1 to 8"):
        game.lend(1, 2, 9)
    game.lend(1, 2, 8)
    assert game.stacks == (1, 17)


@pytest.mark.parametrize(("lender", "borrower"), [(2, 2), (2, 1), (1, 2), (0, 2), (2, 4)])
def test_a_loan_is_between_two_players_who_are_in(lender, borrower):
    game = replay(Rules(shin=9, out="zero", second_chance="loan"), 3, "S")
    with pytest.raises(DreidelError, match="still in"):
        game.lend(lender, borrower, 1)


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        (lambda: Game(Rules(), 1), "from 2 to 100"),
        (lambda: Game(Rules(), 101), "from 2 to 100"),
        (lambda: Game(Rules(pot_cap=4), 4), "5 or more"),
        (lambda: Game(Rules(), 2).lend(1, 2, 1), "no loans"),
        (lambda: Game(Rules(), 2).spin("G"), "not a face"),
        (lambda: replay(Rules(laps=1), 2, "NNG"), "ended after 2 spins"),
        (lambda: parse_spins("G, N, X"), "Spin 3 is “X”"),
    ],
)
def test_what_cannot_be_played_is_refused(attempt, reason):
    with pytest.raises(DreidelError, match=reason):
        attempt()


def test_spins_are_read_in_either_alphabet():
    expected = [*Face, Face.SHIN]
    assert parse_spins("n, G h\tsP") == parse_spins("נגה ש\u05c1פ") == expected


@st.composite
def tables(draw):
    players, team_size = draw(st.integers(2, 7)), draw(st.integers(1, 3))
    ante = draw(st.integers(1, 3))
    words = ("refill", "hey", "hey_on_one", "out", "second_chance")
    chosen = {key: draw(st.sampled_from(list(SETTINGS[key].choices))) for key in words}
    smallest_cap = (players * team_size + 1) * ante
    rules = Rules(
        tokens=ante + draw(st.integers(chosen["out"] == "zero", 8)),
        ante=ante,
        shin=draw(st.integers(1, 5)),
        pot_cap=draw(st.sampled_from([0, smallest_cap, smallest_cap + 3])),
        lap_ante=draw(st.booleans()),
        laps=draw(st.sampled_from([0, 0, 5])),
        ante_doubles=draw(st.integers(0, 2)),
        team_size=team_size,
        **chosen,
    )
    return rules, players


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(tables(), st.randoms(use_true_random=True))
def test_no_token_appears_or_vanishes_under_any_rules(table, random):
    rules, players = table
    game = Game(rules, players)
    while not game.over and game.spins < 150:
        seconds = game.spins * 8
        game.set_clock(seconds)
        richest = game.leaders[0]
        if rules.second_chance == "loan" and richest != game.turn and max(game.stacks) > 1:
            game.lend(richest, game.turn, random.randrange(1, max(game.stacks)))
        game.spin(random.choice(list(Face)))

        assert sum(game.stacks) + game.pot == players * rules.purse + sum(game.staked)
        assert min(*game.stacks, game.pot) >= 0
        assert not rules.pot_cap or game.pot <= stakes_at(rules, seconds).cap
        assert not any(s and out for s, out in zip(game.stacks, game.out_on_spin, strict=True))
        assert game.over or game.out_on_spin[game.turn - 1] is None
        assert game.leaders


def test_equal_stacks_brought_play_as_those_dealt():
    dealt, brought = Game(Rules(), 3), Game(Rules(), 3, stacks=[10, 10, 10])
    for face in parse_spins("SHGNSSHHG"):
        dealt.spin(face)
        brought.spin(face)
        assert (brought.stacks, brought.pot, brought.turn) == (dealt.stacks, dealt.pot, dealt.turn)


def test_stacks_brought_pay_the_ante_of_the_hour_and_an_empty_one_is_out():
    game = Game(Rules(ante_doubles=5), 4, stacks=[0, 3, 40, 9], elapsed_seconds=600)
    assert (game.stacks, game.pot, game.turn) == ((0, 0, 36, 5), 11, 2)
    assert game.out_on_spin == (0, None, None, None)


def test_a_pot_brought_along_spares_the_ante():
    game = Game(Rules(), 2, stacks=[0, 7], pot=5)
    assert (game.stacks, game.pot, game.playing) == ((0, 7), 5, (1, 2))


def test_a_stack_brought_is_set_aside_on_leaving_whatever_its_size():
    game = Game(Rules(), 3, stacks=[10, 4, 4])
    game.leave(1)
    assert (game.set_aside, game.absent, game.pot) == ({1: 9}, (), 3)


@pytest.mark.parametrize(
    ("start", "message"),
    [
        ({"stacks": [5]}, "2 seats and 1 stack"),
        ({"stacks": [5, -1]}, "Seat 2's stack"),
        ({"stacks": [1.5, 1]}, "Seat 1's stack"),
        ({"stacks": "55"}, "list of whole numbers"),
        ({"stacks": 5}, "list of whole numbers"),
        ({"stacks": [0, 0]}, "no tokens"),
        ({"stacks": [1, 1], "pot": -1}, "The pot"),
        ({"pot": 3}, "Only a game with stacks"),
    ],
)
def test_an_impossible_start_is_refused(start, message):
    with pytest.raises(DreidelError, match=message):
        Game(Rules(), 2, **start)
