"""How many tokens keep nearly everyone playing until the bell."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import replace

from tournament.core.errors import DreidelError
from tournament.core.formats.choosing import resolved
from tournament.core.game.simulation import SAMPLE_SPINS, Odds, sample
from tournament.core.model.settings import MAX_TOKENS, Settings, Value
from tournament.core.planning.planner import Plan, plan

_OUT_SHARE = 1 / 10
_ROUGH_SPINS = SAMPLE_SPINS // 10
_MOST_CHECKS = 6


def with_more_tokens(usual: Plan, players: int, chosen: Mapping[str, Value]) -> Plan | None:
    """The plan again, with tokens enough that under one in ten is out before the first bell.

    None if that is so already, or if no number of tokens was found to do it.
    """
    if not (usual.bell and usual.odds) or _few_out(usual.odds):
        return None
    settings = resolved({**chosen, **usual.settings})
    tokens = _roughly_enough(settings, len(usual.odds.win_share), usual.bell)
    for _ in range(_MOST_CHECKS):
        if tokens > MAX_TOKENS:
            break
        try:
            found = plan(players, usual.time, {**chosen, "tokens": tokens})
        except DreidelError:  # A round with no bell would no longer fit.
            break
        if _few_out(found.odds):
            return replace(found, settings={**found.settings, "tokens": tokens})
        tokens += 1 + tokens // 20
    return None


def _roughly_enough(settings: Settings, seats: int, bell: int) -> int:
    """Doubles the tokens and then halves the gap, on small samples to stay quick."""

    def enough(tokens: int) -> bool:
        rules = replace(settings, tokens=tokens)
        return _few_out(sample(rules, seats, minutes=bell, spins=_ROUGH_SPINS))

    too_few = settings.tokens
    while 2 * too_few < MAX_TOKENS and not enough(2 * too_few):
        too_few *= 2
    between = range(too_few + 1, min(2 * too_few, MAX_TOKENS + 1))
    return between.start + bisect_left(between, True, key=enough)


def _few_out(odds: Odds | None) -> bool:
    return odds is not None and odds.out_share < _OUT_SHARE
