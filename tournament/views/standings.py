"""The standings as columns and rows. Each front end heads the columns to suit its room."""

from typing import NamedTuple

from tournament.core.formats import format_of
from tournament.core.formats.answers import Measure
from tournament.core.formats.ranking import Tally
from tournament.core.formats.standings import Standing, standings
from tournament.core.model import Division, Round
from tournament.core.scoring import round_scoring, scoring_of
from tournament.views.days import Day, days_played
from tournament.wording.nights import STAR
from tournament.wording.scores import seat_text

Column = Round | Day | Measure


class Figure(NamedTuple):
    """What stands in one row of one column."""

    text: str
    number: int | float | None = None
    """In the unit that people use. None where there is no score."""
    absent: bool = False
    won: bool = False
    """Whether it won its day."""

    @property
    def starred(self) -> str:
        return f"{STAR}{self.text}" if self.won else self.text


class StandingsView(NamedTuple):
    division: Division
    rows: tuple[Standing, ...]
    cut_line: int | None
    """How many rows stand above the line, where one line can show the cut."""
    tallied: tuple[Round, ...]
    """The rounds that the sums are of."""
    by_class: bool
    """Whether a player's class is worth showing."""
    by_day: bool
    """Whether games are told day by day, and not round by round."""
    days: tuple[Day, ...]
    ranked_by: Measure

    @property
    def keeps_stacks(self) -> bool:
        return format_of(self.division).keeps_stacks

    def still_in(self, row: Standing) -> bool:
        """Whether they are playing on with their stack, and so have no place of their own yet."""
        if not self.keeps_stacks or self.division.finished:
            return False
        return any(r.missing and row.entrant.id in r.seats for r in self.division.rounds)

    @property
    def sums(self) -> tuple[Measure, ...]:
        """The figure ranked by comes first."""
        if not self.tallied or self.keeps_stacks:
            return ()
        # Where spins are timed, the total is the best.
        timed = scoring_of(self.division.settings).has_stopwatch
        others: tuple[Measure, ...] = ("total", "wins")
        if timed and self.ranked_by == "best":
            others = ("wins",)
        return tuple(dict.fromkeys((self.ranked_by, *others)))

    @property
    def columns(self) -> list[Column]:
        """In the order of play until the sums are overtaken; then what counts most comes first."""
        summed = self.days if self.by_day else self.tallied
        if self.overtaken:
            return [*reversed(self._later), *self.sums, *summed]
        return [*summed, *self.sums, *self._later]

    @property
    def overtaken(self) -> bool:
        """Whether a later round has a result, so that the sums no longer give the first places."""
        return any(round_.counted for round_ in self._later)

    def decided(self, row: Standing, column: Column) -> bool:
        """Whether this gave the row its place: its last result past the sums, or else its sum."""
        for round_ in reversed(self._later):
            if (seat := row.seats.get(round_.number)) and seat.score is not None:
                return column is round_ and not self.keeps_stacks
        return column == self.ranked_by

    @property
    def games(self) -> list[Round | Day]:
        """The columns that are not sums, in the order of play."""
        return [*self.days, *self._later] if self.by_day else [*self.division.rounds]

    @property
    def _later(self) -> list[Round]:
        summed = {round_.id for round_ in self.tallied}
        return [round_ for round_ in self.division.rounds if round_.id not in summed]

    def adds_up(self, round_: Round) -> bool:
        return any(round_.id == tallied.id for tallied in self.tallied)

    def figure(self, row: Standing, column: Column) -> Figure:
        """Made when asked for, so that a screen pays only for the rows in view."""
        if isinstance(column, str):
            return self._measured(row.tally, column)
        if isinstance(column, Day):
            tally = column.tallies.get(row.entrant.id, Tally())
            figure = self._measured(tally, self.ranked_by) if tally.played else Figure("")
            return figure._replace(won=row.entrant.id in column.winners)
        seat = row.seats.get(column.number)
        text = seat_text(seat, column)
        if seat is None or seat.score is None:
            return Figure("" if self.division.finished else text)  # No count is still awaited.
        number = None if seat.absent else round_scoring(column).number(seat.score)
        return Figure(text, number, seat.absent)

    def _measured(self, tally: Tally, measure: Measure) -> Figure:
        if measure == "wins":
            return Figure(str(tally.wins), tally.wins)
        scoring, score = scoring_of(self.division.settings), getattr(tally, measure)
        return Figure(scoring.text(score), scoring.number(score))

    def leaders(self, round_: Round, places: int) -> list[Standing]:
        """Those in the running at the cut or, with no cut, the first places after that round."""
        summed = self.adds_up(round_)
        return [row for row in self.rows if row.status] or [
            row
            for row in self.rows
            if row.place <= places and (row.played if summed else row.entrant.id in round_.seats)
        ]

    def score_after(self, row: Standing, round_: Round) -> int | float | None:
        """The figure ranked by where that round adds to it, and otherwise the round's own score."""
        if self.adds_up(round_) and not self.keeps_stacks:
            return self.figure(row, self.ranked_by).number
        seat = round_.seats.get(row.entrant.id)
        score = seat.score if seat else None
        return score and round_scoring(round_).number(score)


def standings_view(division: Division) -> StandingsView:
    format_, (rows, cut_line) = format_of(division), standings(division)
    return StandingsView(
        division,
        rows,
        cut_line,
        format_.tallied_rounds,
        by_class=format_.plays_by_class,
        by_day=format_.open_ended,
        days=days_played(division),
        ranked_by=format_.ranked_by,
    )
