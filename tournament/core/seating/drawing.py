"""Seat one round: plan every heat that is left, and reveal the first."""

from random import Random

from tournament.core.seating import meetings
from tournament.core.seating.costs import Heat
from tournament.core.seating.dealing import bring_home
from tournament.core.seating.planning import Planner
from tournament.core.seating.problem import Problem
from tournament.core.seating.request import Draw, Request
from tournament.core.seating.spins import in_spinning_order, share_out


def best_draw(request: Request) -> Draw:
    problem, rng = Problem(request), Random(request.random_seed)
    plan = Planner(problem, rng).best_plan()
    _bring_best_heat_forward(problem, plan, rng)
    plan[0] = _renumbered(problem, plan[0], rng)
    plan[0] = in_spinning_order(problem, plan[0], share_out(problem, plan, rng).spinners[0], rng)
    ids = [player.id for player in request.players]
    tables, *later = (tuple(tuple(ids[p] for p in table) for table in heat) for heat in plan)
    return Draw(tables, tuple(later))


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
