"""A division's standings as a list: on the Standings screen, and for past years."""

from collections import Counter
from itertools import accumulate
from typing import NamedTuple

from screens.widgets.column_list import Cell, Column, ColumnList
from tournament.core.formats import format_of
from tournament.core.formats.last_standing.floor import game_of
from tournament.core.formats.standings import Standing
from tournament.core.model import CROWN, Division, Round
from tournament.core.scoring import scoring_of
from tournament.views import standings
from tournament.views.class_honours import class_view, telling_class_places
from tournament.views.days import Day
from tournament.views.standings import StandingsView
from tournament.wording.contests import contest_of
from tournament.wording.nights import short_day_heading
from tournament.wording.rounds import class_place_text, edge_text

_ROUND_WIDTH = 6
_OTHER_COLUMNS = 50  # the place, a readable name, the totals and the remark
_WITH_A_CLASS = _OTHER_COLUMNS + 7
_PLACE_AND_NAME = 20
_LONGER_NAME = 6
_REMARK = Column("", 17)


class _Layout(NamedTuple):
    shown: list[standings.Column]
    figures: list[Column]
    remarks: list[Column]
    """One, or none where there is no room."""


class StandingsList(ColumnList[Standing]):
    _division: Division | None = None
    _class_name: str | None = None
    _view: StandingsView | None = None

    def on_resize(self) -> None:
        if self._division:
            self.draw(self._division, self._class_name)

    def draw(self, division: Division, class_name: str | None = None) -> None:
        """With a class's name, only its pupils, and their places within it."""
        view = self._view
        if view is None or division is not self._division or class_name != self._class_name:
            view = (
                class_view(division, class_name)
                if class_name
                else standings.standings_view(division)
            )
        self._division, self._class_name, self._view = division, class_name, view
        first = " class champion" if class_name else " winner"
        tied = format_of(division).next_step().action == "tie"
        sharing = Counter(row.place for row in view.rows)
        shown, figures, remarks = (_by_day if view.by_day else _by_round)(view, self.size.width)
        classes = [Column("Class", 6)] if view.by_class else []

        game, class_places = game_of(division), telling_class_places(view)

        hidden = [c for c in view.columns if isinstance(c, Round) and c not in shown]

        def cells(row: Standing) -> list[Cell]:
            winner = division.finished and row.place == 1
            holds_title = division.wears_crown(row.entrant)
            remark = (first, "gold") if winner else _remark(row, has_line=bool(view.cut_line))
            if view.cut_line and (place := class_places.get(row.entrant.id)):
                remark = f" {class_place_text(place)}", "good" if row.status else "dim"
            for round_ in (r for r in hidden if view.decided(row, r)):
                remark = f" {round_.short_name}: {view.figure(row, round_).text}", "dim"
            if game and not division.finished:
                remark = _whereabouts(game, row)
            return [
                f"={row.place}" if sharing[row.place] > 1 else str(row.place),
                (f"{CROWN} {row.entrant.label}", "gold") if holds_title else row.entrant.label,
                *((row.entrant.class_name or "", "dim") for _ in classes),
                *(_figure(view, row, column) for column in shown),
                *(remark for _ in remarks),
            ]

        words = "the cut: a tie to settle" if tied else "the cut, as things stand"
        if class_places and not tied:
            words = "the cut: each class sends its best, whatever others scored"
        self.show(
            [Column("", 4, right=True), Column("Name"), *classes, *figures, *remarks],
            view.rows,
            cells,
            empty="No results yet.\n\nThe standings appear as tables are saved.",
            rule=(view.cut_line, words) if view.cut_line else None,
        )


def _by_round(view: StandingsView, width: int) -> _Layout:
    """In a narrow window the earliest rounds make way."""
    room = width - (_WITH_A_CLASS if view.by_class else _OTHER_COLUMNS)
    needs = accumulate(_column(view, round_).width + 1 for round_ in reversed(view.division.rounds))
    fit = max(sum(needed <= room for needed in needs), 2)
    hidden, summed = len(view.division.rounds) - fit, len(view.tallied) > 1
    shown = [c for c in view.columns if (c.number > hidden if isinstance(c, Round) else summed)]
    figures = [_column(view, column) for column in shown]
    if view.by_class and sum(figure.width + 1 for figure in figures) > width - _WITH_A_CLASS:
        shown = [column for column in shown if column != "wins"]  # The names come first.
    return _Layout(shown, [_column(view, column) for column in shown], [_REMARK])


def _by_day(view: StandingsView, width: int) -> _Layout:
    """Room goes to the figure ranked by, the latest days, the other sums, and then to words."""
    room = width - _PLACE_AND_NAME
    kept: list[standings.Column] = []
    for column in (*view.sums[:1], *reversed(view.games), *view.sums[1:]):
        needs = _column(view, column).width + 1
        if kept and needs > room:
            break
        kept.append(column)
        room -= needs
    shown = [column for column in view.columns if column in kept]
    figures = [_column(view, column) for column in shown]
    in_full = [
        figure._replace(title=c.name, width=max(figure.width, len(c.name)))
        if isinstance(c, Day)
        else figure
        for c, figure in zip(shown, figures, strict=True)
    ]
    extra = sum(column.width for column in in_full) - sum(column.width for column in figures)
    if extra <= room:
        figures, room = in_full, room - extra
    return _Layout(shown, figures, [_REMARK] if room > _REMARK.width + _LONGER_NAME else [])


def _column(view: StandingsView, column: standings.Column) -> Column:
    if isinstance(column, Day):
        title = short_day_heading(column.date)
        winners = (
            view.figure(row, column) for row in view.rows if row.entrant.id in column.winners
        )
        return Column(title, max([len(title), *(len(f.starred) for f in winners)]), right=True)
    if column == "wins":
        return Column("Won", 3, right=True)
    if isinstance(column, Round):
        title = column.short_name
    elif view.by_day:
        timed = scoring_of(view.division.settings).has_stopwatch
        title = "Best" if timed or column == "best" else "Total"
    elif view.overtaken:
        title = "Heats"
    else:
        title = contest_of(view.division.settings).short_total_heading
    return Column(title, max(_ROUND_WIDTH, len(title)), right=True)


def _figure(view: StandingsView, row: Standing, column: standings.Column) -> Cell:
    figure = view.figure(row, column)
    if figure.won:
        return figure.starred, "gold"
    only_heat = not view.by_day and view.tallied == (column,)  # It stands in for its sum.
    if view.decided(row, view.ranked_by if only_heat else column):
        return figure.text, "head"
    return figure.text, "dim" if view.overtaken and not view.keeps_stacks else ""


def _whereabouts(game: Round, row: Standing) -> Cell:
    table = game.table_of.get(row.entrant.id)
    return (f" in, at table {table.number}", "good") if table else (" out", "dim")


def _remark(row: Standing, *, has_line: bool) -> Cell:
    if row.status == "tied":
        return " level at the cut", "gold"
    if row.status and not has_line:
        return " goes on", "good"
    if row.entrant.defending and row.entrant.place and not edge_text(row.edge):
        return " former champion", "dim"
    away = "" if row.entrant.present or row.entrant.place else "not here"
    return f" {edge_text(row.edge) or away}", "dim"
