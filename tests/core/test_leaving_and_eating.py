from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest

from tournament import DreidelError, Face, Game, Rules
from tournament.core.game.engine import replay


def test_a_leavers_tokens_are_set_aside_and_the_dreidel_passes_them_by():
    game = replay(Rules(), 3, "GNN")
    game.leave(1)
    assert (game.stacks, game.set_aside, game.turn, game.leaders) == ((0, 8, 8), {1: 11}, 2, (2, 3))
    game.spin(Face.GIMEL)
    game.spin(Face.NUN)
    assert (game.stacks, game.pot, game.turn) == ((0, 10, 7), 2, 2)
    game.rejoin(1)
    assert (game.stacks, game.set_aside, game.turn) == ((11, 10, 7), {}, 2)


def test_a_team_that_leaves_before_the_first_spin_is_absent_with_its_whole_ante():
    game = Game(Rules(team_size=2), 3)
    game.leave(1)
    assert (game.stacks, game.pot, game.absent, game.turn) == ((0, 18, 18), 4, (1,), 2)
    game.rejoin(1)
    assert (game.stacks, game.pot, game.absent, game.turn) == ((18, 18, 18), 6, (), 1)


def test_the_lap_ends_when_its_last_player_leaves():
    game = replay(Rules(lap_ante=True), 3, "NN")
    game.leave(3)
    assert (game.lap, game.turn, game.stacks, game.pot) == (2, 1, (8, 8, 0), 5)
    game = replay(Rules(), 3, "SN")
    game.ring_bell()
    game.leave(3)
    assert (game.over, game.leaders) == (True, (2,))


@pytest.mark.parametrize(
    ("seats", "leaders", "stacks", "pot"),
    [((1, 2), (3,), (0, 0, 11), 0), ((1, 2, 3), (), (0, 0, 0), 3)],
)
def test_the_last_one_left_wins_and_nobody_left_wins_nothing(seats, leaders, stacks, pot):
    game = replay(Rules(), 3, "G")
    game.leave(*seats)
    assert (game.over, game.leaders, game.stacks, game.pot) == (True, leaders, stacks, pot)


@pytest.mark.parametrize(
    ("rules", "stack", "turn"),
    [({}, 0, 1), ({"out": "zero"}, 0, 2), ({"out": "zero", "second_chance": "stake"}, 1, 1)],
)
def test_eating_the_last_token_follows_the_rule_for_going_out(rules, stack, turn):
    game = Game(Rules(**rules), 3)
    game.eat(1, 9)
    assert (game.stacks[0], game.turn, game.eaten) == (stack, turn, 9)


def test_an_eaten_pot_is_refilled():
    game = Game(Rules(), 3)
    game.eat(None, 2)
    assert (game.stacks, game.pot, game.turn) == ((8, 8, 8), 4, 1)


@pytest.mark.parametrize(
    "move",
    [("eat", 1, 1), ("eat", 2, 10), ("eat", 2, 0), ("eat", None, 4), ("leave", 2, 1),
     ("leave", 9), ("rejoin", 1), ("rejoin", 2), ("lend", 2, 1, 1), ("lend", 1, 2, 1)],
)  # fmt: skip
def test_an_impossible_move_changes_nothing(move):
    game = Game(Rules(second_chance="loan"), 4)
    game.leave(1)
    game.spin(Face.NUN)
    before = deepcopy(vars(game))
    with pytest.raises(DreidelError):
        getattr(game, move[0])(*move[1:])
    assert vars(game) == before


def test_every_token_is_accounted_for_and_no_leaver_spins_or_leads():
    chance = Random(1)
    for _ in range(400):
        rules = Rules(
            tokens=chance.randint(2, 5),
            out=chance.choice(["zero", "cannot-pay"]),
            second_chance=chance.choice(["none", "stake", "loan"]),
            lap_ante=chance.random() < 0.3,
            laps=8,
        )
        game = Game(rules, 4)
        while not game.over:
            seat, other = chance.sample(range(1, 5), 2)
            name, *args = chance.choice(
                [("spin", face) for face in Face]
                + [("leave", seat), ("rejoin", seat), ("lend", seat, other, 1)]
                + [("eat", seat, 1), ("eat", None, 1)]
            )
            with suppress(DreidelError):
                getattr(game, name)(*args)
            found = sum(game.stacks) + game.pot + game.eaten + sum(game.set_aside.values())
            assert found == rules.purse * (4 - len(game.absent)) + sum(game.staked)
            assert min(*game.stacks, game.pot) >= 0
            assert not {game.turn, *game.leaders} & {*game.set_aside, *game.absent}
