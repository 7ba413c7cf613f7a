"""A screen that draws a new page once, when its layout has settled.

Textual draws after every pass of layout, and a new page takes several, as its widgets learn their
sizes and gain scrollbars. It has no setting to say otherwise, so this file uses private methods.
"""

from functools import partial

from textual import events
from textual.screen import Screen

_PASSES = 3
"""Enough for our pages. One that needs more is drawn again, as usual."""


class SteadyScreen(Screen[None]):
    _unsettled = 0
    """How many changes of page are still being laid out."""

    def draw_when_settled(self) -> None:
        self._unsettled += 1
        self._wait_for(_PASSES)

    def _wait_for(self, passes: int) -> None:
        if passes:
            # Not `call_after_refresh`, which may go to a dialog, and be lost when that closes.
            self._invoke_later(partial(self._wait_for, passes - 1), self)
        else:
            self._unsettled -= 1
            self.refresh()

    def _compositor_refresh(self) -> None:
        if self._unsettled:
            self._dirty_widgets.clear()
        else:
            super()._compositor_refresh()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if not self.stack_updates:  # It is being shown for the first time, and is freshly styled.
            event.refresh_styles = False

    def dress_for_size(self) -> None:
        """Before there are widgets. Textual would style them all, and then again for the size."""
        app = self.app
        self.add_class(
            *self._get_breakpoint_classes(app.size.width, app.HORIZONTAL_BREAKPOINTS or []),
            *self._get_breakpoint_classes(app.size.height, app.VERTICAL_BREAKPOINTS or []),
        )
