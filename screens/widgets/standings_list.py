"""A division's standings as a list: on the Standings screen, and for past years."""

from collections import Counter

from screens.widgets.column_list import Cell, Column, ColumnList
from tournament.core.formats import format_of
from tournament.core.formats.standings import Standing, standings
from tournament.core.model import CROWN, HEAT, Division, Round
from tournament.core.scoring import scoring_of
from tournament.wording.rounds import edge_text
from tournament.wording.scores import seat_text

_ROUND_WIDTH = 6
_OTHER_COLUMNS = 50  # the place, a readable name, the totals and the remark


class StandingsList(ColumnList[Standing]):
    _division: Division | None = None

    def on_resize(self) -> None:
        if self._division:
            self.draw(self._division)

    def draw(self, division: Division) -> None:
        self._division = division
        table, settings = standings(division), division.settings
        tied = format_of(division).next_step().action == "tie"
        sharing = Counter(row.place for row in table.rows)
        # In a narrow window the earliest rounds make way.
        fit = max(
            (self.size.width - _OTHER_COLUMNS) // (_ROUND_WIDTH + 1)
            - (settings.heats_by == "class"),
            2,
        )
        heats = [round_ for round_ in division.rounds[-fit:] if round_.stage is HEAT]
        later = [round_ for round_ in division.rounds[-fit:] if round_.stage.eliminates]
        classes = [Column("Class", 6)] if settings.heats_by == "class" else []
        total = Column("Heats" if settings.timed_spins else "Total", 6, right=True)
        totals = [total, Column("Won", 3, right=True)] if len(division.heats) > 1 else []

        def cells(row: Standing) -> list[Cell]:
            winner = division.finished and row.place == 1
            settled = division.finished and settings.for_title
            holds_title = winner if settled else row.entrant.defending
            scores = [seat_text(seat, settings) for seat in row.seats]
            tally: list[Cell] = [
                (scoring_of(settings).text(row.tally.total), "head"),
                str(row.tally.wins),
            ]
            return [
                f"={row.place}" if sharing[row.place] > 1 else str(row.place),
                (f"{CROWN} {row.entrant.label}", "gold") if holds_title else row.entrant.label,
                *((row.entrant.class_name or "", "dim") for _ in classes),
                *(scores[round_.number - 1] for round_ in heats),
                *(tally if totals else ()),
                *(scores[round_.number - 1] for round_ in later),
                (" winner", "gold") if winner else _remark(row, has_line=bool(table.cut_line)),
            ]

        columns = [
            Column("", 4, right=True),
            Column("Name"),
            *classes,
            *map(_column, heats),
            *totals,
        ]
        words = "the cut: a tie to settle" if tied else "the cut, as things stand"
        self.show(
            [*columns, *map(_column, later), Column("", 17)],
            table.rows,
            cells,
            empty="No results yet.\n\nThe standings appear as tables are saved.",
            rule=(table.cut_line, words) if table.cut_line else None,
        )


def _column(round_: Round) -> Column:
    title = round_.short_name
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
