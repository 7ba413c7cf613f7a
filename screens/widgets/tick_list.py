"""A list whose rows begin with a box to tick."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from textual import events
from textual.message import Message

from screens.widgets.column_list import Cell, Column, ColumnList

T = TypeVar("T")
V = TypeVar("V")
BOX = Column("", 3)


def box(ticked: bool) -> Cell:
    return ("[✓]", "good") if ticked else ("[ ]", "dim")


class TickList(ColumnList[T]):
    """Space, or a click on the box, asks to tick or untick an item."""

    @dataclass
    class Toggled(Message, Generic[V]):
        item: V

    def key_space(self) -> None:
        if self.current is not None:
            self.post_message(self.Toggled(self.current))

    def on_click(self, event: events.Click) -> None:
        spot = event.get_content_offset(self)
        if spot and spot.x <= BOX.width + 1 and (index := self._item_at(spot.y)) is not None:
            event.prevent_default()
            self.move_to(index)
            self.key_space()
