"""A plan for the remaining heats, whose cost is kept up to date as players change places."""

from collections.abc import Iterable, Sequence
from math import inf
from operator import itemgetter
from random import Random
from typing import NamedTuple

from tournament.core.seating.costs import Heat, HeatRules, without
from tournament.core.seating.meetings import CHEAPER, DEARER, record
from tournament.core.seating.problem import Problem


class Swap(NamedTuple):
    heat: int
    player: int
    there: int
    other: int | None
    """Who leaves that table in return. Nobody need leave a smaller one."""
    change: int
    """What it adds to the cost."""

    @property
    def players(self) -> set[int]:
        return {self.player} if self.other is None else {self.player, self.other}


class Board:
    def __init__(self, problem: Problem, plan: list[Heat], rules: list[HeatRules]) -> None:
        count = len(problem.players)
        self.block = problem.block
        self.heats = [list(heat) for heat in plan]
        self.demands = [heat_rules.demands for heat_rules in rules]
        self.price = [row.copy() for row in problem.prices]
        """What one more meeting of two players would cost."""
        self.table_of = [[0] * count for _ in plan]
        self.broken = [[0] * count for _ in plan]
        """By heat and player, the cost of the rules broken at their seat."""
        self.burden = [[0] * count for _ in plan]
        """The same, plus the cost of the repeats there."""
        self.work = 0
        """Steps taken. Each kind of work is counted by roughly how long it takes."""

        self.cost = sum(record(self.price, heat, self.block) for heat in plan)
        for heat in range(len(plan)):
            self.cost += self._weigh_heat(heat)

    def best_swap(
        self, heat: int, player: int, tables: Iterable[int], barred: set[int], rng: Random
    ) -> Swap | None:
        """A player's cheapest swap into these tables, or the first to make up for their burden."""
        price, burden, demands = self.price, self.burden[heat], self.demands[heat]
        here = self.table_of[heat][player]
        mates = without(self.heats[heat][here], player)
        at_mates = itemgetter(*mates, player)
        prices, own = price[player], demands.get(player)
        least, work = inf, 10
        choices: list[tuple[int, int | None]] = []
        for there in tables:
            if there == here:
                continue
            table = self.heats[heat][there]
            work += 2 + len(table) // 2
            joining = sum(itemgetter(*table)(prices)) - burden[player]
            if len(table) <= len(mates):
                change = joining + (own.cost(there, table) if own else 0)
                if change < least:
                    least, choices = change, []
                if change == least:
                    choices.append((there, None))
            for other in table:
                # Each term still to come is at least 0, so most swaps are ruled out early.
                change = joining - prices[other] - burden[other]
                if change > least or other in barred:
                    continue
                work += 1
                change += sum(at_mates(price[other])) - prices[other]
                if change > least:
                    continue
                if own:
                    work += 2 + own.work
                    change += own.cost(there, without(table, other))
                if other in demands and change <= least:
                    work += demands[other].work
                    change += demands[other].cost(here, mates)
                if change < least:
                    least, choices = change, []
                if change == least:
                    choices.append((there, other))
            if least <= -burden[player]:
                break
        self.work += work
        return Swap(heat, player, *rng.choice(choices), int(least)) if choices else None

    def make(self, swap: Swap) -> Swap:
        """Make a swap, and return the one that would undo it."""
        heat, player, there, other, change = swap
        here = self.table_of[heat][player]
        self._leave(heat, player)
        if other is not None:
            self._leave(heat, other)
            self._join(heat, other, here)
        self._join(heat, player, there)
        self._weigh_rules(heat, here)
        self._weigh_rules(heat, there)
        self.cost += change
        return Swap(heat, player, here, other, -change)

    def _leave(self, heat: int, player: int) -> None:
        tables, table = self.heats[heat], self.table_of[heat][player]
        tables[table] = without(tables[table], player)
        self._reprice(heat, player, tables[table], CHEAPER)

    def _join(self, heat: int, player: int, table: int) -> None:
        self._reprice(heat, player, self.heats[heat][table], DEARER)
        self.heats[heat][table] += (player,)
        self.table_of[heat][player] = table

    def _reprice(self, heat: int, player: int, mates: Sequence[int], step: dict[int, int]) -> None:
        """Have a player join or leave some others, and pass the change on to the other heats."""
        price, block, burden = self.price, self.block, self.burden[heat]
        self.work += 2 + len(mates)
        for mate in mates:
            if block[mate] == block[player]:
                continue
            old = price[player][mate]
            new = price[player][mate] = price[mate][player] = step[old]
            if not (old and new):
                continue
            meeting = old if new > old else -new
            burden[player] += meeting
            burden[mate] += meeting
            change = CHEAPER[new] - CHEAPER[old]
            self.work += 2 + len(self.heats) // 4
            for elsewhere, table_of in enumerate(self.table_of):
                if table_of[player] == table_of[mate] and elsewhere != heat:
                    self.burden[elsewhere][player] += change
                    self.burden[elsewhere][mate] += change

    def _weigh_rules(self, heat: int, index: int) -> None:
        table, demands, broken = self.heats[heat][index], self.demands[heat], self.broken[heat]
        for player in table:
            if player in demands:
                self.work += 3 + demands[player].work
                cost = demands[player].cost(index, without(table, player))
                self.burden[heat][player] += cost - broken[player]
                broken[player] = cost

    def _weigh_heat(self, heat: int) -> int:
        """Work out each seat's burden, and return the cost of the heat's broken rules."""
        table_of, burden = self.table_of[heat], self.burden[heat]
        for index, table in enumerate(self.heats[heat]):
            at_table = itemgetter(*table)
            for player in table:
                table_of[player] = index
                burden[player] = sum(map(CHEAPER.__getitem__, at_table(self.price[player])))
            self._weigh_rules(heat, index)
        away = sum(own.away(table_of[p]) for p, own in self.demands[heat].items() if own.homes)
        return (sum(self.broken[heat]) + away) // 2
