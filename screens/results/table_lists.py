"""The tables still to come and those already saved, beside the score sheet."""

from collections.abc import Iterator
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from screens.phones.arrivals import by_phone
from screens.results.strays import Stray, place_one, strays_of
from screens.results.table_board import TableBoard
from screens.shell.base_app import BaseApp, app_of
from screens.text import has_hebrew
from screens.widgets.column_list import Cell, Column, ColumnList
from tournament.core.formats.ranking import table_ranking
from tournament.core.model import Division, TableInRound
from tournament.core.model.progress import awaited
from tournament.views.wall import WALKOVER
from tournament.wording.nights import day_heading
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
        self._strays = ColumnList[Stray](one_click=True, quiet=True, id="strays")
        self._strays.add_class("panel")

    def compose(self) -> ComposeResult:
        yield self._strays
        yield self._board
        yield self._missing
        yield self._saved

    def on_column_list_chosen(self, event: ColumnList.Chosen[TableInRound | Stray]) -> None:
        if not isinstance(event.item, TableInRound):
            event.stop()
            app_of(self).launch(partial(place_one, stray=event.item))

    def show(self, app: BaseApp) -> None:
        missing, strays = missing_tables(app), strays_of(app.division)
        self._strays.display = bool(strays)
        self._strays.border_title = f"On no sheet: {len(strays)} (choose one)"
        self._strays.styles.height = min(len(strays), 5) + 2
        self._strays.show([Column(""), Column("", 14)], strays, _stray_cells)
        self._missing.border_title = self._board.border_title = f"Still to come: {len(missing)}"
        self._board.display = bool(missing) and by_phone(app.division)
        self._missing.display = not self._board.display
        if self._board.display:
            self._board.show(app)
        done = "No table is left" if strays else "All results are in"
        columns = [Column("", 13), Column("")]
        self._missing.show(
            columns,
            missing,
            _missing_cells,
            empty=f"{done}.\nEnter goes on to the next step.",
            identity=_table_id,
        )
        division = app.division
        saved = [
            TableInRound(division, r, t)
            for r in reversed(division.rounds)
            for t in r.tables
            if t.recorded
        ]
        longest = max((len(f"{r.short_name} table 00") for r in division.rounds), default=0)
        columns = [Column("", max(longest, 15)), Column("")]
        self._saved.show(columns, saved, _saved_cells, empty="None yet.", identity=_table_id)


def missing_tables(app: BaseApp) -> list[TableInRound]:
    """Oldest first, with the division in view before the others."""
    divisions = sorted(app.event.divisions, key=lambda division: division is not app.division)
    return [placed for division in divisions for placed in _owing(division)]


def oldest_missing(app: BaseApp) -> TableInRound | None:
    return next(_owing(app.division), None)


def _owing(division: Division) -> Iterator[TableInRound]:
    for round_ in awaited(division):
        yield from (TableInRound(division, round_, t) for t in round_.missing if not t.lone)


def round_label(placed: TableInRound) -> str:
    return placed.division.prefixed(placed.round.name)


def _table_id(placed: TableInRound) -> int:
    return placed.table.id


def _stray_cells(stray: Stray) -> list[Cell]:
    heat, entrant = stray
    return [entrant.label, (heat.name + (" · alone" if entrant.id in heat.seats else ""), "dim")]


def _missing_cells(placed: TableInRound) -> list[Cell]:
    number, class_name = placed.table.number, placed.table.class_name
    which = round_label(placed)
    if placed.round.stage.table_clocks:  # Nobody knows such a game by its round.
        which = placed.division.prefixed(placed.division.labels(placed.table.line_up))
    return [
        f"Table {number} {class_name}" if class_name else f"Table {number}",
        (which + (" · live" if placed.table.has_spins else ""), "dim"),
    ]


def _saved_cells(placed: TableInRound) -> list[Cell]:
    division, round_, table = placed
    best = table_ranking(division, round_, table)[0]
    score, names = seat_text(round_.seats[best[0]], round_), division.labels(best)
    score = WALKOVER if table in round_.walkovers else score
    if table not in round_.walkovers and round_.seats[best[0]].absent:
        score, names = "", "nobody played"
    gap = " " if has_hebrew(names) else ""  # or the score would be read as part of the name
    return [
        f"{day_heading(table.day) if table.day else round_.short_name} table {table.number}",
        (f"{score:>2} {gap}{names}", "dim"),
    ]
