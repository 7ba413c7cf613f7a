"""Plans by arithmetic, which fit where a search would hardly find room.

Each table of the first heat has one player from each column. In every later heat each column
moves on by its own number of tables. Two columns that never stand the same distance apart twice
bring no pair together twice, and players in one column do not meet at all.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from random import Random

from tournament.core.seating.costs import Heat
from tournament.core.seating.dealing import complete
from tournament.core.seating.galois import Field, finite_field
from tournament.core.seating.problem import Problem

LARGEST_FIELD = 128
"""With more tables than this there is room enough without a finite field."""
SHIFTS_TRIED = 40

Moves = list[list[int]]
"""For one heat: by column, where the player from each table of the first heat goes."""


def rotations(problem: Problem, first: Heat, heats: int, rng: Random) -> list[Heat]:
    """So many heats to follow the first."""
    rules = problem.rules[-1]
    later = islice(_endless(problem, first, rng), heats)
    return [complete(problem, rules, heat, rng) for heat in later]


def _endless(problem: Problem, first: Heat, rng: Random) -> Iterator[Heat]:
    columns = _columns(problem, first, rng)
    size, width = problem.tables, len(columns)
    field = finite_field(size) if width <= size <= LARGEST_FIELD else None
    while True:
        for moves in _products(field, width, rng) if field else _shifts(size, width, rng):
            tables: list[list[int]] = [[] for _ in first]
            for column, move in zip(columns, moves, strict=True):
                for table, player in column.items():
                    tables[move[table]].append(player)
            yield [tuple(table) for table in tables]
        # Only those in one column have yet to meet. After that, everything comes round again.
        in_line = chain.from_iterable(column.values() for column in columns)
        yield [tuple(islice(in_line, len(table))) for table in sorted(first, key=len, reverse=True)]
        yield first


def _columns(problem: Problem, first: Heat, rng: Random) -> list[dict[int, int]]:
    """Each column's player at each table. Those to keep apart share a column where they can."""
    table_of = {player: index for index, table in enumerate(first) for player in table}
    columns: list[dict[int, int]] = [{} for _ in range(max(map(len, first)))]
    column_of: dict[int, int] = {}
    groups = [sorted(group.members) for group in problem.rules[-1].groups]
    groups.sort(key=len, reverse=True)
    singles = [[player] for player in rng.sample(problem.players, len(problem.players))]

    def fits(player: int, column: int) -> bool:
        if player in column_of:
            return column_of[player] == column
        return column < len(first[table_of[player]]) and table_of[player] not in columns[column]

    for group in [list(problem.pins), *groups, *singles]:
        order = range(len(columns))
        best = max(order, key=lambda c: sum(fits(p, c) for p in group)) if group[1:] else 0
        for player in group:
            if player not in column_of:
                column_of[player] = next(c for c in (best, *order) if fits(player, c))
                columns[column_of[player]][table_of[player]] = player
    return columns


def _products(field: Field, width: int, rng: Random) -> Iterator[Moves]:
    """In heat h, column c moves on by h × c. In a field that never gives a distance twice."""
    size = len(field.elements)
    columns = [0, *rng.sample(range(1, size), width - 1)]
    for heat in rng.sample(range(1, size), size - 1):
        steps = [field.times(heat, column) for column in columns]
        yield [[field.plus(table, step) for table in range(size)] for step in steps]


def _shifts(size: int, width: int, rng: Random) -> Iterator[Moves]:
    """Turn each column round a circle of tables, by the step that repeats the fewest distances."""
    used = [[Counter([0]) for _ in range(column)] for column in range(width)]
    while True:
        shifts: list[int] = []
        for distances in used:
            best, least = 0, None
            for shift in rng.sample(range(size), min(size, SHIFTS_TRIED)):
                clashes = sum(
                    seen.get((shift - other) % size, 0) ** 2
                    for seen, other in zip(distances, shifts, strict=True)
                )
                if least is None or clashes < least:
                    best, least = shift, clashes
                if not clashes:
                    break
            for seen, other in zip(distances, shifts, strict=True):
                seen[(best - other) % size] += 1
            shifts.append(best)
        yield [[*range(shift, size), *range(shift)] for shift in shifts]
