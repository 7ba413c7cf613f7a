"""Choosing one of a few things, and reading a notice."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content

from screens.dialogs.base import Dialog
from screens.shell.base_app import BaseApp, Flow
from screens.widgets.buttons import Buttons
from screens.widgets.choice_list import ChoiceList
from screens.widgets.column_list import Cell, Column, ColumnList
from screens.widgets.plain_text import PlainText

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
_FRAME = 10
"""The width of the borders, padding, pointer, gaps and scroll bar round an option."""


@dataclass(frozen=True)
class Option(Generic[T_co]):
    label: str
    value: T_co
    about: str = ""


class Menu(Dialog[T]):
    HELP = "Choose one with ↑↓ or its first letters, and Enter. Or click it."

    def __init__(
        self, title: str, options: Sequence[Option[T]], text: str = "", *, start: int = 0
    ) -> None:
        super().__init__(title, text)
        self._options, self._start = options, start
        self._list = ChoiceList[Option[T]](lambda option: option.label)

    def body(self) -> ComposeResult:
        yield self._list
        yield Buttons(self.cancel_button())

    def on_mount(self) -> None:
        explained = any(option.about for option in self._options)
        first = min(max(len(option.label) for option in self._options) + 1, 40)
        columns = [Column("", first), Column("")] if explained else [Column("")]

        def cells(option: Option[T]) -> list[Cell]:
            return [option.label, (option.about, "dim")] if explained else [option.label]

        needed = first + max(len(option.about) for option in self._options) + _FRAME
        room = self.app.size.width  # Just short of it, its border would double the page's.
        self.query_one(".dialog").styles.min_width = needed if needed < room - 4 else room
        self._list.show(columns, self._options, cells)
        self._list.styles.height = min(len(self._options), self.app.size.height * 55 // 100)
        self._list.move_to(self._start)

    def on_column_list_chosen(self, event: ColumnList.Chosen[Option[T]]) -> None:
        self.close(event.item.value)


class TextBox(Dialog[None]):
    def __init__(self, title: str, text: Content | str) -> None:
        super().__init__(title)
        self._content = text

    def body(self) -> ComposeResult:
        with VerticalScroll():
            yield PlainText(self._content)
        yield Buttons(self.cancel_button("Close"))

    def key_enter(self, event: events.Key) -> None:
        event.stop()
        self.close(None)


async def offer(app: BaseApp, title: str, flows: Sequence[Option[Flow]], text: str = "") -> None:
    """Run whichever flow is chosen."""
    if flow := await app.ask(Menu(title, flows, text)):
        await app.follow(flow)


async def confirm(app: BaseApp, title: str, text: str, yes: str, no: str | None = None) -> bool:
    """Cancel means no. Give `no` only where declining needs words of its own."""
    options = [Option(yes, True), Option(no, False)] if no else [Option(yes, True)]
    return bool(await app.ask(Menu(title, options, text)))
