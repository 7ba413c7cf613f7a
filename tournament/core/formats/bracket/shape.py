"""The arithmetic of a bracket."""

from tournament.core.formats.answers import ExpectedRound
from tournament.core.model import FINAL, KNOCKOUT
from tournament.core.model.settings import Settings


def depth(players: int) -> int:
    """How many rounds bring them down to one."""
    return max(players - 1, 0).bit_length()


def lines(players: int) -> list[int]:
    """The rank on each line from the top, 0 being best. A rank that nobody has is a bye."""
    ranks = [0]
    for _ in range(depth(players)):
        ranks = [rank for better in ranks for rank in (better, 2 * len(ranks) - 1 - better)]
    return ranks


def expected_rounds(settings: Settings, players: int, first: int = 1) -> list[ExpectedRound]:
    """If everyone stays. The first round leaves a number that halves evenly."""
    rounds = []
    for nth in range(first, first + depth(players) - 1):
        tables = players - 2 ** (depth(players) - 1)
        rounds.append(ExpectedRound(KNOCKOUT, 2 * tables, tables, settings.minutes, nth))
        players -= tables
    return [*rounds, ExpectedRound(FINAL, 2, 1, settings.final_minutes)] if players > 1 else []
