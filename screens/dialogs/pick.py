"""Picking from a list that may be long: one item, several, or all of them in order."""

from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from textual import events
from textual.app import ComposeResult

from screens.dialogs.base import Dialog
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.choice_list import ChoiceList
from screens.widgets.column_list import Cell, Column, ColumnList
from screens.widgets.plain_text import PlainText
from screens.widgets.search import SearchBox
from screens.widgets.tick_list import box
from tournament.core.words import ordinal
from tournament.spelling.search import NameSearch

T = TypeVar("T")
R = TypeVar("R")
_FITS_WITHOUT_SEARCH = 9


class Item(NamedTuple, Generic[T]):
    value: T
    name: str
    detail: str = ""


class Picker(Dialog[R], Generic[T, R]):
    """The list holds positions in `items`."""

    AUTO_FOCUS = "SearchBox"
    HELP = "↑↓ move through the list. Type part of a name to find it."
    HINT = ""

    def __init__(
        self, title: str, items: Sequence[Item[T]], text: str = "", *, wary: bool = False
    ) -> None:
        """A `wary` one has no cursor at first, so keys typed ahead choose nothing."""
        super().__init__(title, text)
        self.items = items
        self.list = ChoiceList[int](lambda index: items[index].name, wary=wary)
        self._finder = NameSearch([item.name for item in items])
        self._box = SearchBox("Type to find", self._search, self.steer)

    def choose(self, index: int) -> None:
        raise NotImplementedError

    def mark(self, index: int) -> Cell:
        return ""

    def detail(self, index: int) -> str:
        return self.items[index].detail

    def buttons(self) -> Iterable[FlowButton]:
        return ()

    def steer(self, key: str) -> bool:
        """Enter acts at once, or the next name typed would be cleared with this one."""
        if key == "enter":
            self._choose_current()
        return key == "enter" or self.list.steer(key)

    def _choose_current(self) -> None:
        if self.list.is_ready() and self.list.current is not None:
            self.choose(self.list.current)

    def on_column_list_chosen(self, event: ColumnList.Chosen[int]) -> None:
        self.choose(event.item)

    def body(self) -> ComposeResult:
        if len(self.items) > _FITS_WITHOUT_SEARCH:
            yield self._box
        self.list.can_focus = False
        self.list.styles.height = len(self.items)
        yield self.list
        yield PlainText(self.HINT, classes="hint")
        yield Buttons(*self.buttons(), self.cancel_button())

    def on_mount(self) -> None:
        self._search()

    def on_key(self, event: events.Key) -> None:
        if self.focused is None and (self.steer(event.key) or self.list.take_typing(event)):
            event.stop()

    def _search(self) -> None:
        query = self._box.value.strip()
        found = [m.index for m in self._finder.find(query)] if query else range(len(self.items))
        columns = [Column("", 4 if self.mark(0) else 1), Column(""), Column("")]
        self.list.show(columns, found, self._cells, empty="Nobody has that name.")
        self.list.move_to(0)

    def _cells(self, index: int) -> list[Cell]:
        return [self.mark(index), self.items[index].name, (self.detail(index), "dim")]


class PickOne(Picker[T, T]):
    HINT = "↑↓ and Enter, or click."

    def choose(self, index: int) -> None:
        self.close(self.items[index].value)


class PickSome(Picker[T, list[T]]):
    HELP = f"{Picker.HELP} Enter ticks or unticks that name. With none typed, Enter goes on."
    HINT = "Space or a click ticks. So does a name and Enter."

    def __init__(
        self, title: str, items: Sequence[Item[T]], text: str, *, ticked: Iterable[T], button: str
    ) -> None:
        super().__init__(title, items, text)
        wanted = set(ticked)
        self.ticked = {index for index, item in enumerate(items) if item.value in wanted}
        self._button = button

    def mark(self, index: int) -> Cell:
        return box(index in self.ticked)

    def choose(self, index: int) -> None:
        self.tick(self.ticked ^ {index})

    def steer(self, key: str) -> bool:
        """Once a name is begun, Space is part of it and Enter ticks it."""
        naming = self._box.value.strip() or self.list.typed
        if key == "enter" and not naming:
            self._finish()
        elif key == "enter" or (key == "space" and not naming):
            self._choose_current()
            self._box.reset()
        else:
            return super().steer(key)
        return True

    def buttons(self) -> Iterable[FlowButton]:
        yield FlowButton(f"{self._button} (Enter)", lambda _: self._finish(), main=True)
        yield FlowButton("All", lambda _: self.tick(set(range(len(self.items)))))
        yield FlowButton("None", lambda _: self.tick(set()))

    def tick(self, ticked: set[int]) -> None:
        self.ticked = ticked
        self.query_one(".hint", PlainText).show(f"{len(ticked)} ticked. {self.HINT}")
        self.list.refresh()

    def _finish(self) -> None:
        self.close([self.items[index].value for index in sorted(self.ticked)])


class PickOrder(Picker[T, list[T]]):
    HINT = "↑↓ and Enter, or click, in order. Choose a name again to clear it."

    def __init__(
        self,
        title: str,
        items: Sequence[Item[T]],
        text: str,
        *,
        first: int | None = None,
        wary: bool = False,
    ) -> None:
        """With `first`, it closes as soon as that many are chosen."""
        super().__init__(title, items, text, wary=wary)
        self._first = first
        self._order: list[int] = []

    def mark(self, index: int) -> Cell:
        return (ordinal(self._order.index(index) + 1), "gold") if index in self._order else "·"

    def choose(self, index: int) -> None:
        if index in self._order:
            self._order.remove(index)
        else:
            self._order.append(index)
        rest = [other for other in range(len(self.items)) if other not in self._order]
        if len(rest) <= 1:
            self.close([self.items[chosen].value for chosen in (*self._order, *rest)])
        elif len(self._order) == self._first:
            self.close([self.items[chosen].value for chosen in self._order])
        else:
            self._box.reset()
            self.list.show_cursor_at(rest[0])
