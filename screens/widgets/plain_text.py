"""Text that is never markup, and is drawn again only when it changes."""

from textual.content import Content
from textual.widgets import Static

from screens.text import plain


class PlainText(Static):
    def __init__(
        self, text: Content | str = "", *, id: str | None = None, classes: str = ""
    ) -> None:
        self.shown = plain(text) if isinstance(text, str) else text
        super().__init__(self.shown, id=id, classes=classes, markup=False)

    def show(self, text: Content | str, *, layout: bool = True) -> None:
        content = plain(text) if isinstance(text, str) else text
        if not content.is_same(self.shown):
            self.shown = content
            self.update(content, layout=layout)

    def show_if_any(self, text: Content | str) -> None:
        self.show(text)
        self.display = bool(text)
