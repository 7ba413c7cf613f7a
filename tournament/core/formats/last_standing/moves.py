"""Who changes tables, as players go out and come in."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from tournament.core.model import Round, Table
from tournament.core.seating.sizes import table_sizes

UNEVEN = 3
"""Tables that differ by this many players are evened out."""


class Move(NamedTuple):
    entrant_id: int
    source: int | None
    """A table's number. A latecomer has none."""
    target: int


class Moves(NamedTuple):
    """One announcement. It is false when nobody moves."""

    moves: tuple[Move, ...] = ()
    broken: tuple[int, ...] = ()
    """The tables that close. Each one's players share its pot."""

    def __bool__(self) -> bool:
        return bool(self.moves)


def due(round_: Round, latecomers: Sequence[int] = (), spare: Iterable[int] = ()) -> Moves:
    """`spare` has the numbers for any tables that the latecomers need."""
    if not all(table.open for table in round_.tables):
        return Moves()
    tables = {table.number: list(table.line_up) for table in round_.tables}
    needed = _tables_needed(round_, len(latecomers))
    opened = list(islice(spare, max(needed - len(tables), 0))) if latecomers else []
    broken = sorted(tables, key=lambda number: (-len(tables[number]), number))[needed:]
    standing: list[tuple[int, int | None]] = [(i, n) for n in broken for i in tables.pop(n)]
    tables |= {number: [] for number in opened}

    def smallest() -> int:
        return min(tables, key=lambda number: (len(tables[number]), number))

    def largest() -> int:
        return max(tables, key=lambda number: (len(tables[number]), number))

    def gap() -> int:
        return len(tables[largest()]) - len(tables[smallest()])

    moves = []

    def move(entrant_id: int, source: int | None) -> None:
        moves.append(Move(entrant_id, source, smallest()))
        tables[smallest()].append(entrant_id)

    for entrant_id, source in (*standing, *((i, None) for i in latecomers)):
        move(entrant_id, source)
    if tables and (opened or gap() >= UNEVEN or len(tables[smallest()]) == 1):
        moved = Counter(one.entrant_id for one in round_.happenings if one.kind == "move")
        while gap() > 1:
            source = largest()
            # Whoever has been moved least, and of those the last seat.
            entrant_id = min(reversed(tables[source]), key=moved.__getitem__)
            tables[source].remove(entrant_id)
            move(entrant_id, source)
    return Moves(tuple(moves), tuple(sorted(broken)))


def last_made(round_: Round) -> Moves:
    """The latest announcement, less anyone who is no longer where it sent them."""
    made = [one for one in round_.happenings if one.kind == "move"]
    latest = [one for one in made if one.step == made[-1].step]
    at = {entrant_id: table.number for entrant_id, table in round_.table_of.items()}
    moves = (
        Move(one.entrant_id, one.source, one.target)
        for one in latest
        if one.target and at.get(one.entrant_id) == one.target
    )
    broken = {one.source for one in latest if one.source and not round_.table(one.source)}
    return Moves(tuple(moves), tuple(sorted(broken)))


def table_for_one_more(round_: Round, preferred: int | None = None) -> Table | None:
    """The preferred one if it has room, or else the smallest. None if another must be opened."""
    size = round_.settings.table_size
    own = round_.table(preferred) if preferred else None
    if own and len(own.seats) < size:
        return own
    smallest = min(round_.tables, key=lambda table: len(table.seats))
    full = len(smallest.seats) >= size and _tables_needed(round_, 1) > len(round_.tables)
    return None if full else smallest


def _tables_needed(round_: Round, more: int) -> int:
    players = len(round_.seats) + more
    return len(table_sizes(players, round_.settings.table_size)) if players > 1 else 1
