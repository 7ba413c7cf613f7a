"""A table's result while it is being typed."""

from dataclasses import dataclass, field, replace
from typing import Self

from textual.content import Content

from screens.text import plain
from tournament.core.errors import DreidelError
from tournament.core.model import HEAT, Division, Round, Seat, Table, TableInRound, Tournament
from tournament.core.model.clock import Clock
from tournament.core.scoring import Result, Scoring, parse_pot, round_scoring, scoring_of
from tournament.core.scoring.games_won import GamesWon
from tournament.wording.scores import seat_text


def heats_for_a_sheet(division: Division) -> list[Round]:
    """Those seated, and the next, which may have been played without a draw."""
    heats, number = list(division.heats), len(division.rounds) + 1
    if number <= division.settings.heats and not division.past_heats:
        heats.append(Round(0, number, HEAT, number, division.settings, (), Clock(None)))
    return heats


@dataclass
class Draft:
    placed: TableInRound
    """The table as it was when typing began."""
    boxes: list[str]
    """One for each seat, then the pot if there is one."""
    went_out: dict[int, int] = field(default_factory=dict)
    touched: bool = False
    as_played: bool = False
    """Whether the names are typed too, so that `placed` is the sheet's table and not the draw's."""
    correcting: Table | None = None
    """The saved table that the desk has agreed to replace with this sheet."""

    @classmethod
    def of(cls, placed: TableInRound) -> Self:
        _, round_, table = placed
        boxes = [seat_text(s, round_) if table.recorded else "" for s in table.seats]
        if round_scoring(round_).has_pot:
            boxes.append("" if table.pot is None else str(table.pot))
        return cls(placed, boxes, {s.entrant_id: s.went_out for s in table.seats if s.went_out})

    @classmethod
    def unnamed(cls, division: Division, heat: Round) -> Self:
        """An empty sheet, to be typed as it was played."""
        pot = [""] if scoring_of(heat.settings).has_pot else []
        return cls(TableInRound(division, heat, Table(0, 1, ())), pot, as_played=True)

    @property
    def replaces(self) -> Table | None:
        """The saved table whose result this one would take the place of."""
        table = self.placed.round.table(self.placed.table.number)
        classes = {self.placed.division.by_id[i].class_name for i in self.placed.table.line_up}
        return table if table and table.recorded and table.class_name in (None, *classes) else None

    @property
    def is_unsaved_correction(self) -> bool:
        saved = not self.as_played and self.placed.table.recorded
        return saved and self.touched and self.boxes != Draft.of(self.placed).boxes

    def follow(self, event: Tournament) -> bool:
        """Keep up with the file. False if the sheet's heat, or a player, is no longer in it."""
        old, heat, table = self.placed
        for division in event.divisions:
            if division.id == old.id and set(table.line_up) <= division.by_id.keys():
                for now in heats_for_a_sheet(division)[heat.number - 1 : heat.number]:
                    self.placed = TableInRound(division, now, table)
                    return True
        return False

    def relabel(self, round_: Round, number: int) -> None:
        drawn = round_.table(number)
        class_name = drawn.class_name if drawn else None
        table = self.placed.table._replace(number=number, class_name=class_name)
        self.placed = self.placed._replace(round=round_, table=table)

    def name(self, row: int, entrant_id: int) -> None:
        seats = list(self.placed.table.seats)
        if row == len(seats):
            self.boxes.insert(row, "")
        seats[row : row + 1] = [Seat(entrant_id)]
        self._reseat(seats)

    def strike_out(self, row: int) -> None:
        del self.boxes[row]
        self._reseat([seat for at, seat in enumerate(self.placed.table.seats) if at != row])

    def _reseat(self, seats: list[Seat]) -> None:
        table = self.placed.table._replace(seats=tuple(seats))
        self.placed, self.touched = self.placed._replace(table=table), True

    @property
    def seats(self) -> int:
        return len(self.placed.table.seats)

    @property
    def scoring(self) -> Scoring:
        return round_scoring(self.placed.round)

    def value(self, box: int) -> int | None:
        if box == self.seats:
            return parse_pot(self.boxes[box])
        return self.scoring.parse(self.boxes[box])

    def fault(self, box: int) -> str | None:
        try:
            self.value(box)
        except DreidelError as refusal:
            return refusal.message
        return None

    def result(self) -> Result:
        counts = tuple(self.value(seat) for seat in range(self.seats))
        pot = self.value(self.seats) if len(self.boxes) > self.seats else 0
        line_up = self.placed.table.line_up
        out = tuple(
            self.went_out.get(i) if n == 0 else None for i, n in zip(line_up, counts, strict=True)
        )
        return Result(counts, pot or 0, out)

    def on_zero(self) -> list[int]:
        return [
            i for i, box in zip(self.placed.table.line_up, self.boxes, strict=False) if box == "0"
        ]

    def moved_to(self, placed: TableInRound) -> Self:
        """The same typing on the table as it is now: each count stays with its player."""
        typed = dict(zip(self.placed.table.line_up, self.boxes, strict=False))
        boxes = [typed.get(entrant_id, "") for entrant_id in placed.table.line_up]
        return replace(self, placed=placed, boxes=boxes + self.boxes[self.seats :])

    def progress(self) -> Content:
        if self.scoring.has_stopwatch:
            return plain("Each player's best spin, in seconds", "$secondary")
        if isinstance(scoring := self.scoring, GamesWon):
            return plain(f"Games won: the winner has {scoring.needed}", "$secondary")
        if not self.seats:
            return plain("")
        counted = sum(int(box) for box in self.boxes if box.isdecimal())
        if not self.scoring.balances:
            return plain(f"{counted} counted", "bold")
        given = (self.seats - self.boxes.count("absent")) * self.scoring.purse
        words = f"{counted} of {given} counted"
        if reason := None if self.touched else self.placed.table.reason:
            return plain(f"{words}: {reason}", "$secondary")
        if counted == given and self.is_unsaved_correction:
            return plain(f"{words}, and not saved yet", "bold $warning")
        if counted == given:
            return plain(f"✓ {words}", "bold $success")
        return plain(words, "bold")
