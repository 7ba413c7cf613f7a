import pytest

from tournament.core.game.simulation import simulate
from tournament.core.model.settings import Rules
from tournament.core.planning.planner import plan
from tournament.core.planning.tokens import with_more_tokens


def offer(players, time, **chosen):
    return with_more_tokens(plan(players, time, chosen), players, chosen)


def test_the_tokens_offered_keep_nine_in_ten_playing_with_few_to_spare():
    generous = offer(36, 60)
    each = generous.settings["tokens"]
    assert (generous.bell, generous.tokens) == (15, 36 * each)
    enough, fewer = (
        simulate(Rules(tokens=tokens), 6, 1000, minutes=15, seed=1) for tokens in (each, each - 2)
    )
    assert enough.out_share < 0.1 < fewer.out_share


@pytest.mark.parametrize(
    "chosen",
    [{"tokens": 20}, {"scoring": "seconds"}, {"format": "last-standing"}, {"ante_doubles": 1}],
)
def test_nothing_is_offered_where_it_is_not_needed_or_cannot_help(chosen):
    assert offer(36, 60, **chosen) is None
