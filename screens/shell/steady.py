"""A screen that draws once for each key, when its widgets have settled.

Textual draws after every pass of layout, and one change takes several, as widgets learn their
sizes and gain scrollbars. It has no setting to say otherwise, so this file uses private methods.
"""

from textual import events
from textual.screen import Screen

_MOST_PASSES = 6
"""A screen that is never at rest, as under a held key, is drawn all the same."""


class SteadyScreen(Screen[None]):
    _passes = 0

    def _compositor_refresh(self) -> None:
        """Regions that need drawing stay marked, so a frame that is put off loses nothing."""
        self._dirty_widgets.clear()
        if (self._draw_if_settled, self) not in self._callbacks:
            self._draw_if_settled()

    def _draw_if_settled(self) -> None:
        if self.app._batch_count:  # A frame drawn now would be thrown away.
            self._passes = 0
            self.refresh()
        elif self._passes < _MOST_PASSES and self._is_changing():
            self._passes += 1
            # Not `call_after_refresh`, which may go to a dialog, and be lost when that closes.
            self._invoke_later(self._draw_if_settled, self)
        else:
            self._passes = 0
            self._compositor.update_widgets(self._dirty_widgets)
            super()._compositor_refresh()

    def _is_changing(self) -> bool:
        return any(widget.message_queue_size for widget in self._compositor.visible_widgets)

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
