"""How much open play fits in the time, and on how many tables."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.formats.answers import ExpectedRound
from tournament.core.game.simulation import game_length
from tournament.core.model import FINAL
from tournament.core.model.settings import Settings, Value
from tournament.core.planning.changeovers import CHANGEOVER_MINUTES, PRIZE_MINUTES
from tournament.core.planning.search import SHORTEST_ROUND
from tournament.core.scoring import scoring_of
from tournament.core.seating.sizes import table_sizes
from tournament.core.words import counted

TURNAROUND_MINUTES = 2
"""An estimate, for counting one table's tokens and seating its next players."""


class Pace(NamedTuple):
    """Open play with every table kept busy."""

    settings: Settings
    tables: int
    seats: int
    """At all the tables together."""
    game_minutes: int
    sittings: int
    """Games at each table, one after another."""
    final: ExpectedRound | None

    @property
    def games(self) -> int:
        return self.tables * self.sittings

    @property
    def games_an_hour(self) -> float:
        """To the nearest game, unless there are so few that a part of one matters."""
        rate = self.tables * 60 / (self.game_minutes + TURNAROUND_MINUTES)
        return round(rate, 1) if rate < 10 else round(rate)

    @property
    def minutes(self) -> int:
        return self.sittings * (self.game_minutes + TURNAROUND_MINUTES) - TURNAROUND_MINUTES


def pace(entrants: int, time: int, settings: Settings, chosen: Mapping[str, Value]) -> Pace:
    """Those who stay all play at once. Those who leave need tables enough for one game each."""
    sizes = table_sizes(entrants, settings.table_size)
    final = _final(entrants, settings)
    closing = PRIZE_MINUTES + (CHANGEOVER_MINUTES + final.minutes if final else 0)
    room = time - closing
    if "minutes" not in chosen:
        shortened = max(SHORTEST_ROUND, min(settings.minutes, room))
        settings = Settings.resolve(settings.as_dict() | {"minutes": shortened})
    game = settings.minutes or _untimed(settings, sizes[0])
    sittings = (room + TURNAROUND_MINUTES) // (game + TURNAROUND_MINUTES)
    if sittings < 1:
        raise DreidelError(
            f"No game fits in {counted(time, 'minute')}. One takes {game:,}, and the finish "
            f"{closing:,}. Allow at least {counted(game + closing, 'minute')}, "
            "or shorten the games.",
            field="time",
        )
    if settings.after_game == "stay":
        return Pace(settings, len(sizes), entrants, game, sittings, final)
    tables = math.ceil(len(sizes) / sittings)
    seats = min(entrants, tables * max(settings.table_size, sizes[0]))
    return Pace(settings, tables, seats, game, sittings, final)


def _final(entrants: int, settings: Settings) -> ExpectedRound | None:
    finalists = min(entrants, settings.qualifiers)
    if finalists < 2:
        return None
    minutes = settings.final_minutes or _untimed(settings, finalists)
    return ExpectedRound(FINAL, finalists, 1, minutes)


def _untimed(settings: Settings, seats: int) -> int:
    if scoring_of(settings).has_pot:
        return max(1, game_length(settings, seats).usual)
    return max(SHORTEST_ROUND, seats)
