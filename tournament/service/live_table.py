"""Scoring a table spin by spin. The spins are a draft, outside undo; saving is one result."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from tournament.core import live
from tournament.core.errors import DreidelError
from tournament.core.game import Face
from tournament.core.live import Bell, LiveSeat, LiveState, Move, Spin
from tournament.core.model import Placed, Table
from tournament.core.scores import Result
from tournament.core.words import counted
from tournament.service import clocks, results
from tournament.service.desk import Desk, Done, Work, use_case
from tournament.store import lookups, schema


class LiveTable(NamedTuple):
    placed: Placed
    moves: tuple[Move, ...]
    state: LiveState

    def after_spin(self, face: Face, now: datetime) -> tuple[Move, ...]:
        """The moves with one more spin, and before it the bell if that has rung."""
        clock = self.placed.round.clock
        rung = clock.state(now) == "over" and Bell() not in self.moves
        return (*self.moves, *([Bell()] if rung else []), Spin(face, round(clock.elapsed(now))))


def view(desk: Desk, placed: Placed) -> LiveTable:
    with desk.database.reading() as connection:
        moves = _stored_moves(connection, placed.table)
    return LiveTable(placed, moves, _play(placed, moves))


@use_case
def write_moves(work: Work, shown: LiveTable, moves: Sequence[Move]) -> Done:
    """Replace the table's moves, which must still be as they were `shown`."""
    placed = _unchanged(work, shown)
    state = _play(placed, moves)
    if not moves:
        work.rows.delete(schema.live_game, id=placed.table.id)
        return Done("Ready for the first spin.")
    line_up, stored = placed.table.line_up, live.to_json(moves)
    work.rows.put(schema.live_game, placed.table.id, line_up=line_up, moves=stored)
    if len(placed.round.tables) == 1 and placed.round.clock.state(work.now) == "ready":
        clocks.save(work, placed.round, placed.round.clock.running(work.now))
    return Done(state.story[-1])


@use_case
def save(work: Work, shown: LiveTable) -> Done:
    """Make the stacks as they stand the table's result."""
    table, state = _unchanged(work, shown).table, shown.state
    stakes = f"{counted(state.stakes_given, 'stake')} from the bank" if state.stakes_given else None
    result = Result(state.stacks, state.pot, state.out_on_spin)
    return results.record(work, table, result, reason=stakes)


def _stored_moves(connection: Connection, table: Table) -> tuple[Move, ...]:
    stored = lookups.value(connection, schema.live_game, table.id, "moves")
    return live.from_json(stored) if table.has_spins else ()


def _unchanged(work: Work, shown: LiveTable) -> Placed:
    placed = work.table(shown.placed.table.id)
    table = placed.table
    if table.recorded:
        raise DreidelError(f"Table {table.number} has its result already. Undo that to play on.")
    moves = _stored_moves(work.connection, table)
    if moves != shown.moves or table.line_up != shown.placed.table.line_up:
        raise DreidelError("Another window has just changed this table. Look again, then go on.")
    return placed


def _play(placed: Placed, moves: Sequence[Move]) -> LiveState:
    entrants = [placed.division.by_id[entrant_id] for entrant_id in placed.table.line_up]
    seats = [LiveSeat(entrant.label, entrant.member_names) for entrant in entrants]
    return live.play(placed.round.settings, seats, moves)
