"""The moves of tables that are scored spin by spin."""

from collections.abc import Sequence

from tournament.core.game import live_moves
from tournament.core.game.live_moves import Move
from tournament.core.model import Table
from tournament.store.rows import Rows
from tournament.store.schema import live_game


class Moves(Rows):
    def of(self, table: Table) -> tuple[Move, ...]:
        stored = self._value(live_game, "moves", id=table.id)
        return live_moves.from_json(stored) if table.has_spins else ()

    def save(self, table: Table, moves: Sequence[Move]) -> None:
        """Outside undo."""
        if moves:
            self._put(live_game, table.id, line_up=table.line_up, moves=live_moves.to_json(moves))
        else:
            self._delete(live_game, id=table.id)
