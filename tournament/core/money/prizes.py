"""A division's prizes. Every sum is rounded down, which leaves the odd cents to charity."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tournament.core.model import Division, Entrant


class Prize(NamedTuple):
    place: int
    entrant: Entrant
    amount: int


class PrizeFund(NamedTuple):
    division: Division
    pool: int
    by_place: tuple[int, ...]
    """What first, second and so on will win, if nobody is level."""
    prizes: tuple[Prize, ...]
    """Awarded when the champion is crowned."""

    @property
    def held(self) -> int:
        return 0 if self.division.finished else self.pool


def prize_fund(division: Division, fees: int) -> PrizeFund:
    """`fees` are those received from its players, without their gifts."""
    shares = [int(share) for share in division.settings.prizes.split(",") if share]
    pool = fees * (100 - division.settings.charity_share) // 100 if shares else 0
    by_place = tuple(pool * share // 100 for share in shares)
    prizes = tuple(_awarded(division, by_place)) if division.finished else ()
    return PrizeFund(division, pool, by_place, prizes)


def _awarded(division: Division, by_place: Sequence[int]) -> Iterator[Prize]:
    """Those who are level split the prizes of all the places that they fill."""
    level = defaultdict(list)
    for entrant in division.entrants:
        if entrant.place and entrant.came:
            level[entrant.place].append(entrant)
    ahead = 0
    for _, group in sorted(level.items()):
        if each := sum(by_place[ahead : ahead + len(group)]) // len(group):
            yield from (Prize(ahead + 1, entrant, each) for entrant in group)
        ahead += len(group)
