"""Seat one round."""

from dataclasses import dataclass
from random import Random

from tournament.core.seating.request import Request, Tables


@dataclass(frozen=True)
class Draw:
    tables: Tables
    plan: tuple[Tables, ...]
    """The later heats foreseen, to be handed to the next draw."""


def draw(request: Request) -> Draw:
    """The same request always gives the same draw."""
    rng = Random(request.random_seed)
    players = rng.sample(request.players, len(request.players))
    players.sort(key=lambda player: (player.seed is None, player.seed, sorted(player.families)))
    count = len(request.numbers)
    tables = [[player.id for player in players[start::count]] for start in range(count)]
    return Draw(tuple(tuple(rng.sample(table, len(table))) for table in tables), ())
