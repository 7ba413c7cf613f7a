"""A division's standings as a list: on the Standings screen, and for past years."""

from collections import Counter

from screens.widgets.column_list import Cell, Column, ColumnList
from tournament.core.formats import format_of
from tournament.core.formats.standings import Standing
from tournament.core.model import CROWN, Division, Round
from tournament.views import standings
from tournament.views.class_honours import class_view
from tournament.wording.contests import contest_of
from tournament.wording.rounds import edge_text

_ROUND_WIDTH = 6
_OTHER_COLUMNS = 50  # the place, a readable name, the totals and the remark


class StandingsList(ColumnList[Standing]):
    _division: Division | None = None
    _class_name: str | None = None

    def on_resize(self) -> None:
        if self._division:
            self.draw(self._division, self._class_name)

    def draw(self, division: Division, class_name: str | None = None) -> None:
        """With a class's name, only its pupils, and their places within it."""
        self._division, self._class_name = division, class_name
        view = (
            class_view(division, class_name) if class_name else standings.standings_view(division)
        )
        settings, first = division.settings, " class champion" if class_name else " winner"
        tied = format_of(division).next_step().action == "tie"
        sharing = Counter(row.place for row in view.rows)
        # In a narrow window the earliest rounds make way.
        fit = max((self.size.width - _OTHER_COLUMNS) // (_ROUND_WIDTH + 1) - view.by_class, 2)
        hidden, summed = len(division.rounds) - fit, len(view.tallied) > 1
        shown = [c for c in view.columns if (c.number > hidden if isinstance(c, Round) else summed)]
        classes = [Column("Class", 6)] if view.by_class else []

        def cells(row: Standing) -> list[Cell]:
            winner = division.finished and row.place == 1
            settled = division.finished and settings.for_title
            holds_title = row.entrant.place == 1 if settled else row.entrant.defending
            return [
                f"={row.place}" if sharing[row.place] > 1 else str(row.place),
                (f"{CROWN} {row.entrant.label}", "gold") if holds_title else row.entrant.label,
                *((row.entrant.class_name or "", "dim") for _ in classes),
                *((view.figure(row, c).text, "head" if c == "total" else "") for c in shown),
                (first, "gold") if winner else _remark(row, has_line=bool(view.cut_line)),
            ]

        figures = [_column(division, column) for column in shown]
        words = "the cut: a tie to settle" if tied else "the cut, as things stand"
        self.show(
            [Column("", 4, right=True), Column("Name"), *classes, *figures, Column("", 17)],
            view.rows,
            cells,
            empty="No results yet.\n\nThe standings appear as tables are saved.",
            rule=(view.cut_line, words) if view.cut_line else None,
        )


def _column(division: Division, column: standings.Column) -> Column:
    if column == "wins":
        return Column("Won", 3, right=True)
    if column == "total":
        title = contest_of(division.settings).short_total_heading
    else:
        title = column.short_name
    return Column(title, max(_ROUND_WIDTH, len(title)), right=True)


def _remark(row: Standing, *, has_line: bool) -> Cell:
    if row.status == "tied":
        return " level at the cut", "gold"
    if row.status and not has_line:
        return " goes on", "good"
    if row.entrant.defending and row.entrant.place and not edge_text(row.edge):
        return " former champion", "dim"
    away = "" if row.entrant.present or row.entrant.place else "not here"
    return f" {edge_text(row.edge) or away}", "dim"
