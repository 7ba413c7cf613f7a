"""Telling the room where to sit, between the draw and the clock."""

from collections.abc import Iterator, Mapping, Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content

from screens.dialogs.base import Dialog
from screens.shell.base_app import Flow
from screens.text import lines, plain
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.plain_text import PlainText
from tournament.core.formats import format_of
from tournament.core.model import Division, Round, Table
from tournament.core.model.timers import table_timers

_NAMES_ON_A_LINE = 3  # so few that a name is seldom broken over two


def yet_to_start(division: Division, round_: Round) -> Sequence[Table]:
    """The round's tables whose players have still to sit down."""
    if round_.stage.table_clocks:
        waiting = {timer.number for timer in table_timers(division) if not timer.clock.started}
        return [table for table in round_.missing if table.number in waiting]
    if format_of(division).in_classrooms:  # Each class plays when it likes.
        return round_.missing
    return () if round_.clock.started or round_.has_results else round_.missing


class Announcement(Dialog[Flow]):
    """Gives the flow of whichever other way to announce them was chosen."""

    HELP = "Read out each table, then its names. ↑ and ↓ scroll, and Enter or Esc closes it."

    def __init__(
        self, division: Division, tables: Sequence[Table], other_ways: Mapping[str, Flow]
    ) -> None:
        super().__init__("Read out the seats", "The first name at each table spins first.")
        self._division, self._tables, self._other_ways = division, tables, other_ways

    def body(self) -> ComposeResult:
        with VerticalScroll():
            yield PlainText(lines(*(line for table in self._tables for line in self._call(table))))
        yield Buttons(
            self.cancel_button("Close"),
            *(self._button(label, flow) for label, flow in self._other_ways.items()),
        )

    def _call(self, table: Table) -> Iterator[Content | str]:
        yield plain(table.title, "bold $accent")
        names = [self._division.by_id[seated].label for seated in table.line_up]
        for first in range(0, len(names), _NAMES_ON_A_LINE):
            yield ", ".join(names[first : first + _NAMES_ON_A_LINE])

    def _button(self, label: str, flow: Flow) -> FlowButton:
        return FlowButton(label, lambda _: self.close(flow))

    def key_enter(self, event: events.Key) -> None:
        if isinstance(self.focused, VerticalScroll):
            event.stop()
            self.close(None)
