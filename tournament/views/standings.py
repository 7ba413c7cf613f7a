"""The standings as columns and rows. Each front end heads the columns to suit its room."""

from typing import Literal, NamedTuple

from tournament.core.formats import format_of
from tournament.core.formats.standings import Standing, standings
from tournament.core.model import Division, Round
from tournament.core.scoring import round_scoring, scoring_of
from tournament.wording.scores import seat_text

Sum = Literal["total", "wins"]
Column = Round | Sum
SUMS: tuple[Sum, ...] = ("total", "wins")


class Figure(NamedTuple):
    """What stands in one row of one column."""

    text: str
    number: int | float | None = None
    """In the unit that people use. None where there is no score."""
    absent: bool = False


class StandingsView(NamedTuple):
    division: Division
    rows: tuple[Standing, ...]
    cut_line: int | None
    """How many rows stand above the line, where one line can show the cut."""
    tallied: tuple[Round, ...]
    """The rounds that the sums are of."""
    by_class: bool
    """Whether a player's class is worth showing."""

    @property
    def sums(self) -> tuple[Sum, ...]:
        return SUMS if self.tallied else ()

    @property
    def columns(self) -> list[Column]:
        """The rounds that add up, their sums, and then the rounds that they led to."""
        later = (round_ for round_ in self.division.rounds if not self.adds_up(round_))
        return [*self.tallied, *self.sums, *later]

    def adds_up(self, round_: Round) -> bool:
        return any(round_.id == tallied.id for tallied in self.tallied)

    def figure(self, row: Standing, column: Column) -> Figure:
        """Made when asked for, so that a screen pays only for the rows in view."""
        scoring = scoring_of(self.division.settings)
        if column == "total":
            return Figure(scoring.text(row.tally.total), scoring.number(row.tally.total))
        if column == "wins":
            return Figure(str(row.tally.wins), row.tally.wins)
        seat = row.seats.get(column.number)
        text = seat_text(seat, column)
        if seat is None or seat.score is None:
            return Figure(text)
        number = None if seat.absent else round_scoring(column).number(seat.score)
        return Figure(text, number, seat.absent)

    def leaders(self, round_: Round, places: int) -> list[Standing]:
        """Those in the running at the cut or, with no cut, the first places after that round."""
        summed = self.adds_up(round_)
        return [row for row in self.rows if row.status] or [
            row
            for row in self.rows
            if row.place <= places and (row.played if summed else row.entrant.id in round_.seats)
        ]

    def score_after(self, row: Standing, round_: Round) -> int | None:
        """The total where that round adds to it, and otherwise the round's own score."""
        seat = round_.seats.get(row.entrant.id)
        return row.tally.total if self.adds_up(round_) else seat.score if seat else None


def standings_view(division: Division) -> StandingsView:
    format_, (rows, cut_line) = format_of(division), standings(division)
    return StandingsView(division, rows, cut_line, format_.tallied_rounds, format_.plays_by_class)
