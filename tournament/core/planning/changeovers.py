"""The time between rounds: moving to new tables, and waiting for the desk."""

import math
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from tournament.core.formats.answers import ExpectedRound
from tournament.core.formats.typing_time import UNNOTICED_SECONDS, typing_seconds
from tournament.core.model.settings import Settings

CHANGEOVER_MINUTES = 5
PRIZE_MINUTES = 5


def typing_waits(rounds: Sequence[ExpectedRound], settings: Settings) -> Iterator[int]:
    """The minutes that the hall waits for the desk after each round, on top of the changeover.

    A heat is seated ahead, and the desk types while it is played. A cut needs every result,
    and so do the prizes.
    """
    backlog = 0
    for round_, following in zip_longest(rounds, rounds[1:]):
        backlog += typing_seconds(round_.tables, settings)
        if following and not following.stage.eliminates:
            backlog = max(0, backlog - 60 * (CHANGEOVER_MINUTES + following.minutes))
            yield 0
        else:
            yield math.ceil(backlog / 60) if backlog > UNNOTICED_SECONDS else 0
            backlog = 0
