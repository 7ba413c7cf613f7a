"""A request, restated in indexes and costs."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby
from math import comb

from tournament.core.seating import costs, meetings
from tournament.core.seating.costs import Group, Heat, HeatRules, Home, fewest_pairs
from tournament.core.seating.request import Request, Tables
from tournament.core.seating.sizes import table_sizes


class Problem:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.players = range(len(request.players))
        self.index = {player.id: i for i, player in enumerate(request.players)}
        self.sizes = table_sizes(len(self.players), request.table_size)
        self.tables = len(self.sizes)
        self.played = request.history if request.heats_left else ()
        self.history = [self.indexed(heat) for heat in self.played]

        table_of = {number: table for table, number in enumerate(request.numbers)}
        self.pins = {i: table_of[p.pin] for i, p in enumerate(request.players) if p.pin in table_of}
        self.together = self._pairs(request.together)
        self.apart = self._pairs(request.apart)

        self.block = list(self.players)
        """The same for players bound to share a table, whose meetings no draw can avoid."""
        for party in filter(self._can_share, self.parties):
            for player in party:
                self.block[player] = party[0]

        always = HeatRules(
            [*(Group(frozenset(pair), costs.PAIR) for pair in self.apart), *self._families()],
            [Home(player, table, costs.PIN) for player, table in self.pins.items()],
            self.together,
        )
        first = self._with_standing(self._with_seeds(always))
        self.rules = [first] + [always] * (request.heats_left - 1)
        """For this heat and each later one."""

    def indexed(self, tables: Tables) -> Heat:
        """The tables, less those who are not playing now."""
        return [tuple(self.index[p] for p in table if p in self.index) for table in tables]

    @cached_property
    def parties(self) -> list[list[int]]:
        """Those linked by being marked together or pinned to one table, largest first."""
        first_at: dict[int, int] = {}
        pinned = [(first_at.setdefault(table, p), p) for p, table in self.pins.items()]
        links: dict[int, list[int]] = {}
        for a, b in self.together + pinned:
            links.setdefault(a, []).append(b)
            links.setdefault(b, []).append(a)
        parties = []
        while links:
            party, waiting = [], [next(iter(links))]
            for player in waiting:
                if player in links:
                    party.append(player)
                    waiting += links.pop(player)
            parties.append(party)
        return sorted(parties, key=len, reverse=True)

    @cached_property
    def fixed_roster(self) -> bool:
        """Whether exactly these players have played every heat."""
        everyone = self.index.keys()
        return all({p for table in heat for p in table} == everyone for heat in self.played)

    @cached_property
    def firsts(self) -> list[int]:
        """How often each player has spun first."""
        starts = Counter(table[0] for heat in self.played for table in heat if table)
        return [starts[player.id] for player in self.request.players]

    @cached_property
    def shares_first_spins(self) -> bool:
        request = self.request
        by_age = request.youngest_first and any(p.age is not None for p in request.players)
        return request.heats_left > 0 and not by_age

    @cached_property
    def prices(self) -> meetings.Prices:
        """The price of each meeting, after the heats played."""
        prices = meetings.no_meetings(len(self.players))
        for heat in self.history:
            meetings.record(prices, heat, self.block)
        return prices

    def cost(self, plan: list[Heat]) -> int:
        prices = [row.copy() for row in self.prices]
        return sum(
            rules.cost(heat) + meetings.record(prices, heat, self.block)
            for heat, rules in zip(plan, self.rules, strict=True)
        )

    def floor(self, rules: list[HeatRules]) -> int:
        """A cost that no plan for these heats can go below, at which a search may stop.

        When a table has more seats than there are tables, some of its players meet again in
        every other heat.
        """
        sizes = self.sizes if len(set(self.block)) == len(self.players) else []
        planned = sum(fewest_pairs(size, self.tables) for size in sizes)
        repeats = comb(len(rules), 2) * planned + len(rules) * self._forced_by_history
        return costs.REPEAT * repeats + sum(
            heat_rules.floor(self.tables, self.block) for heat_rules in rules
        )

    @cached_property
    def _forced_by_history(self) -> int:
        return sum(
            fewest_pairs(len({self.block[player] for player in table}), self.tables)
            for heat in self.history
            for table in heat
            if len(table) > self.tables
        )

    def _pairs(self, pairs: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
        index = self.index
        playing = ((index[a], index[b]) for a, b in pairs if a in index and b in index and a != b)
        return sorted({(min(pair), max(pair)) for pair in playing})

    @cached_property
    def _opponents(self) -> dict[int, set[int]]:
        opponents: dict[int, set[int]] = {}
        for a, b in self.apart:
            opponents.setdefault(a, set()).add(b)
        return opponents

    def _can_share(self, party: list[int]) -> bool:
        return (
            len(party) <= max(self.sizes)
            and len({self.pins[p] for p in party if p in self.pins}) <= 1
            and not any(self._opponents.get(p, set()).intersection(party) for p in party)
        )

    def _families(self) -> Iterator[Group]:
        for ids in self.request.families.values():
            members = sorted((self.index[id_] for id_ in ids), key=self.block.__getitem__)
            yield Group(frozenset(members), costs.FAMILY)
            # Relatives who were asked to share a table get back what that costs.
            for _, block in groupby(members, key=self.block.__getitem__):
                if len(bound := frozenset(block)) > 1:
                    yield Group(bound, -costs.FAMILY)

    def _with_seeds(self, rules: HeatRules) -> HeatRules:
        seeds = [self.index[player.id] for player in self.request.seeds]
        if not seeds:
            return rules
        best = seeds[: self.tables]
        homes = [
            Home(seed, table, costs.SEED_ORDER if table else costs.SPREAD // 10)
            for table, seed in enumerate(best)
        ]
        groups = [Group(frozenset(best), costs.SPREAD), Group(frozenset(seeds), costs.NICETY)]
        return rules.plus(groups, homes)

    def _with_standing(self, rules: HeatRules) -> HeatRules:
        """Each table takes one of the best few, one of the next few, and so on, snake-wise."""
        ranked = [self.index[p] for p in self.request.standing if p in self.index]
        if self.request.heats_left or not ranked:
            return rules
        groups, homes = [], []
        for row, start in enumerate(range(0, len(ranked), self.tables)):
            band = ranked[start : start + self.tables]
            groups.append(Group(frozenset(band), costs.SPREAD))
            tables = range(self.tables)[:: -1 if row % 2 else 1]
            weight = max(self.sizes) - row  # if someone must give way, the lower ranked do
            homes += [Home(p, table, weight) for p, table in zip(band, tables, strict=False)]
        return rules.plus(groups, homes)
