"""A window smaller than the screens need shows what fits of them, and asks to be made larger.

No screen is ever laid out smaller, so typing, dialogs and the clock go on as they were.
"""

from textwrap import wrap

from rich.console import RenderableType
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual._compositor import LayoutUpdate
from textual.app import App
from textual.geometry import Size
from textual.screen import Screen
from textual.strip import Strip

SMALLEST = Size(80, 24)
_NOTICE_STYLE = Style(color="black", bgcolor="bright_yellow", bold=True)


class AnySizeApp(App[None]):
    _window = SMALLEST

    @property
    def size(self) -> Size:
        return _large_enough(super().size)

    @property
    def cramped(self) -> bool:
        return self._window != _large_enough(self._window)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Resize):
            was_cramped, self._window = self.cramped, event.size
            event = events.Resize(self._layout_size, self._layout_size)
            if was_cramped or self.cramped:
                self.screen.refresh()
        elif isinstance(event, events.MouseEvent) and self._is_under_notice(event.screen_y):
            return
        await super().on_event(event)

    def what_fits(self) -> list[Strip]:
        """The lines that the window shows."""
        width, height = self._window
        notice = [Strip([Segment(line.center(width), _NOTICE_STYLE)]) for line in self._notice()]
        above = self.screen._compositor.render_strips()[: height - len(notice)]
        above += [Strip.blank(width)] * (height - len(notice) - len(above))
        return [strip.crop(0, width) for strip in (*above, *notice)]

    @property
    def _layout_size(self) -> Size:
        return _large_enough(self._window)

    def _notice(self) -> list[str]:
        if not self.cramped:
            return []
        (width, height), (columns, rows) = self._window, SMALLEST
        words = f"Please make the window larger. It is {width}×{height} and needs {columns}×{rows}."
        return wrap(words, max(width, 1))[:height]

    def _is_under_notice(self, y: int) -> bool:
        return self.cramped and y >= self._window.height - len(self._notice())

    def _display(self, screen: Screen[object], renderable: RenderableType | None) -> None:
        if self.cramped and renderable is not None:
            renderable = LayoutUpdate([[line] for line in self.what_fits()], self._window.region)
        super()._display(screen, renderable)


def _large_enough(size: Size) -> Size:
    return Size(max(size.width, SMALLEST.width), max(size.height, SMALLEST.height))
