"""Seat one round: plan every heat that is left, and reveal the first."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from tournament.core.seating import costs, meetings
from tournament.core.seating.costs import Group, Heat
from tournament.core.seating.dealing import bring_home, complete, deal
from tournament.core.seating.problem import Problem
from tournament.core.seating.request import Request, Tables
from tournament.core.seating.rotation import rotations
from tournament.core.seating.search import Found, improve
from tournament.core.seating.spins import evened, in_spinning_order, share_out

WORK = 360_000
"""The steps of search in one draw. A limit on time would make the draw depend on the computer."""
WORK_GROWS_FROM = 400
"""Beyond this many players, the steps grow in proportion."""
WORK_A_SEAT, MOST_TRIES = 3_000, 6
"""A small plan soon settles, and then a new start does more good than a longer search."""


@dataclass(frozen=True)
class Draw:
    tables: Tables
    plan: tuple[Tables, ...]
    """The later heats foreseen, to be handed to the next draw."""


def draw(request: Request) -> Draw:
    """The best seating found. The same request always gives the same draw."""
    problem, rng = Problem(request), Random(request.random_seed)
    plan = _Planner(problem, rng).best_plan()
    _bring_best_heat_forward(problem, plan, rng)
    plan[0] = _renumbered(problem, plan[0], rng)
    plan[0] = in_spinning_order(problem, plan[0], share_out(problem, plan, rng).spinners[0], rng)
    ids = [player.id for player in request.players]
    tables, *later = (tuple(tuple(ids[p] for p in table) for table in heat) for heat in plan)
    return Draw(tables, tuple(later))


class _Candidate(NamedTuple):
    cost: int
    plan: list[Heat]
    unevenness: int
    fairer: list[set[int]] | None
    """First spinners that would be fairer than any that the plan allows."""


class _Planner:
    def __init__(self, problem: Problem, rng: Random) -> None:
        self.problem = problem
        self.rng = rng
        players = len(problem.players)
        self.work = WORK * max(players, WORK_GROWS_FROM) // WORK_GROWS_FROM
        self.seats = players * len(problem.rules)
        # An even share is promised only while nobody has come or gone.
        self.spin_weight = costs.FIRST_SPIN if problem.fixed_roster else costs.NICETY

    def best_plan(self) -> list[Heat]:
        """A new plan wins a tie with the old, so that drawing again gives something different."""
        problem, request = self.problem, self.problem.request
        kept = self._kept() if request.heats_left and request.plan else None
        starts: list[Callable[[], list[Heat]]] = [self._dealt]
        starts *= min(max(self.work // (WORK_A_SEAT * self.seats), 1), MOST_TRIES)
        if len(problem.history) <= 1 < len(problem.history) + request.heats_left:
            starts.insert(0, self._rotated)

        # Laying out and judging a start is work too, and a long plan can afford only one.
        overhead = self.seats * (12 + 2 * max(problem.sizes))
        affordable = max(self.work // (2 * overhead), 1)
        starts = [*starts[: affordable - 1], lambda: kept] if kept else starts[:affordable]
        work = min(
            max(self.work // len(starts) - overhead, self.work // 8), WORK_A_SEAT * self.seats
        )

        found = []
        for start in starts:
            found.append(self._improved(start(), work))
            if found[-1].cost <= problem.floor(problem.rules) and not found[-1].fairer:
                return found[-1].plan
        if kept:
            found.append(self._judged(Found(problem.cost(kept), kept)))
        return min(found, key=self._score).plan

    def _dealt(self) -> list[Heat]:
        return [deal(self.problem, rules, self.rng) for rules in self.problem.rules]

    def _rotated(self) -> list[Heat]:
        problem, rng, rules = self.problem, self.rng, self.problem.rules[0]
        if problem.history:
            played = complete(problem, rules, problem.history[0], rng)
            return rotations(problem, played, len(problem.rules), rng)
        dealt = [deal(problem, rules, rng)]
        first = improve(problem, dealt, [rules], self.work // 10, rng).plan[0]
        return [first, *rotations(problem, first, len(problem.rules) - 1, rng)]

    def _kept(self) -> list[Heat]:
        """The last draw's plan, fitted to who is here now."""
        problem, rng, old = self.problem, self.rng, self.problem.request.plan
        return [
            complete(problem, rules, problem.indexed(old[heat]), rng)
            if heat < len(old)
            else deal(problem, rules, rng)
            for heat, rules in enumerate(problem.rules)
        ]

    def _improved(self, start: list[Heat], work: int) -> _Candidate:
        """Search, then search again with those owed a first spin kept apart, if they are not."""
        problem, rng = self.problem, self.rng
        free = self._judged(improve(problem, start, problem.rules, work * 3 // 4, rng))
        if not free.fairer:
            return free
        rules = [
            heat_rules.plus([Group(frozenset(spinners), self.spin_weight)])
            for heat_rules, spinners in zip(problem.rules, free.fairer, strict=True)
        ]
        cost, plan = improve(problem, free.plan, rules, work // 4, rng)
        for heat, spinners in zip(plan, free.fairer, strict=True):
            cost -= self.spin_weight * costs.pairs_sharing(spinners, heat)
        return min(self._judged(Found(cost, plan)), free, key=self._score)

    def _judged(self, found: Found) -> _Candidate:
        if not self.problem.shares_first_spins:
            return _Candidate(*found, 0, None)
        spins = share_out(self.problem, found.plan, self.rng)
        return _Candidate(*found, spins.unevenness, evened(spins, self.rng))

    def _score(self, candidate: _Candidate) -> int:
        return candidate.cost + self.spin_weight * candidate.unevenness


def _bring_best_heat_forward(problem: Problem, plan: list[Heat], rng: Random) -> None:
    """Heats can be played in any order, and a repeat that is put off may never happen."""
    rules = problem.rules[0]
    if len(plan) > 1 and rules is problem.rules[1]:
        rng.shuffle(plan)
        plan.sort(key=lambda heat: rules.cost(heat) + meetings.quote(problem.prices, heat))


def _renumbered(problem: Problem, heat: Heat, rng: Random) -> Heat:
    """Shuffle the tables that no rule holds in place, the larger ones first."""
    held = {home.player for home in problem.rules[0].homes}
    heat = bring_home(problem.rules[0], heat)
    loose = [table for table in heat if held.isdisjoint(table)]
    rng.shuffle(loose)
    loose.sort(key=len)
    return [loose.pop() if held.isdisjoint(table) else table for table in heat]
