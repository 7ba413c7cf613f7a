"""Who spins first at each table, and who follows."""

from collections import defaultdict
from random import Random
from typing import NamedTuple

from tournament.core.seating.costs import Heat
from tournament.core.seating.problem import Problem

_Table = tuple[int, int]
"""A heat, and a table in it."""


class Spins(NamedTuple):
    spinners: list[list[int]]
    """By heat, who starts at each table."""
    firsts: list[int]
    """By player, how often they will have started when the heats are over."""


def unevenness(firsts: list[int]) -> int:
    return sum(count * count for count in firsts)


def share_out(problem: Problem, plan: list[Heat], rng: Random) -> Spins:
    """The most even choice of first spinners that a plan allows.

    Giving each table to whoever has had fewest leaves gaps of two, so this is a matching: a
    player may take a table from someone who can then take another.
    """
    firsts = list(problem.firsts)
    seats: list[list[_Table]] = [[] for _ in firsts]
    for heat, tables in enumerate(plan):
        for index, table in enumerate(tables):
            for player in table:
                seats[player].append((heat, index))
    holder: dict[_Table, int] = {}
    full: set[int] = set()
    total, level = len(plan) * problem.tables, min(firsts)
    while len(holder) < total:
        turn = [player for player in problem.players if firsts[player] == level]
        for player in rng.sample(turn, len(turn)):
            if len(holder) < total and player not in full and _claim(player, seats, holder, full):
                firsts[player] += 1
        level += 1
    spinners = [[holder[heat, t] for t in range(problem.tables)] for heat in range(len(plan))]
    return Spins(spinners, firsts)


def _claim(
    player: int, seats: list[list[_Table]], holder: dict[_Table, int], full: set[int]
) -> bool:
    """Find a player one more table. If there is none, nobody asked on the way can gain one."""
    asked_by: dict[int, tuple[int, _Table] | None] = {player: None}
    asked = [player]
    for taker in asked:
        for table in seats[taker]:
            if table not in holder:
                link: tuple[int, _Table] | None = taker, table
                while link:
                    taker, table = link
                    holder[table] = taker
                    link = asked_by[taker]
                return True
            if (other := holder[table]) not in asked_by and other not in full:
                asked_by[other] = taker, table
                asked.append(other)
    full.update(asked)
    return False


def evened(problem: Problem, spins: Spins, rng: Random) -> list[set[int]] | None:
    """Fairer spinners for each heat, if the tables could be changed to suit. None if none are."""
    if max(spins.firsts) - min(spins.firsts) <= 1:
        return None
    firsts, chosen = list(problem.firsts), []
    players = rng.sample(problem.players, len(firsts))
    for spinners in map(set, spins.spinners):
        players.sort(key=spinners.__contains__, reverse=True)
        players.sort(key=firsts.__getitem__)
        chosen.append(set(players[: problem.tables]))
        for player in chosen[-1]:
            firsts[player] += 1
    return chosen if unevenness(firsts) < unevenness(spins.firsts) else None


def in_spinning_order(problem: Problem, heat: Heat, spinners: list[int], rng: Random) -> Heat:
    """After the first spinner come those who have so far sat latest."""
    players = problem.request.players
    lateness: dict[int, float] = defaultdict(float)
    for played in problem.played:
        for ids in played:
            for seat, id_ in enumerate(ids):
                lateness[id_] += (2 * seat + 1) / len(ids) - 1

    ordered = []
    for table, spinner in zip(heat, spinners, strict=True):
        order = rng.sample(table, len(table))
        order.sort(key=lambda player: (player != spinner, -lateness[players[player].id]))
        ages = {p: age for p in order if (age := players[p].age) is not None}
        if problem.request.youngest_first and ages:
            youngest = min(ages, key=lambda player: (ages[player], problem.firsts[player]))
            order.sort(key=lambda player: player != youngest)
        ordered.append(tuple(order))
    return ordered
