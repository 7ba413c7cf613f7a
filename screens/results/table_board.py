"""Every table of the rounds under way at a glance. Each keeps its place as results come in."""

from collections.abc import Iterator

from textual import events

from screens.shell.base_app import BaseApp
from screens.text import fitted
from screens.widgets.column_list import ColumnList
from screens.widgets.line_view import LineView, TonedText
from tournament.core.model import TableInRound
from tournament.core.model.progress import awaited


class TableBoard(LineView):
    """A click chooses a table, as on the list that this stands in for."""

    def __init__(self) -> None:
        super().__init__(classes="panel")
        self.border_subtitle = "✓ in  ! inbox  • has a phone"
        self._rounds: list[list[TableInRound]] = []
        self._lines: list[str | list[TableInRound]] = []
        self._cell_width = 0
        self._in_inbox: set[int | None] = set()
        self._with_phone: frozenset[int] = frozenset()

    def show(self, app: BaseApp) -> None:
        divisions = sorted(app.event.divisions, key=lambda division: division is not app.division)
        self._rounds = [
            [TableInRound(d, r, table) for table in r.tables] for d in divisions for r in awaited(d)
        ]
        self._in_inbox = {item.submission.table_id for item in app.inbox}
        self._with_phone = app.presence.tables
        self.on_resize()

    def on_resize(self) -> None:
        highest = max((p.table.number for tables in self._rounds for p in tables), default=0)
        self._cell_width = max(len(str(highest)), 2) + 2
        across = max((self.size.width - 1) // self._cell_width, 1)
        self._lines = []
        for tables in self._rounds:
            division, round_, _ = tables[0]
            if len(self._rounds) > 1:
                self._lines.append(f"{division.prefixed(round_.name)}: {len(round_.missing)} out")
            self._lines += [tables[at : at + across] for at in range(0, len(tables), across)]
        self.styles.height = len(self._lines) + self.gutter.height
        self.set_lines(len(self._lines))

    def on_click(self, event: events.Click) -> None:
        if spot := event.get_content_offset(self):
            line, index = self._line(spot.y), spot.x // self._cell_width
            if isinstance(line, list) and index < len(line):
                self.post_message(ColumnList.Chosen(line[index]))

    def paint(self, y: int) -> Iterator[TonedText]:
        line = self._line(y)
        if isinstance(line, str):
            yield fitted(f" {line}", self.line_width), "head"
            return
        for placed in line:
            mark, tone = self._look(placed)
            yield f"{placed.table.number}{mark}".rjust(self._cell_width), tone

    def _line(self, y: int) -> str | list[TableInRound]:
        index = y + self.scroll_offset.y
        return self._lines[index] if index < len(self._lines) else ""

    def _look(self, placed: TableInRound) -> TonedText:
        if placed.table.id in self._in_inbox:
            return "!", "cursor"
        if placed.table.recorded:
            return "✓", "line"
        return ("•", "good") if placed.table.number in self._with_phone else (" ", "gold")
