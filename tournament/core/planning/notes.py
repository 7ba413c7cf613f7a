"""What is worth knowing about a plan. `wording.plans` turns these into sentences."""

from typing import Literal, NamedTuple

from tournament.core.game.simulation import Length

Caveat = Literal[
    "classes-assumed", "no-loans-assumed", "no-final", "short-play", "rebuys-assumed", "unsteady"
]


class EarlyExits(NamedTuple):
    seats: int
    mean_out: float


class Ties(NamedTuple):
    share: float


class UnevenSeats(NamedTuple):
    best_share: float
    worst_share: float


class Teams(NamedTuple):
    teams: int
    size: int
    left_over: int


class SteepCut(NamedTuple):
    players: int
    going_on: int


class SpareTime(NamedTuple):
    minutes: int


class SeatAhead(NamedTuple):
    sheets: int


class PhonesWouldSave(NamedTuple):
    minutes: int


class GamesEach(NamedTuple):
    games: int


class Matches(NamedTuple):
    best_of: int


class LastAnte(NamedTuple):
    ante: int


Note = (
    Length
    | LastAnte
    | GamesEach
    | Matches
    | EarlyExits
    | Ties
    | UnevenSeats
    | Teams
    | SteepCut
    | SpareTime
    | SeatAhead
    | PhonesWouldSave
    | Caveat
)
