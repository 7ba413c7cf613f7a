"""What an import would do, with a way to change how the list is read."""

import asyncio
from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial

from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding

from screens.dialogs.base import Dialog
from screens.dialogs.menu import Menu, Option
from screens.shell.base_app import BaseApp
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.column_list import Cell, Column, ColumnList
from screens.widgets.plain_text import PlainText
from screens.widgets.tab_row import TabRow
from tournament.core.errors import DreidelError
from tournament.core.names import family_name
from tournament.core.words import counted
from tournament.service.people import imports
from tournament.service.people.imports import ENCODINGS, ROLES, Preview, Roster, UnclearColumnsError

Reader = Callable[[str | None, Mapping[str, str]], Roster]
"""Reads the list, given an encoding and the roles chosen for its columns."""
Row = tuple[list[Cell], imports.Column | None]
_STATUS = {
    "new": ("new", ""),
    "returning": ("returning", "good"),
    "unsure": ("unsure: will ask", "gold"),
    "registered": ("already in", "dim"),
}
_TALLIED_AS = {status: words for status, (words, _) in _STATUS.items()} | {"unsure": "unsure"}
_PLAYERS, _SKIPPED, _COLUMNS = range(3)


class ImportPreview(Dialog[tuple[Roster, bool]]):
    """Gives the list as read, and whether to check everyone in."""

    AUTO_FOCUS = "ColumnList"
    BINDINGS = [Binding("enter", "take", priority=True, show=False)]

    def __init__(self, source: str, read: Reader, division_id: int) -> None:
        super().__init__(f"Import {source}")
        self.add_class("wide")
        self._read, self._division_id = read, division_id
        self._roles: dict[str, str] = {}
        self._encoding: str | None = None
        self._roster, self._preview = Roster(()), Preview((), ())
        self._problem = "Reading…"
        self._tab = _PLAYERS
        self._list = ColumnList[Row]()

    def body(self) -> ComposeResult:
        yield PlainText(id="summary")
        yield TabRow(id="parts", lead="←→ ")
        yield self._list
        yield PlainText(classes="warning")
        yield Buttons(
            FlowButton(
                "Import (Enter)", lambda _: self._take(check_in=False), id="take", main=True
            ),
            FlowButton("Import and check in", lambda _: self._take(check_in=True), id="take-in"),
            FlowButton("Garbled?", self._choose_encoding, id="encoding"),
            self.cancel_button(),
        )

    def on_mount(self) -> None:
        self._draw()
        self.app.launch(self._load)

    def action_take(self) -> None:
        if not (self._list.has_focus and self._tab != _COLUMNS and self._preview.players):
            raise SkipAction
        self._take(check_in=False)

    def key_left(self) -> None:
        if self._list.has_focus:
            self._show_tab((self._tab - 1) % 3)

    def key_right(self) -> None:
        if self._list.has_focus:
            self._show_tab((self._tab + 1) % 3)

    async def _load(self, app: BaseApp) -> None:
        self._preview, self._problem = Preview((), ()), ""
        try:
            self._roster = await asyncio.to_thread(self._read, self._encoding, self._roles)
            self._preview = await asyncio.to_thread(
                imports.preview, app.file, self._roster, self._division_id
            )
        except UnclearColumnsError as unclear:
            self._roster = Roster((), columns=unclear.columns, encoding=unclear.encoding)
            self._problem, self._tab = unclear.message, _COLUMNS
        except DreidelError as refusal:
            self._roster, self._problem = Roster((), encoding=self._encoding), refusal.message
        if self.is_attached:
            self._draw()

    def _show_tab(self, tab: int) -> None:
        self._tab = tab
        self._draw()
        self._list.move_to(0)

    def _draw(self) -> None:
        roster, preview = self._roster, self._preview
        counts = Counter(_TALLIED_AS[status] for _, status in preview.players)
        found = ", ".join(f"{number:,} {status}" for status, number in counts.items())
        encoding = (
            f" Read as {ENCODINGS.get(roster.encoding, roster.encoding)}."
            if roster.encoding
            else ""
        )
        summary = f"{counted(len(preview.players), 'player')}: {found or 'none'}.{encoding}"
        self.query_one("#summary", PlainText).show(self._problem or summary)
        self.query_one(".warning", PlainText).show_if_any(
            "\n".join(f"! {w}" for w in preview.warnings)
        )
        tabs = (f"Players ({len(preview.players)})", f"Skipped ({len(roster.skipped)})", "Columns")
        self.query_one(TabRow).show([(tab, "") for tab in tabs], self._tab)
        for button in ("#take", "#take-in"):
            self.query_one(button, FlowButton).display = bool(preview.players)
        self.query_one("#encoding").display = roster.encoding is not None
        columns, rows = (self._players, self._skipped, self._columns)[self._tab]()
        self._list.show(columns, rows, lambda row: row[0], empty="" if self._problem else "None.")

    def _players(self) -> tuple[list[Column], list[Row]]:
        columns = [
            Column("Row", 4, right=True),
            Column("Name"),
            Column("Family", 12),
            Column("Grade", 5),
            Column("Class", 8),
            Column("", 16),
        ]
        return columns, [
            (
                [
                    (str(p.row), "dim"),
                    p.name,
                    family_name(p.family) or "",
                    p.grade or "",
                    p.class_name or "",
                    _STATUS[status],
                ],
                None,
            )
            for p, status in self._preview.players
        ]

    def _skipped(self) -> tuple[list[Column], list[Row]]:
        return [Column("Row", 10), Column("Why")], [
            ([f"{skip.sheet or ''} {skip.row}".strip(), skip.reason], None)
            for skip in self._roster.skipped
        ]

    def _columns(self) -> tuple[list[Column], list[Row]]:
        return [Column("Column"), Column("Read as (Enter changes)", 24), Column("For example")], [
            ([c.header, (ROLES[c.role], "dim" if c.role == "ignore" else "good"), c.example], c)
            for c in self._roster.columns
        ]

    def on_tab_row_chosen(self, event: TabRow.Chosen) -> None:
        self._show_tab(event.index)

    def on_column_list_chosen(self, event: ColumnList.Chosen[Row]) -> None:
        if column := event.item[1]:
            self.app.launch(partial(self._choose_role, column=column))

    async def _choose_role(self, app: BaseApp, column: imports.Column) -> None:
        options = [Option(label, role) for role, label in ROLES.items()]
        menu = Menu(f"What is “{column.header}”?", options, start=list(ROLES).index(column.role))
        if role := await app.ask(menu):
            self._roles[column.key] = role
            await self._load(app)

    async def _choose_encoding(self, app: BaseApp) -> None:
        options = [Option(label, codec) for codec, label in ENCODINGS.items()]
        text = "If the names look like nonsense, try another alphabet."
        if encoding := await app.ask(Menu("Read the file as", options, text)):
            self._encoding = encoding
            await self._load(app)

    def _take(self, *, check_in: bool) -> None:
        self.close((self._roster, check_in))
