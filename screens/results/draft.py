"""A table's result while it is being typed."""

from dataclasses import dataclass, field, replace
from typing import Self

from textual.content import Content

from screens.text import plain
from tournament.core.errors import DreidelError
from tournament.core.model import TableInRound
from tournament.core.scoring import Result, Scoring, parse_pot, scoring_of
from tournament.wording.scores import seat_text


@dataclass
class Draft:
    placed: TableInRound
    """The table as it was when typing began."""
    boxes: list[str]
    """One for each seat, then the pot if there is one."""
    went_out: dict[int, int] = field(default_factory=dict)
    touched: bool = False

    @classmethod
    def of(cls, placed: TableInRound) -> Self:
        _, round_, table = placed
        boxes = [seat_text(s, round_.settings) if table.recorded else "" for s in table.seats]
        if scoring_of(round_.settings).has_pot:
            boxes.append("" if table.pot is None else str(table.pot))
        return cls(placed, boxes, {s.entrant_id: s.went_out for s in table.seats if s.went_out})

    @property
    def seats(self) -> int:
        return len(self.placed.table.seats)

    @property
    def scoring(self) -> Scoring:
        return scoring_of(self.placed.round.settings)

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
        counted = sum(int(box) for box in self.boxes if box.isdecimal())
        given = (self.seats - self.boxes.count("absent")) * self.scoring.purse
        words = f"{counted} of {given} counted"
        if reason := None if self.touched else self.placed.table.reason:
            return plain(f"{words}: {reason}", "$secondary")
        if counted == given:
            return plain(f"✓ {words}", "bold $success")
        return plain(words, "bold")
