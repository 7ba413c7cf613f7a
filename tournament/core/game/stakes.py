"""The ante, shin and the pot's limit, as the clock raises them."""

from typing import NamedTuple

from tournament.core.model.settings import Rules


class Stakes(NamedTuple):
    """What one player antes, what shin costs, and the pot's limit (0 for none)."""

    ante: int
    shin: int
    cap: int


def stakes_at(rules: Rules, elapsed_seconds: float) -> Stakes:
    factor = rules.stakes_factor(elapsed_seconds)
    return Stakes(rules.ante * factor, rules.shin * factor, rules.pot_cap * factor)
