"""What an import would do, with ways to mend it and to change how the list is read."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from textual.app import ComposeResult

from screens.dialogs.base import Dialog
from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Menu, Option
from screens.players import preview_rows
from screens.players.preview_rows import Item
from screens.shell.base_app import BaseApp
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.plain_text import PlainText
from screens.widgets.tab_row import TabRow
from screens.widgets.tick_list import TickList
from tournament.core.errors import DreidelError
from tournament.service.people import imports
from tournament.service.people.imports import ENCODINGS, ROLES, Roster, UnclearColumnsError
from tournament.service.people.mending import Line, Mending, Step
from tournament.service.people.updates import Change

Reader = Callable[[str | None, Mapping[str, str]], Roster]
"""Reads the list, given an encoding and the roles chosen for its columns."""
_PLAYERS, _SKIPPED, _COLUMNS = range(3)
_HINTS = (
    "Space ticks or unticks. E edits. F1 explains.",
    "Space makes a row a player. E edits it first. F1 explains.",
    "Enter changes what a column is read as. F1 explains.",
)


class ImportPreview(Dialog[tuple[list[Change], bool]]):
    """Gives the changes that are ticked, and whether to check everyone in."""

    HELP = """
Nothing changes until you press Enter. Then all that is ticked is done, and one Ctrl+Z undoes it.

Space, or a click on the box, ticks and unticks a row.
E, F2 or a second click edits its name, grade and class.
← and → move between the three lists.

Players: rows marked ? come first, and deserve a look. Someone cancelled or no longer listed \
is removed if ticked, unless they have played.
Skipped: rows that gave no player. Tick one to add it.
Columns: what each column is read as. Enter changes it.
"""
    AUTO_FOCUS = "TickList"

    def __init__(self, source: str, read: Reader, mending: Mending) -> None:
        super().__init__(f"Import {source}")
        self.add_class("wide")
        self._read, self._mending = read, mending
        self._roles: dict[str, str] = {}
        self._encoding: str | None = None
        self._roster = Roster(())
        self._problem = "Reading…"
        self._tab = _PLAYERS
        keys = {
            "enter": self._enter,
            "left": lambda: self._show_tab((self._tab - 1) % 3),
            "right": lambda: self._show_tab((self._tab + 1) % 3),
            **dict.fromkeys(("e", "E", "f2"), self._edit_current),
        }
        self._list = TickList[Item](self._toggle, keys)

    def body(self) -> ComposeResult:
        yield PlainText(id="summary")
        yield TabRow(id="parts", lead="←→ ")
        yield self._list
        yield PlainText(id="in-full")
        yield PlainText(classes="warning")
        yield PlainText(classes="hint")
        yield Buttons(
            FlowButton(
                "Import (Enter)", lambda _: self._take(check_in=False), id="take", main=True
            ),
            FlowButton("Import and check in", lambda _: self._take(check_in=True), id="take-in"),
            FlowButton("Edit", lambda _: self._edit_current(), id="edit"),
            FlowButton("Garbled?", self._choose_encoding, id="encoding"),
            self.cancel_button(),
        )

    def on_mount(self) -> None:
        self._draw()
        self.app.launch(self._load)

    def _enter(self) -> None:
        if self._tab == _COLUMNS:
            self._edit_current()
        else:
            self._take(check_in=False)

    def _edit_current(self) -> None:
        item = self._list.current
        if isinstance(item, imports.Column):
            self.app.launch(partial(self._choose_role, column=item))
        elif isinstance(item, Line):
            self.app.launch(partial(self._edit, line=item))
        elif item and item.line:
            self.app.launch(partial(self._edit, line=item.line, change=item.change))

    async def _load(self, _: BaseApp) -> None:
        self._problem = "Reading…"
        try:
            self._roster = await asyncio.to_thread(self._read, self._encoding, self._roles)
            await asyncio.to_thread(self._mending.take, self._roster)
            self._problem = ""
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
        mending, encoding = self._mending, self._roster.encoding
        steps, skipped, warnings = (
            ([], [], ()) if self._problem else (mending.steps, mending.skipped, mending.warnings)
        )
        read_as = f" Read as {ENCODINGS.get(encoding, encoding)}." if encoding else ""
        summary = self._problem or preview_rows.summary(steps) + read_as
        self.query_one("#summary", PlainText).show(summary)
        self.query_one(".warning", PlainText).show_if_any("\n".join(f"! {w}" for w in warnings))
        self.query_one(".hint", PlainText).show(_HINTS[self._tab])
        tabs = (f"Players ({len(steps)})", f"Skipped ({len(skipped)})", "Columns")
        self.query_one(TabRow).show([(tab, "") for tab in tabs], self._tab)
        for button in self.query("#take, #take-in, #edit"):
            button.display = not self._problem
        self.query_one("#encoding").display = encoding is not None
        lists: tuple[Sequence[Item], ...] = (steps, skipped, self._roster.columns)
        layouts = (preview_rows.player_columns(steps), preview_rows.SKIPPED, preview_rows.COLUMNS)
        self._list.show(
            layouts[self._tab],
            lists[self._tab],
            partial(preview_rows.cells, columns=layouts[self._tab]),
            empty="" if self._problem else "None.",
            identity=lambda item: item.key if isinstance(item, imports.Column) else item.mend,
        )
        self.on_column_list_moved()

    def on_tab_row_chosen(self, event: TabRow.Chosen) -> None:
        self._show_tab(event.index)

    def on_column_list_moved(self) -> None:
        self.query_one("#in-full", PlainText).show(preview_rows.in_full(self._list.current))

    def on_column_list_chosen(self) -> None:
        self._edit_current()

    def _toggle(self, item: Item) -> None:
        if isinstance(item, Step):
            item.mend.ticked = not item.ticked
            if item.line and item.line.skip:
                self._compare()
        elif isinstance(item, Line) and not item.needs_a_name:
            item.mend.ticked = not item.is_player
            self._compare()
        else:
            self._edit_current()
        self._draw()

    def _compare(self) -> None:
        try:
            self._mending.compare()
        except DreidelError as refusal:
            self._problem = refusal.message

    async def _edit(self, app: BaseApp, line: Line, change: Change | None = None) -> None:
        player = line.player
        fields = [
            Field("name", "Name", player.name),
            Field("grade", "Grade", player.grade),
            Field("class", "Class", player.class_name),
        ]
        if line.mend.someone_new or (change and change.member):
            known = change.member.name if change and change.member else "A player"
            choices = {"known": f"{known}, already in", "new": "Someone new"}
            who = "new" if line.mend.someone_new else "known"
            fields.append(Field("who", "This is", who, choices=choices))

        def save(typed: dict[str, str]) -> bool:
            line.type_over(typed["name"], typed["grade"], typed["class"])
            line.mend.someone_new = typed.get("who") == "new"
            return True

        if await app.ask(Form(f"The player in {player.place}", fields, save)):
            self._compare()
            self._draw()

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
        if not self._problem and (chosen := self._mending.chosen):
            self.close((chosen, check_in))
