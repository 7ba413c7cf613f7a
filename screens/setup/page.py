"""Setup: format, house rules, divisions, other years, backups and the log."""

from collections.abc import Sequence
from pathlib import Path

from textual import on
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding

from screens.setup.sections import SECTIONS, Row
from screens.shell.page import Page
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.column_list import Column, ColumnList
from screens.widgets.plain_text import PlainText
from screens.widgets.tab_row import TabRow

_MOST_BUTTONS = max(len(section.buttons) for section in SECTIONS)
_FRAME = 7
"""The width of the margins, borders, pointer and scroll bar round a row."""


class Setup(Page):
    STYLESHEET = Path(__file__).with_name("page.tcss")
    FOCUS = "ColumnList"
    HELP = """
← and → change the section. ↑ and ↓ choose a line, and Enter changes it.

A round keeps the settings it was seated under, so a change applies from the next round.

“Plan the evening” works out a format from the number of players and the time you have.

A backup is made by itself at every round and at the finish."""
    BINDINGS = [
        Binding("left", "turn(-1)", show=False),
        Binding("right", "turn(1)", show=False),
        Binding("enter", "only_button", show=False, priority=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._section = 0
        self._list = ColumnList[Row](one_click=True).add_class("panel")

    def compose(self) -> ComposeResult:
        yield TabRow(id="sections", lead="←→ ")
        yield self._list
        yield PlainText(id="about")
        yield Buttons(*(FlowButton("", lambda _: None) for _ in range(_MOST_BUTTONS)))

    def show_section(self, index: int) -> None:
        self._section = index % len(SECTIONS)
        self.redraw()
        self._list.move_to(0)
        self.take_focus()

    def on_tab_row_chosen(self, event: TabRow.Chosen) -> None:
        event.stop()
        self.show_section(event.index)

    def action_turn(self, step: int) -> None:
        self.show_section(self._section + step)

    def action_only_button(self) -> None:
        """Enter in an empty section has one thing that it can mean."""
        flows = list(SECTIONS[self._section].buttons.values())
        if self._list.items or not self._list.has_focus or len(flows) != 1:
            raise SkipAction
        self.app.launch(flows[0])

    def redraw(self) -> None:
        section = SECTIONS[self._section]
        self.query_one(TabRow).show([(each.title, "") for each in SECTIONS], self._section)
        rows = self.app.attempt(lambda: section.rows(self.app)) or []
        self._show_rows(rows)
        offers = iter(section.buttons.items())
        for button in self.query(FlowButton):
            label, flow = next(offers, (None, None))
            button.display = label is not None
            button.offer(label, flow)
        self._explain()

    def on_resize(self) -> None:
        self._show_rows(self._list.items)

    def _show_rows(self, rows: Sequence[Row]) -> None:
        section = SECTIONS[self._section]
        room = self.app.size.width - _FRAME - sum(column.width + 1 for column in section.columns)
        if section.explains_beside and all(len(row.about) <= room for row in rows):
            columns = [*section.columns, Column("")]
            self._list.show(columns, rows, lambda row: [*row.cells, (row.about, "dim")])
        else:
            self._list.show(section.columns, rows, lambda row: row.cells, empty=section.empty)

    @on(ColumnList.Moved)
    def _explain(self) -> None:
        row = self._list.current
        self.query_one("#about", PlainText).show(row.about if row else "", layout=False)

    def on_column_list_chosen(self, event: ColumnList.Chosen[Row]) -> None:
        if event.item.flow:
            self.app.launch(event.item.flow)
