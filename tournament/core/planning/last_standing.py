"""How fast the ante must double to leave one player in the time, and what chips that takes."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.model.settings import Settings, Value
from tournament.core.planning.changeovers import PRIZE_MINUTES
from tournament.core.words import counted

_INTERVALS = range(1, 241)
_MOVING_MINUTES = 1  # Most moves are made while other tables play on.
_STEADY_DOUBLINGS = 4.5  # With fewer, over one evening in ten is 15% out.
_REBUY_SHARE = 1 / 4  # an estimate
_CHIP_VALUES = (1, 5, 25, 100, 500, 2_500, 10_000, 50_000, 250_000, 1_000_000)
_FEWEST_OF_A_VALUE = 8
"""A chip worth more than this part of all the tokens could hardly be paid or changed."""
_SMALL_CHANGE = 20
"""The most of a lower value that anyone needs."""


class Chips(NamedTuple):
    value: int
    pieces: int


class Schedule(NamedTuple):
    settings: Settings
    minutes: int
    """From the first spin to the last: half of evenings are shorter."""
    tokens: int
    """If every rebuy is taken."""
    chips: tuple[Chips, ...]

    @property
    def steady(self) -> bool:
        """Luck moves the finish by most of a doubling, which matters less the more there are."""
        return self.minutes >= _STEADY_DOUBLINGS * self.settings.ante_doubles

    @property
    def last_ante(self) -> int:
        return self.settings.ante << self.minutes // self.settings.ante_doubles


def schedule(entrants: int, time: int, settings: Settings, chosen: Mapping[str, Value]) -> Schedule:
    """The slowest doubling likely to end in time and by any bell, unless one was `chosen`."""
    intervals = [settings.ante_doubles] if "ante_doubles" in chosen else _INTERVALS
    lengths = {every: _likely_minutes(settings, entrants, every) for every in intervals}
    bell, room = settings.minutes or math.inf, time - PRIZE_MINUTES
    fitting = (every for every, minutes in lengths.items() if minutes <= min(bell, room))
    every = max(fitting, default=intervals[0])
    minutes = int(min(bell, lengths[every]))
    if minutes > room:
        raise _no_fit(time, every, minutes)
    purses = entrants * (1 + settings.rebuys)
    tokens = purses * (settings.purse + (settings.second_chance == "stake"))
    return Schedule(
        replace(settings, ante_doubles=every), minutes, tokens, _chips(tokens, entrants)
    )


def _likely_minutes(settings: Settings, entrants: int, every: int) -> int:
    """Play ends when the stakes are a fair part of all the tokens. Fitted to simulated evenings.

    The longer each ante lasts, the more spins there are in which a lower one can end it.
    """
    stakes = (2 * settings.ante * settings.team_size + settings.shin) / 3
    purses = entrants * (1 + _REBUY_SHARE if settings.rebuys else 1)
    doublings = math.log2(purses * settings.purse / stakes) - 1.5 - math.log2(every) / 2
    return round(every * max(doublings, 0.5)) + _MOVING_MINUTES


def _chips(tokens: int, entrants: int) -> tuple[Chips, ...]:
    """Enough of each value to change all the tokens into it, short of heaps of small change."""
    *lower, top = (v for v in _CHIP_VALUES if v == 1 or v * _FEWEST_OF_A_VALUE <= tokens)
    change = (Chips(v, min(math.ceil(tokens / v), _SMALL_CHANGE * entrants)) for v in lower)
    return (*change, Chips(top, math.ceil(tokens / top)))


def _no_fit(time: int, every: int, minutes: int) -> DreidelError:
    remedy = "double the ante sooner" if every > 1 else "give fewer tokens"
    return DreidelError(
        f"That does not fit in {counted(time, 'minute')}. With the ante doubling every "
        f"{counted(every, 'minute')}, play takes about {minutes:,}, and prizes {PRIZE_MINUTES}. "
        f"Allow at least {counted(minutes + PRIZE_MINUTES, 'minute')}, or {remedy}.",
        field="time",
    )
