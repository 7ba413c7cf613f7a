"""A list with columns and a cursor."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from rich.cells import cell_len
from textual import events
from textual.message import Message

from screens.text import fitted
from screens.widgets.line_view import LineView, TonedText

T = TypeVar("T")
V = TypeVar("V")
Cell = str | TonedText
_WIDE = 90
"""In a list wider than this, dots lead the eye from a name to its figures."""
_SHORTEST_LEADER = 6


class Column(NamedTuple):
    title: str
    width: int = 0
    """With 0, a share of what is left."""
    right: bool = False


class ColumnList(LineView, Generic[T], can_focus=True):
    """Enter, or a click on the cursor's row, chooses an item."""

    @dataclass
    class Chosen(Message, Generic[V]):
        item: V

    class Moved(Message):
        """The cursor has been put on a row."""

    def __init__(
        self, *, one_click: bool = False, quiet: bool = False, id: str | None = None
    ) -> None:
        """A `quiet` list shows its cursor only while it has the focus."""
        super().__init__(id=id)
        self._quiet = quiet
        self.items: Sequence[T] = ()
        self.cursor = 0
        self._one_click = one_click
        self._columns: Sequence[Column] = ()
        self._cells: Callable[[T], Sequence[Cell]] = lambda _: ()
        self._empty = ""
        self._rule: tuple[int, str] | None = None

    @property
    def current(self) -> T | None:
        return self.items[self.cursor] if self.items else None

    def show(
        self,
        columns: Sequence[Column],
        items: Sequence[T],
        cells: Callable[[T], Sequence[Cell]],
        *,
        empty: str = "",
        rule: tuple[int, str] | None = None,
        identity: Callable[[T], Hashable] | None = None,
    ) -> None:
        """`rule` draws a titled line below that many items.

        With `identity`, a cursor that is in sight stays on its item when others come or go.
        """
        pointed_at = self.current if self.shows_cursor else None
        self._columns, self.items, self._cells = columns, items, cells
        self._empty, self._rule = empty, rule
        self.cursor = max(min(self.cursor, len(items) - 1), 0)
        self.set_lines(self._header + len(items) + bool(rule))
        if identity and pointed_at is not None:
            self._follow(identity(pointed_at), identity)

    def _follow(self, wanted: Hashable, identity: Callable[[T], Hashable]) -> None:
        found = (index for index, item in enumerate(self.items) if identity(item) == wanted)
        if (index := next(found, self.cursor)) != self.cursor:
            self.move_to(index)

    def move_to(self, index: int) -> None:
        self.cursor = max(min(index, len(self.items) - 1), 0)
        below_rule = bool(self._rule and self.cursor >= self._rule[0])
        self.reveal(self._header + self.cursor + below_rule, under=self._header)
        self.refresh()
        self.post_message(self.Moved())

    def steer(self, key: str) -> bool:
        """Act on a key, from here or from a search box. False if it is not ours."""
        page = max(self.size.height - 2, 1)
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}
        if self.has_focus:
            steps |= {"home": -len(self.items), "end": len(self.items)}
        if key in steps:
            self.move_to(self.cursor + steps[key])
        elif key == "enter" and self.items:
            self.post_message(self.Chosen(self.items[self.cursor]))
        return key in steps or key == "enter"

    def on_key(self, event: events.Key) -> None:
        if self.steer(event.key):
            event.stop()

    def on_click(self, event: events.Click) -> None:
        spot = event.get_content_offset(self)
        index = self._item_at(spot.y) if spot else None
        if index is not None:
            again = index == self.cursor
            self.move_to(index)
            if again or self._one_click:
                self.post_message(self.Chosen(self.items[index]))

    def paint(self, y: int) -> Iterator[TonedText]:
        index = self._item_at(y)
        if not self.items:
            message = self._empty.splitlines()
            line = y - min(2, max(self.size.height - len(message), 0) // 2)
            yield message[line].center(self.line_width) if 0 <= line < len(message) else "", "dim"
        elif y < self._header:
            yield from self._row(" ", [column.title for column in self._columns], "head")
        elif index is not None:
            at_cursor = index == self.cursor and self.shows_cursor
            cells = self._cells(self.items[index])
            pointer, tone = ("▸", "cursor") if at_cursor else (" ", "")
            yield from self._row(pointer, cells, tone, leaders=self.line_width > _WIDE)
        elif self._rule and y + self.scroll_offset.y - self._header == self._rule[0]:
            yield f" {self._rule[1]} ".center(self.line_width, "╌"), "gold"

    @property
    def shows_cursor(self) -> bool:
        return self.has_focus or not self._quiet

    @property
    def _header(self) -> int:
        return int(any(column.title for column in self._columns))

    def _item_at(self, y: int) -> int | None:
        index = y + self.scroll_offset.y - self._header
        if y < self._header or (self._rule and index == self._rule[0]):
            return None
        index -= bool(self._rule and index > self._rule[0])
        return index if index < len(self.items) else None

    def _row(
        self, pointer: str, cells: Sequence[Cell], tone: str, *, leaders: bool = False
    ) -> Iterator[TonedText]:
        spare = self.line_width - 1 - sum(column.width + 1 for column in self._columns)
        flexible = sum(not column.width for column in self._columns)
        toned = [(cell, "") if isinstance(cell, str) else cell for cell in cells]
        yield pointer, tone
        for index, (column, (text, own_tone)) in enumerate(zip(self._columns, toned, strict=True)):
            width, dots = column.width, ""
            if not width:
                width = max(spare // flexible, 8)
                spare, flexible = spare - width, flexible - 1
                if leaders and text and any(later.strip() for later, _ in toned[index + 1 :]):
                    dots = _leader(width - cell_len(text))
            yield fitted(text, width - len(dots), right=column.right) + " ", tone or own_tone
            if dots:
                yield dots, tone or "line"
        yield " " * max(spare, 0), tone


def _leader(gap: int) -> str:
    """Counted from the far end, so that one row's dots stand under another's."""
    return ". " * (gap // 2) if gap >= _SHORTEST_LEADER else ""
