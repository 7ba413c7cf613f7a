"""The base of the screens under the status bar."""

from typing import ClassVar

from textual.containers import Vertical

from screens.host import Host, host_of


class Page(Vertical):
    FOCUS: ClassVar[str]
    """Selects the widget that takes the keys when the page opens."""

    @property
    def host(self) -> Host:
        return host_of(self)

    @property
    def tab(self) -> str:
        """The tab to light while the page is in view."""
        return type(self).__name__.lower()

    def opened(self) -> None:
        """The page has just come into view, and is about to be drawn."""

    def redraw(self) -> None:
        """Show the file as it is now, leaving alone whatever is being typed."""

    def tick(self) -> None:
        """A clock's face has changed."""

    def take_focus(self) -> None:
        self.screen.set_focus(self.query_one(self.FOCUS), scroll_visible=False)
