"""A dialog's list, in which Enter never takes a row that the keys before it did not mean."""

from collections.abc import Callable
from typing import TypeVar

from textual import events

from screens.text import plain
from screens.widgets.column_list import ColumnList
from tournament.spelling.search import words_of

T = TypeVar("T")


class ChoiceList(ColumnList[T]):
    """Typing finds a row. If it fits none, it was meant for the page beneath: the cursor goes."""

    def __init__(self, label_of: Callable[[T], str], *, wary: bool = False) -> None:
        """A `wary` list has no cursor until an arrow key gives it one."""
        super().__init__(one_click=True)
        self._label_of, self._wary = label_of, wary
        self._cursor_hidden = wary
        self.typed = ""

    @property
    def shows_cursor(self) -> bool:
        return not self._cursor_hidden

    def on_key(self, event: events.Key) -> None:
        if self.take_typing(event):
            event.stop()

    def take_typing(self, event: events.Key) -> bool:
        if not (event.is_printable and event.character):
            return False
        self.typed += event.character
        if starts := words_of(self.typed):
            found = [at for at, item in enumerate(self.items) if self._fits(item, starts)]
            self._cursor_hidden = self._wary or not found
            self.move_to(found[0] if found and not self._wary else self.cursor)
        return True

    def _fits(self, item: T, starts: list[str]) -> bool:
        words = words_of(self._label_of(item))
        return all(any(word.startswith(start) for word in words) for start in starts)

    def is_ready(self) -> bool:
        """Call it before taking the cursor's row. If there is none, it says so."""
        self.typed = ""
        if self._cursor_hidden:
            self.app.bell()
            self._say("Choose with ↓ first")
        return not self._cursor_hidden

    def steer(self, key: str) -> bool:
        if key == "enter":
            return not self.is_ready() or super().steer(key)
        if key in ("up", "down", "backspace"):
            self.typed = ""
            if self._cursor_hidden and key != "backspace":
                self.show_cursor_at(self.cursor)
                return True
        return super().steer(key)

    def show_cursor_at(self, index: int) -> None:
        self._cursor_hidden = self._wary = False
        self.typed = ""
        self._say("")
        self.move_to(index)

    def _say(self, hint: str) -> None:
        self.screen.query_one(".dialog").border_subtitle = plain(hint, "bold $warning")
