"""The seating rules as costs. From here on, players and tables are indexes from 0."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from math import comb
from typing import NamedTuple

Heat = list[tuple[int, ...]]

# Each weight dwarfs the next, so that a lesser rule never wins against a greater.
PIN = 10**20
PAIR = 10**17
SPREAD = 10**14
FAMILY = 10**11
SEED_ORDER = 10**9
FIRST_SPIN = 10**7
REPEAT = 100
NICETY = 1
RULE = FIRST_SPIN // 2
"""A change of cost beyond this is more than a matter of repeats."""


class Group(NamedTuple):
    """Players to keep apart. Each two at one table cost `weight`."""

    members: frozenset[int]
    weight: int


class Home(NamedTuple):
    """Where a player belongs. Any other table costs `weight`, and a little more if far off."""

    player: int
    table: int
    weight: int


@dataclass
class Demands:
    """What the rules ask for one player."""

    groups: list[Group] = field(default_factory=list)
    homes: list[Home] = field(default_factory=list)
    partners: list[int] = field(default_factory=list)

    @cached_property
    def work(self) -> int:
        """About how many steps of search `cost` takes."""
        return 2 + 2 * len(self.groups) + len(self.homes) + len(self.partners)

    def cost(self, table: int, mates: Sequence[int]) -> int:
        cost = self.away(table) if self.homes else 0
        for members, weight in self.groups:
            cost += weight * len(members.intersection(mates))
        for partner in self.partners:
            if partner not in mates:
                cost += PAIR
        return cost

    def away(self, table: int) -> int:
        cost = 0
        for _, home, weight in self.homes:
            if home != table:
                cost += weight + abs(home - table)
        return cost


@dataclass(frozen=True)
class HeatRules:
    """Everything asked of one heat, apart from new opponents."""

    groups: list[Group] = field(default_factory=list)
    homes: list[Home] = field(default_factory=list)
    together: list[tuple[int, int]] = field(default_factory=list)

    @cached_property
    def demands(self) -> dict[int, Demands]:
        """For those players whom any rule names."""
        found: dict[int, Demands] = defaultdict(Demands)
        for group in self.groups:
            for player in group.members:
                found[player].groups.append(group)
        for home in self.homes:
            found[home.player].homes.append(home)
        for a, b in self.together:
            found[a].partners.append(b)
            found[b].partners.append(a)
        return dict(found)

    def plus(self, groups: Iterable[Group], homes: Iterable[Home] = ()) -> "HeatRules":
        return HeatRules([*self.groups, *groups], [*self.homes, *homes], self.together)

    def cost(self, heat: Heat) -> int:
        # What a pair costs shows at both of its seats, but what a home costs at only one.
        twice = sum(
            demands.cost(index, without(table, player)) + demands.away(index)
            for index, table in enumerate(heat)
            for player in table
            if (demands := self.demands.get(player))
        )
        return twice // 2

    def floor(self, tables: int, block: Sequence[int]) -> int:
        """A cost that no seating can go below."""
        return sum(
            weight * fewest_pairs(len({block[player] for player in members}), tables)
            for members, weight in self.groups
        )


def fewest_pairs(players: int, tables: int) -> int:
    """How many pairs share a table when players are spread as thinly as can be."""
    each, extra = divmod(players, tables)
    return tables * comb(each, 2) + extra * each


def pairs_sharing(members: Set[int], heat: Heat) -> int:
    return sum(comb(len(members & set(table)), 2) for table in heat)


def without(table: Sequence[int], player: int) -> tuple[int, ...]:
    seat = table.index(player)
    return (*table[:seat], *table[seat + 1 :])
