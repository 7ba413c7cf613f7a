"""Every table that has a clock of its own. The cursor picks the one shown large."""

from collections.abc import Sequence

from screens.shell.base_app import app_of
from screens.widgets.column_list import Cell, Column, ColumnList
from tournament.core.model.clock import State
from tournament.core.model.timers import Timer

_COLUMNS = [Column("", 9), Column("", 6, right=True), Column("", 7), Column("")]
_STATES: dict[State, Cell] = {
    "ready": ("Ready", "dim"),
    "running": "",
    "paused": ("Paused", "gold"),
    "over": ("TIME!", "gold"),
}


class TableList(ColumnList[Timer], can_focus=False):
    def __init__(self) -> None:
        super().__init__()
        self.add_class("panel")
        self.border_title = "Tables (↑↓ to choose one)"

    def draw(self, timers: Sequence[Timer]) -> None:
        self.show(_COLUMNS, timers, self._row_of, identity=lambda timer: timer.number)
        self.display = len(timers) > 1
        self.styles.height = len(timers) + 2

    def point_at_newest(self) -> None:
        newest = max(self.items, key=lambda timer: timer.round.number, default=None)
        self.move_to(self.items.index(newest) if newest else 0)

    def _row_of(self, timer: Timer) -> list[Cell]:
        app, clock = app_of(self), timer.clock
        names = app.division.labels(timer.tables[0].line_up)
        return [timer.name, clock.face(app.now()), _STATES[clock.state(app.now())], (names, "dim")]
