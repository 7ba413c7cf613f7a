"""Long work: how far it has got, and a way to stop it."""

import asyncio
import threading
from collections.abc import Callable
from typing import TypeVar

from textual.app import ComposeResult

from screens.dialogs.base import Dialog
from screens.shell.base_app import BaseApp
from screens.widgets.buttons import Buttons
from screens.widgets.plain_text import PlainText

T = TypeVar("T")
_BAR_WIDTH = 50


class _CancelledError(Exception):
    pass


class Waiting(Dialog[None]):
    HELP = "This closes by itself when the work is done. Esc stops it, and nothing is saved."

    def __init__(self, title: str) -> None:
        super().__init__(title, "This is a large one, and takes a little while.")
        self.over = threading.Event()
        self._bar, self._opened = PlainText(), False

    def body(self) -> ComposeResult:
        yield self._bar
        yield Buttons(self.cancel_button())

    def advance(self, share: float) -> None:
        if self.over.is_set():
            return
        bar = "█" * round(share * _BAR_WIDTH)
        self._bar.show(f"{bar:░<{_BAR_WIDTH}} {share:.0%}")
        if not self._opened:
            self._opened = True
            self.app.push_screen(self)

    def action_cancel(self) -> None:
        self.over.set()
        if self in self.app.screen_stack:
            self.close(None)

    def on_screen_resume(self) -> None:
        if self.over.is_set():  # The work ended while help was on top.
            self.close(None)


async def watch(app: BaseApp, doing: str, job: Callable[[Callable[[float], None]], T]) -> T | None:
    """Like `slowly`, with a dialog as soon as the job reports progress. None if it is cancelled."""
    dialog, loop = Waiting(doing), asyncio.get_running_loop()

    def progress(share: float) -> None:
        if dialog.over.is_set():
            raise _CancelledError
        loop.call_soon_threadsafe(dialog.advance, share)

    try:
        return await app.slowly(doing, job, progress)
    except _CancelledError:
        return None
    finally:
        dialog.action_cancel()  # Quitting the app ends here too, and so stops the job.
