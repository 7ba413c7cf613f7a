"""The tables still to come and those already saved, beside the score sheet."""

from textual.app import ComposeResult
from textual.containers import Vertical

from screens.phones.arrivals import by_phone
from screens.results.table_board import TableBoard
from screens.shell.base_app import BaseApp
from screens.text import has_hebrew
from screens.widgets.column_list import Cell, Column, ColumnList
from tournament.core.formats.ranking import table_ranking
from tournament.core.model import TableInRound
from tournament.core.model.progress import awaited
from tournament.wording.scores import seat_text


class TableLists(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self._missing, self._saved = (
            ColumnList[TableInRound](one_click=True, quiet=True, id=name).add_class("panel")
            for name in ("missing", "saved")
        )
        self._saved.border_title = "Saved (choose to correct)"
        self._board = TableBoard()

    def compose(self) -> ComposeResult:
        yield self._board
        yield self._missing
        yield self._saved

    def show(self, app: BaseApp) -> None:
        missing = missing_tables(app)
        self._missing.border_title = self._board.border_title = f"Still to come: {len(missing)}"
        self._board.display = bool(missing) and by_phone(app.division)
        self._missing.display = not self._board.display
        if self._board.display:
            self._board.show(app)
        columns = [Column("", 13), Column("")]
        self._missing.show(
            columns,
            missing,
            _missing_cells,
            empty="All results are in.\nEnter goes on to the next step.",
            identity=_table_id,
        )
        division = app.division
        saved = [
            TableInRound(division, r, t)
            for r in reversed(division.rounds)
            for t in r.tables
            if t.recorded
        ]
        self._saved.show(
            [Column("", 15), Column("")], saved, _saved_cells, empty="None yet.", identity=_table_id
        )


def missing_tables(app: BaseApp) -> list[TableInRound]:
    """Oldest first, with the division in view before the others."""
    divisions = sorted(app.event.divisions, key=lambda division: division is not app.division)
    return [TableInRound(d, r, table) for d in divisions for r in awaited(d) for table in r.missing]


def oldest_missing(app: BaseApp) -> TableInRound | None:
    waiting = awaited(app.division)
    return TableInRound(app.division, waiting[0], waiting[0].missing[0]) if waiting else None


def round_label(placed: TableInRound) -> str:
    return placed.division.prefixed(placed.round.name)


def _table_id(placed: TableInRound) -> int:
    return placed.table.id


def _missing_cells(placed: TableInRound) -> list[Cell]:
    number, class_name = placed.table.number, placed.table.class_name
    return [
        f"Table {number} {class_name}" if class_name else f"Table {number}",
        (round_label(placed) + (" · live" if placed.table.has_spins else ""), "dim"),
    ]


def _saved_cells(placed: TableInRound) -> list[Cell]:
    division, round_, table = placed
    best = table_ranking(division, round_, table)[0]
    score, names = seat_text(round_.seats[best[0]], round_.settings), division.labels(best)
    gap = " " if has_hebrew(names) else ""  # or the score would be read as part of the name
    return [
        f"{round_.short_name} table {table.number}",
        (f"{score:>2} {gap}{names}", "dim"),
    ]
