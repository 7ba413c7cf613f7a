"""Play heats through the draw, and count what happened without the draw's own arithmetic."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Any

from tournament.core.seating import Player, Request, Tables, draw
from tournament.core.seating.sizes import table_sizes


def field(count: int) -> list[Player]:
    """Players whose ids run from 1."""
    return [Player(number, f"P{number}") for number in range(1, count + 1)]


def request_for(players: Sequence[Player], table_size: int, **rest: Any) -> Request:
    numbers = tuple(range(1, len(table_sizes(len(players), table_size)) + 1))
    chosen: dict[str, Any] = {"numbers": numbers, "random_seed": "latke"} | rest
    return Request(players=tuple(players), table_size=table_size, **chosen)


def play(
    rosters: Sequence[Sequence[Player]], table_size: int, seed: object = 0, **rest: Any
) -> list[Tables]:
    """One heat for each roster, each draw handing its plan to the next."""
    heats: list[Tables] = []
    plan: tuple[Tables, ...] = ()
    for roster in rosters:
        request = request_for(
            [player._replace(seed=None) for player in roster] if heats else roster,
            table_size,
            history=tuple(heats),
            heats_left=len(rosters) - len(heats),
            plan=plan,
            random_seed=f"{seed}/{len(heats)}",
            **rest,
        )
        drawn = draw(request)
        heats.append(drawn.tables)
        plan = drawn.plan
    return heats


def meetings(heats: Iterable[Tables]) -> Counter[tuple[int, int]]:
    tables = (table for heat in heats for table in heat)
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


def repeats(heats: Iterable[Tables]) -> int:
    return sum(count - 1 for count in meetings(heats).values())


def first_spin_gap(heats: Sequence[Tables]) -> int:
    firsts = Counter(table[0] for heat in heats for table in heat)
    counts = [firsts[player] for table in heats[0] for player in table]
    return max(counts) - min(counts)


def table_of(tables: Tables) -> dict[int, int]:
    """Each player's table, counted from 1."""
    return {player: number for number, table in enumerate(tables, 1) for player in table}
