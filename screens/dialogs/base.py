"""The frame that dialogs share."""

from typing import TypeVar

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import ModalScreen

from screens.shell.base_app import BaseApp
from screens.text import plain
from screens.widgets.buttons import FlowButton
from screens.widgets.plain_text import PlainText

T = TypeVar("T")


class Dialog(ModalScreen[T | None]):
    """Gives None when it is cancelled."""

    app = getters.app(BaseApp)
    HELP = ""
    """What F1 says here. Without it, F1 explains the page beneath."""
    DEFAULT_CLASSES = "asking"
    BINDINGS = [Binding("escape", "cancel", show=False)]

    def __init__(self, title: str, text: str = "") -> None:
        super().__init__()
        self._heading, self._text = title, text

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as frame:
            frame.border_title = plain(self._heading)
            if self._text:
                yield PlainText(self._text, classes="lead")
            yield from self.body()

    def redraw(self) -> None:
        """The file has changed. Most dialogs go on asking about what they were shown."""

    def cancel_button(self, label: str = "Cancel") -> FlowButton:
        return FlowButton(f"{label} (Esc)", lambda _: self.action_cancel(), id="cancel")

    def close(self, answer: T | None) -> None:
        if self.is_active:  # Slow work may bring its answer after Esc.
            self.dismiss(answer)

    def action_cancel(self) -> None:
        self.close(None)
