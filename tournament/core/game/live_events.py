"""What a move at a live table brings about. Seats are numbered from 1."""

from dataclasses import dataclass
from typing import Literal

from tournament.core.game.faces import Face
from tournament.core.game.live_moves import Brought, Eaten, Loan

Change = Literal["staked", "out", "back", "absent", "left"]
Notice = Literal["refill", "lap", "unpayable", "last-lap", "already-over"]
"""An ante, as the engine reports it, or what the bell meant."""


@dataclass(frozen=True)
class Spun:
    face: Face
    seat: int
    turns_before: int
    """How often the seat had spun, which tells whose go it was in a team."""
    tokens: int
    """Taken or put in."""
    went_out: bool


@dataclass(frozen=True)
class AnteChanged:
    ante: int


@dataclass(frozen=True)
class SeatsChanged:
    change: Change
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Ended:
    winners: tuple[int, ...]
    tokens: int


LiveEvent = Spun | AnteChanged | SeatsChanged | Ended | Brought | Loan | Eaten | Notice
