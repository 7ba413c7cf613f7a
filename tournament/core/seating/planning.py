"""Plan every heat that is left: search from a few starts, and keep the best result."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from tournament.core.seating import costs
from tournament.core.seating.costs import Group, Heat
from tournament.core.seating.dealing import complete, deal, part
from tournament.core.seating.problem import Problem
from tournament.core.seating.rotation import rotations
from tournament.core.seating.search import Found, improve
from tournament.core.seating.spins import evened, share_out, unevenness

WORK = 360_000
"""The steps of search in one draw. A limit on time would make the draw depend on the computer."""
WORK_GROWS_FROM = 400
"""Beyond this many players, the steps grow in proportion."""
WORK_A_SEAT, MOST_TRIES = 1_500, 12
"""A small plan soon settles, and then a new start does more good than a longer search."""


class _Candidate(NamedTuple):
    cost: int
    plan: list[Heat]
    unevenness: int
    fairer: list[set[int]] | None
    """First spinners that would be fairer than any that the plan allows."""


class Planner:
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
        starts = self._fresh_starts()
        # Laying out and judging a start is work too, and a long plan can afford only one.
        overhead = self.seats * (12 + 2 * max(problem.sizes))
        affordable = max(self.work // (2 * overhead), 1)
        starts = [*starts[: affordable - 1], lambda: kept] if kept else starts[:affordable]
        work = max(self.work // len(starts) - overhead, self.work // 8)
        work = min(work, WORK_A_SEAT * self.seats)

        found = []
        for start in starts:
            found.append(self._improved(start(), work))
            if found[-1].cost <= problem.floor(problem.rules) and not found[-1].fairer:
                return found[-1].plan
        if kept:
            found.append(self._judged(Found(problem.cost(kept), kept)))
        return min(found, key=self._score).plan

    def _fresh_starts(self) -> list[Callable[[], list[Heat]]]:
        """A rotation is built on the first heat, so it cannot follow on from two."""
        played, left = len(self.problem.history), self.problem.request.heats_left
        tries = min(max(self.work // (WORK_A_SEAT * self.seats), 1), MOST_TRIES)
        rotated = [self._rotated] if played <= 1 < played + left else []
        return rotated + [self._dealt] * tries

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
        parted = [part(*both, rng) for both in zip(free.plan, free.fairer, strict=True)]
        cost, plan = improve(problem, parted, rules, work // 4, rng)
        for heat, spinners in zip(plan, free.fairer, strict=True):
            cost -= self.spin_weight * costs.pairs_sharing(spinners, heat)
        return min(self._judged(Found(cost, plan)), free, key=self._score)

    def _judged(self, found: Found) -> _Candidate:
        if not self.problem.shares_first_spins:
            return _Candidate(*found, 0, None)
        spins = share_out(self.problem, found.plan, self.rng)
        return _Candidate(*found, unevenness(spins.firsts), evened(self.problem, spins, self.rng))

    def _score(self, candidate: _Candidate) -> int:
        return candidate.cost + self.spin_weight * candidate.unevenness
