"""One line of tabs."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from screens.text import clipped, plain


class TabRow(Widget):
    """For the mouse. The keys belong to whoever owns the row."""

    ALLOW_SELECT = False

    @dataclass
    class Chosen(Message):
        row: "TabRow"
        index: int

        @property
        def control(self) -> "TabRow":
            return self.row

    def __init__(self, *, id: str, lead: str = "") -> None:
        super().__init__(id=id)
        self._lead = lead
        self._tabs: Sequence[tuple[str, str]] = ()
        self._active: int | None = None
        self._spans: list[tuple[int, int]] = []

    def show(self, tabs: Sequence[tuple[str, str]], active: int | None) -> None:
        """Each tab is a name and its key, which shows where there is room."""
        if (tabs, active) != (self._tabs, self._active):
            self._tabs, self._active = tabs, active
            self.refresh()

    def render(self) -> Content:
        room = self.size.width - len(self._lead)
        with_keys = sum(cell_len(name) + len(key) + 3 for name, key in self._tabs) <= room
        natural = sum(cell_len(name) + 2 for name, _ in self._tabs)
        most = room if natural <= room else room // len(self._tabs) - 2
        row = Content.styled(self._lead, "$secondary")
        self._spans = []
        for index, (name, key) in enumerate(self._tabs):
            hint = f"{key} " if with_keys and key else ""
            if index == self._active:
                tab = plain(f" {hint}{clipped(name, most)} ", "bold underline $accent on $panel")
            else:
                tab = Content.assemble(" ", (hint, "$secondary"), plain(clipped(name, most)), " ")
            self._spans.append((row.cell_length, row.cell_length + tab.cell_length))
            row += tab
        return row

    def on_click(self, event: events.Click) -> None:
        spot = event.get_content_offset(self)
        for index, (start, end) in enumerate(self._spans):
            if spot and start <= spot.x < end:
                self.post_message(self.Chosen(self, index))
