"""What it would cost for each two players to meet once more."""

from collections import Counter
from operator import itemgetter

from tournament.core.seating.costs import REPEAT, Heat

DENSE_UP_TO = 600
"""Lists are quicker than counters, but take room by the square of the field."""

# A pair's c-th meeting costs (c - 1)². These step between one meeting's price and the next's.
DEARER = {REPEAT * met**2: REPEAT * (met + 1) ** 2 for met in range(100)}
CHEAPER = {dearer: price for price, dearer in DEARER.items()} | {0: 0}

Prices = list[list[int] | Counter[int]]


def no_meetings(players: int) -> Prices:
    return [[0] * players if players <= DENSE_UP_TO else Counter() for _ in range(players)]


def record(prices: Prices, heat: Heat, block: list[int]) -> int:
    """Raise the prices for a heat's meetings, and return what those meetings cost."""
    cost = 0
    for table in heat:
        for player in table:
            row, own = prices[player], block[player]
            for mate in table:
                if block[mate] != own:
                    price = row[mate]
                    row[mate] = DEARER[price]
                    cost += price
    return cost // 2


def quote(prices: Prices, heat: Heat) -> int:
    """What a heat's meetings would cost."""
    return sum(sum(map(sum, map(itemgetter(*t), itemgetter(*t)(prices)))) for t in heat) // 2
