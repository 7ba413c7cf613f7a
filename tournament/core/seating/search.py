"""Improve a plan by swapping players, for a set amount of work."""

from collections.abc import Iterator
from itertools import compress, takewhile
from random import Random
from typing import NamedTuple

from tournament.core.seating.board import Board, Swap
from tournament.core.seating.costs import REPEAT, RULE, Heat, HeatRules
from tournament.core.seating.problem import Problem

TABLES_TRIED = 12
"""For one swap. When there is little to mend, each swap may look further."""
LONGEST_CHAIN = 8
PATIENCE = 3
"""Sweeps in a row that mend no rule, before the rest are left to the annealing."""
HOT, COLD = 0.6, 0.15
"""The repeats that a swap may add, on average, at the start of a search and at its end."""


class Found(NamedTuple):
    cost: int
    plan: list[Heat]


def improve(
    problem: Problem, plan: list[Heat], rules: list[HeatRules], work: int, rng: Random
) -> Found:
    """The best plan met with before the work runs out, or the first that none could beat."""
    search = _Search(Board(problem, plan, rules), problem.floor(rules), rng)
    search.mend_rules(work)
    search.reduce_cost(work)
    return min(search.snapshot(), search.best, key=lambda found: found.cost)


class _Search:
    def __init__(self, board: Board, floor: int, rng: Random) -> None:
        self.board = board
        self.floor = floor
        self.rng = rng
        self.best = self.snapshot()
        self.reach = TABLES_TRIED
        self.resting: list[set[int]] = [set() for _ in board.heats]
        """By heat, those who moved last. They sit out a step, so that it is not just undone."""

    def mend_rules(self, work: int) -> None:
        """Broken rules come first, and this heat's before those of heats that can wait."""
        board = self.board
        for heat, broken in enumerate(board.broken):
            patience = PATIENCE
            while patience and board.work < work:
                before = board.cost
                players = [player for player, cost in enumerate(broken) if cost > RULE]
                self.rng.shuffle(players)
                players.sort(key=broken.__getitem__, reverse=True)
                for _, player in self._sweep([(heat, player) for player in players], work):
                    if broken[player] > RULE:
                        self._step(heat, player, RULE)
                    if broken[player] > RULE and patience < PATIENCE:
                        self._push(heat, player)
                patience = PATIENCE if board.cost < before - RULE else patience - 1

    def reduce_cost(self, work: int) -> None:
        """Anneal: take a swap for the worse now and then, and more rarely as time goes on."""
        board = self.board
        players = range(len(board.block))
        while board.cost > self.floor and board.work < work:
            seats = [(h, p) for h, row in enumerate(board.burden) for p in compress(players, row)]
            self.rng.shuffle(seats)
            board.work += len(board.heats) * len(players) // 10
            for heat, player in self._sweep(seats, work):
                if board.burden[heat][player]:
                    warmth = HOT + (COLD - HOT) * board.work / work
                    self._step(heat, player, REPEAT * warmth * self.rng.expovariate(1))

    def snapshot(self) -> Found:
        heats = self.board.heats
        self.board.work += len(heats) * (1 + len(heats[0]) // 30)
        return Found(self.board.cost, [list(heat) for heat in heats])

    def _sweep(self, seats: list[tuple[int, int]], work: int) -> Iterator[tuple[int, int]]:
        """The seats in turn, for as long as the search should go on."""
        board = self.board
        board.work += 10 + 2 * len(seats)
        self.reach = max(TABLES_TRIED, 2 * len(board.heats[0]) // max(len(seats), 1))
        return takewhile(lambda _: board.cost > self.floor and board.work < work, seats)

    def _step(self, heat: int, player: int, allowed: float) -> None:
        """Make a player's best swap, if it adds no more than is allowed to the cost."""
        swap = self._best_swap(heat, player, self.resting[heat])
        self.resting[heat] = set()
        if swap and swap.change <= allowed:
            if swap.change > 0:
                self._keep_if_best()
            self.board.make(swap)
            self.resting[heat] = swap.players
        elif swap and swap.change > RULE and self._is_stuck(heat, player):
            self._chain(swap, allowed)

    def _push(self, heat: int, player: int) -> None:
        """Put a player where they belong, or anywhere new, and have those in the way move on."""
        board = self.board
        here = board.table_of[heat][player]
        homes = [home.table for home in board.demands[heat][player].homes if home.table != here]
        there = self.rng.choice(homes or range(len(board.heats[heat])))
        if swap := board.best_swap(heat, player, [there], set(), self.rng):
            self._chain(swap, RULE)

    def _is_stuck(self, heat: int, player: int) -> bool:
        """Whether the player may need more than one swap to be better off."""
        demands = self.board.demands[heat].get(player)
        return bool(demands and demands.partners) or self.board.broken[heat][player] > RULE

    def _chain(self, first: Swap, allowed: float) -> None:
        """Break a rule in order to mend it elsewhere, as when partners move one at a time."""
        board, heat = self.board, first.heat
        self._keep_if_best()
        limit, before = board.cost + allowed, board.broken[heat][:]
        undo: list[Swap] = []
        moved: set[int] = set()
        touched: set[int] = set()
        swap: Swap | None = first
        while swap and len(undo) < LONGEST_CHAIN:
            undo.append(board.make(swap))
            if board.cost <= limit:
                return
            moved |= swap.players
            touched |= {swap.there, undo[-1].there}
            upset = [
                player
                for table in sorted(touched)
                for player in board.heats[heat][table]
                if player not in moved and board.broken[heat][player] > before[player]
            ]
            board.work += 10 + 3 * len(undo)
            swap = self._best_swap(heat, self.rng.choice(upset), moved) if upset else None
        for swap in reversed(undo):
            board.make(swap)

    def _best_swap(self, heat: int, player: int, barred: set[int]) -> Swap | None:
        board = self.board
        count = len(board.heats[heat])
        start = self.rng.randrange(count)
        tables = [(start + step) % count for step in range(min(count, self.reach))]
        if count > self.reach and (demands := board.demands[heat].get(player)):
            tables[:0] = [(home.table + n) % count for home in demands.homes for n in (0, 1, -1)]
            tables[:0] = [board.table_of[heat][partner] for partner in demands.partners]
        board.work += 5 + len(tables) // 4
        return board.best_swap(heat, player, tables, barred, self.rng)

    def _keep_if_best(self) -> None:
        if self.board.cost < self.best.cost:
            self.best = self.snapshot()
