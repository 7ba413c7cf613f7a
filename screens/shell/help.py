"""What F1 shows."""

from textual.screen import Screen

from screens.dialogs.base import Dialog
from screens.dialogs.menu import TextBox
from screens.shell.base_app import BaseApp
from screens.shell.page import Page
from screens.text import lines, plain

_PAGE_KEYS = """\
Esc Home      F4 Clock       F7 Champions      Ctrl+O Print
F2  Players   F5 Results     F8 Setup          Ctrl+Z Undo
F3  Tables    F6 Standings   F9 Hall display   Ctrl+Y Redo
Tab moves to the buttons.    Ctrl+P finds any action."""
_DIALOG_KEYS = "Tab moves to the buttons. Esc closes the box."


class Help(TextBox):
    def __init__(self, title: str, text: str, keys: str) -> None:
        super().__init__(title, lines(text.strip(), "", plain(keys, "$primary")))


def toggle_help(app: BaseApp, page: Page | None) -> None:
    if isinstance(app.screen, Help):
        app.screen.close(None)
    else:
        app.push_screen(_help_for(app.screen, page))


def _help_for(screen: Screen[object], page: Page | None) -> Help:
    """The help of a dialog, or else of the page in view."""
    if isinstance(screen, Dialog) and screen.HELP:
        return Help("Help", screen.HELP, _DIALOG_KEYS)
    if page is None:
        return Help("Help", "", _DIALOG_KEYS)
    keys = _DIALOG_KEYS if screen.is_modal else _PAGE_KEYS
    return Help(f"Help: {page.TITLE or type(page).__name__}", page.HELP or "", keys)
