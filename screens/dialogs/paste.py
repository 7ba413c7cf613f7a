"""A box for a list."""

from collections.abc import Callable
from typing import TypeVar

from textual.app import ComposeResult

from screens.dialogs.base import Dialog
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.plain_text import PlainText
from tournament.core.errors import DreidelError

T = TypeVar("T")


class PasteBox(Dialog[T]):
    """Several lines, pasted or typed."""

    HELP = "Paste or type here. Enter starts a new line; Tab and then Enter goes on."

    def __init__(self, title: str, text: str, submit: Callable[[str], T], pasted: str = "") -> None:
        super().__init__(title, text)
        from textual.widgets import TextArea  # slow to load, and seldom needed

        self._area = TextArea(pasted, compact=True, highlight_cursor_line=False)
        self._submit = submit

    def body(self) -> ComposeResult:
        yield self._area
        yield PlainText(classes="error")
        yield Buttons(
            FlowButton("Go on (Tab, Enter)", lambda _: self._send(), main=True),
            self.cancel_button(),
        )

    def _send(self) -> None:
        try:
            self.close(self._submit(self._area.text))
        except DreidelError as refusal:
            self.query_one(".error", PlainText).show_if_any(f"✗ {refusal.message}")
            self._area.focus()
