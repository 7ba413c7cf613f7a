"""A list whose rows begin with a box to tick."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from textual import events

from screens.widgets.column_list import Cell, Column, ColumnList

T = TypeVar("T")
BOX = Column("", 3)


def box(ticked: bool) -> Cell:
    return ("[✓]", "good") if ticked else ("[ ]", "dim")


class TickList(ColumnList[T]):
    """Space, or a click on the box, calls `toggle`.

    That and the owner's `keys` act at once, so that a quick Enter cannot overtake a tick.
    """

    def __init__(self, toggle: Callable[[T], None], keys: Mapping[str, Callable[[], None]]) -> None:
        super().__init__()
        self._toggle = toggle
        self._keys = {"space": self._toggle_current, **keys}

    def steer(self, key: str) -> bool:
        if key in self._keys:
            self._keys[key]()
        return key in self._keys or super().steer(key)

    def _toggle_current(self) -> None:
        if self.current is not None:
            self._toggle(self.current)

    def on_click(self, event: events.Click) -> None:
        spot = event.get_content_offset(self)
        if spot and spot.x <= BOX.width + 1 and (index := self._item_at(spot.y)) is not None:
            event.prevent_default()
            self.move_to(index)
            self._toggle_current()
