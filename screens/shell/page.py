"""The base of the screens under the status bar."""

from pathlib import Path
from typing import ClassVar

from textual import events, getters
from textual.containers import Vertical
from textual.message import Message

from screens.shell.base_app import BaseApp, Flow
from screens.widgets.search import SearchBox, is_for_importing
from tournament.core.model import Round


class Page(Vertical):
    STYLESHEET: ClassVar[Path]
    TITLE: ClassVar[str] = ""
    """For its help, where the class's name will not do."""
    FOCUS: ClassVar[str]
    """Selects the widget that takes the keys when the page opens."""

    class UndoChanged(Message):
        """`own_undo` has a new answer, though the file has not changed."""

    app = getters.app(BaseApp)

    def opened(self) -> None:
        """The page has just come into view, and is about to be drawn."""

    def turning_away(self) -> None:
        """It is about to be left, opened afresh or turned to another division."""

    def redraw(self) -> None:
        """Show the file as it is now, leaving alone whatever is being typed."""

    def unsaved(self) -> list[str]:
        """What has been typed here, and would be lost by quitting."""
        return []

    def forget_typing(self) -> None:
        """Drop whatever belongs to the file that was open before."""

    def tick(self) -> None:
        """A clock's face has changed."""

    def round_in_view(self) -> Round | None:
        """The round that this page is showing, for actions that come from elsewhere."""
        return None

    def own_undo(self) -> tuple[str, Flow] | None:
        """What Ctrl+Z does here in place of undoing the latest action, if anything."""
        return None

    def own_redo(self) -> Flow | None:
        return None

    def on_key(self, event: events.Key) -> None:
        """Typing goes to the page's search box, even when a button has the focus."""
        if event.is_printable and event.character and event.key != "space":
            self._type_in_the_box(event.character)

    def on_paste(self, event: events.Paste) -> None:
        """So does a pasted name."""
        if not is_for_importing(event.text):
            self._type_in_the_box(event.text.strip())

    def _type_in_the_box(self, text: str) -> None:
        for box in self.query(SearchBox):
            self.screen.set_focus(box)
            box.insert_text_at_cursor(text)

    def take_focus(self) -> None:
        self.screen.set_focus(self.query_one(self.FOCUS), scroll_visible=False)
