"""The bracket as a tree. Where its rounds do not all fit, ← and → pass along them."""

from collections.abc import Iterator

from textual import events

from screens.text import clipped, fitted
from screens.widgets.line_view import LineView, TonedText
from tournament.core.model import CROWN, Division
from tournament.views.wall import Box, Line, Wall, wall_of

_BOX_HEIGHT = 3
"""Its table, and two names."""
_NARROWEST, _WIDEST = 18, 34
_GUTTER = 3
_TONES = {"won": "gold", "lost": "dim", "": ""}
_JOINTS = {  # By whether lines leave it up, down, left and right.
    (False, True, True, False): "┐  ",
    (False, True, True, True): "┬─ ",
    (False, True, False, True): "┌─ ",
    (True, False, True, False): "┘  ",
    (True, False, True, True): "┴─ ",
    (True, False, False, True): "└─ ",
    (True, True, True, False): "┤  ",
    (True, True, False, False): "│  ",
}


class BracketTree(LineView, can_focus=True):
    def __init__(self) -> None:
        super().__init__()
        self._wall = Wall(())
        self._first = 0
        """The first round in view."""
        self._boxes: list[dict[int, tuple[Box, int]]] = []
        """For each round in view, by line: the box there, and which of its lines that is."""
        self._joints: list[dict[int, str]] = []

    def draw(self, division: Division) -> None:
        """It turns to the round in play when that changes, and otherwise stays where it was."""
        wall = wall_of(division, {e.id: e.label for e in division.entrants}) or Wall(())
        self.border_title = "The bracket" if wall.drawn else "Not drawn yet: as things stand"
        lines = (line for column in wall.columns for box in column.boxes for line in box.lines)
        keys = ["* had a bye"] if any(line.bye for line in lines) else []
        self.border_subtitle = " · ".join([*keys, "Enter: a player's games"])
        if (wall.in_play, len(wall.columns)) != (self._wall.in_play, len(self._wall.columns)):
            self._first = wall.in_play
            self.scroll_home(animate=False)
        self._wall = wall
        self._lay_out()

    def on_resize(self) -> None:
        self._first = self._wall.in_play
        self._lay_out()

    def on_key(self, event: events.Key) -> None:
        if event.key in ("left", "right") and self._pass_along(1 if event.key == "right" else -1):
            event.stop()

    def on_click(self, event: events.Click) -> None:
        if (spot := event.get_content_offset(self)) and spot.y == 0:
            self._pass_along(1 if spot.x > self.line_width // 2 else -1)

    def _pass_along(self, step: int) -> bool:
        before = self._first
        self._first += step
        self._lay_out()
        return self._first != before

    @property
    def _rounds_that_fit(self) -> int:
        return max((self.size.width + _GUTTER - 2) // _NARROWEST, 1)

    def _lay_out(self) -> None:
        count, fit = len(self._wall.columns), self._rounds_that_fit
        self._first = max(min(self._first, count - fit), 0)
        part = self._wall.part(self._first, count - self._first)
        columns = part.columns[:fit]
        self._boxes = [
            {_top(box.row) + n: (box, n) for box in column.boxes for n in range(_BOX_HEIGHT)}
            for column in columns
        ]
        self._joints = [
            {line: joint for box in column.boxes for line, joint in _joints(box)}
            for column in columns[:-1]
        ]
        self.set_lines(1 + part.rows * _BOX_HEIGHT)

    def paint(self, y: int) -> Iterator[TonedText]:
        if not self._boxes:
            yield "No bracket yet.".center(self.line_width) if y == 2 else "", "dim"
            return
        shown, line = len(self._boxes), y + self.scroll_offset.y - 1
        width = min((self.line_width + _GUTTER - 1) // shown, _WIDEST) - _GUTTER
        yield " ", ""
        for index, boxes in enumerate(self._boxes):
            if y == 0:
                yield fitted(self._heading(index), width + _GUTTER), "head"
                continue
            yield from _box_line(*boxes[line], width) if line in boxes else [(" " * width, "")]
            if index < len(self._joints):
                yield self._joints[index].get(line, " " * _GUTTER), "dim"

    def _heading(self, index: int) -> str:
        at, columns = self._first + index, self._wall.columns
        earlier = "← " if index == 0 and at > 0 else ""
        later = " →" if index == len(self._boxes) - 1 and at < len(columns) - 1 else ""
        return f"{earlier}{columns[at].title}{later}"


def _top(row: float) -> int:
    return int(row * _BOX_HEIGHT)


def _joints(box: Box) -> Iterator[tuple[int, str]]:
    """The line from a box's two names to its winner's place in the next round."""
    if box.leads_to is None:
        return
    row, side = box.leads_to
    names, goal = (_top(box.row) + 1, _top(box.row) + 2), _top(row) + 1 + side
    first, last = min(*names, goal), max(*names, goal)
    for line in range(first, last + 1):
        yield line, _JOINTS[line > first, line < last, line in names, line == goal]


def _box_line(box: Box, nth: int, width: int) -> Iterator[TonedText]:
    if nth == 0:
        table = f"Table {box.table}" if box.table else ""
        yield fitted("Walkover" if box.walkover else table, width), "head" if box.awaited else "dim"
    else:
        yield _name_line(box.lines[nth - 1], width)


def _name_line(line: Line, width: int) -> TonedText:
    if not line.name:
        return "·" * width, "line"
    tail = f" {'✓' if line.outcome == 'won' else ''}{line.score}".rstrip()
    name = f"{CROWN} {line.name}" if line.defending else line.name
    room, star = width - len(tail), "*" if line.bye else ""
    return fitted(clipped(name, room - len(star)) + star, room) + tail, _TONES[line.outcome]
