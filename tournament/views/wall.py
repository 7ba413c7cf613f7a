"""The bracket as it is drawn: a column of boxes for each round, on screen, paper or in the hall."""

from collections.abc import Mapping
from itertools import count
from statistics import fmean
from typing import Literal, NamedTuple

from tournament.core.formats import format_of
from tournament.core.formats.bracket import shape
from tournament.core.model import Division
from tournament.core.phrases import phrase
from tournament.views.bracket import Match, Side, bracket_view

# Translators: Marks a win by walkover, in place of a score. At most three letters.
WALKOVER = phrase("w/o")


class Line(NamedTuple):
    """One side of a match. It has no name until the match before is decided."""

    name: str = ""
    defending: bool = False
    score: str = ""
    outcome: Literal["won", "lost", ""] = ""
    bye: bool = False
    """Whether they came here without playing."""
    place: int | None = None
    """On a blank bracket, the place after the heats that earns this line."""


class Box(NamedTuple):
    """A match. A bye in the first round has no box."""

    slot: int
    """From the top of a full round. The winners of slots 0 and 1 meet in the next round's 0."""
    lines: tuple[Line, ...]
    table: int | None = None
    awaited: bool = False
    walkover: bool = False
    row: float = 0
    """How many boxes' heights down it is drawn."""
    leads_to: tuple[float, int] | None = None
    """The row of the winner's next box, and which of its lines is theirs."""
    settled: bool = False
    """Whether nothing more is to be played here."""


class Column(NamedTuple):
    title: str
    boxes: tuple[Box, ...]


class Wall(NamedTuple):
    columns: tuple[Column, ...]
    drawn: bool = True
    """Until it is, this is the bracket as it would be."""

    @property
    def rows(self) -> int:
        return 1 + int(max((b.row for column in self.columns for b in column.boxes), default=0))

    @property
    def in_play(self) -> int:
        """The first column with a match to decide, or else the last."""
        undecided = (
            index
            for index, column in enumerate(self.columns)
            if not all(box.settled for box in column.boxes)
        )
        return next(undecided, len(self.columns) - 1)

    @property
    def winner(self) -> str:
        (last,) = self.columns[-1].boxes
        return next((line.name for line in last.lines if line.outcome == "won"), "")

    def part(self, first: int, rounds: int, slot: int = 0) -> "Wall":
        """That many rounds from the `first`, as far as they lead to one slot of the last."""
        columns = self.columns[first : first + rounds]
        boxes = {(at, box.slot): box for at, column in enumerate(columns) for box in column.boxes}
        rows: dict[tuple[int, int], float] = {}
        free_rows = count()

        def place(at: int, slot: int) -> float:
            feeders = [(at - 1, 2 * slot + side) for side in (0, 1)]
            above = [place(*feeder) for feeder in feeders if feeder in boxes]
            rows[at, slot] = fmean(above) if above else next(free_rows)
            return rows[at, slot]

        def placed(at: int, box: Box) -> Box:
            onward = rows.get((at + 1, box.slot // 2))
            leads_to = None if onward is None else (onward, box.slot % 2)
            return box._replace(row=rows[at, box.slot], leads_to=leads_to)

        if columns:
            place(len(columns) - 1, slot)
        kept = (
            Column(title, tuple(placed(at, box) for box in all_ if (at, box.slot) in rows))
            for at, (title, all_) in enumerate(columns)
        )
        return Wall(tuple(column for column in kept if column.boxes))

    def parts(self, first: int, rounds: int) -> list["Wall"]:
        """At most that many rounds from the `first`, cut into trees that each have one winner."""
        columns = self.columns[first : first + rounds]
        if not columns:
            return []
        return [self.part(first, rounds, box.slot) for box in columns[-1].boxes]

    def as_data(self) -> dict[str, object]:
        """For a template or a page."""

        def box_data(box: Box) -> dict[str, object]:
            return box._asdict() | {"lines": [line._asdict() for line in box.lines]}

        columns = [{"title": c.title, "boxes": list(map(box_data, c.boxes))} for c in self.columns]
        return {"rows": self.rows, "columns": columns}


def wall_of(division: Division, labels: Mapping[int, str], *, secret: bool = False) -> Wall | None:
    """None where there is no bracket. `labels` are the names to show, by entrant id.

    While the result is `secret`, the crown stays with whoever came to defend it.
    """
    view = bracket_view(division)
    if view is None:
        return None
    crowned = {
        e.id for e in division.entrants if (e.defending if secret else division.wears_crown(e))
    }
    columns: list[Column] = []
    byes: set[int] = set()
    for column in view.columns:
        boxes = tuple(
            _box(slot, match, labels, byes, crowned)
            for slot, match in enumerate(column.matches)
            # Only the first round is ever left out, so that the tree stays in one piece.
            if columns or not match.bye or len(column.matches) == 1
        )
        columns.append(Column(column.name, boxes))
        byes = {s.entrant.id for m in column.matches if m.bye for s in m.sides if s.entrant}
    return Wall(tuple(columns), view.drawn)


def blank_wall(division: Division) -> Wall:
    """For those who will come through the heats, each line marked with the place that earns it."""
    rounds = [r for r in format_of(division).planned_rounds() if r.stage.eliminates]
    field = 1 + sum(round_.tables for round_ in rounds)
    entering = [Line(place=rank + 1) if rank < field else None for rank in shape.lines(field)]
    columns = []
    for round_ in rounds:
        pairs = list(zip(entering[::2], entering[1::2], strict=True))
        boxes = (Box(slot, (a, b)) for slot, (a, b) in enumerate(pairs) if a and b)
        columns.append(Column(round_.name, tuple(boxes)))
        entering = [Line() if a and b else a or b for a, b in pairs]
    return Wall(tuple(columns), drawn=False)


def _box(
    slot: int, match: Match, labels: Mapping[int, str], byes: set[int], crowned: set[int]
) -> Box:
    decided = any(side.goes_on for side in match.sides)

    def line(side: Side) -> Line:
        if side.entrant is None:
            return Line()
        return Line(
            labels[side.entrant.id],
            side.entrant.id in crowned,
            (WALKOVER if side.goes_on else "") if match.walkover else side.score,
            "won" if side.goes_on else "lost" if decided or match.walkover else "",
            side.entrant.id in byes,
        )

    table = match.table
    awaited = table is not None and not table.recorded
    lines = tuple(map(line, match.sides))
    settled = decided or match.walkover or match.bye
    return Box(slot, lines, table and table.number, awaited, match.walkover, settled=settled)
