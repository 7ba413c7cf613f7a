"""Starting the app from the command line."""

from collections.abc import Callable
from pathlib import Path

from screens.keyboard.bursts import watch_for_bursts
from screens.shell.app import DreidelApp
from screens.shell.glyphs import needs_plain_glyphs
from tournament.core.errors import DreidelError
from tournament.service.play.hall import DisplayFactory


def launch(
    path: Path,
    tournament: str | None,
    make_display: DisplayFactory,
    *,
    practice: bool,
    once_started: Callable[[], None],
) -> None:
    watch_for_bursts()
    app = DreidelApp(
        path, make_display, tournament=tournament, practice=practice, once_started=once_started
    )
    app.suit_terminal(app.console.color_system, plain_glyphs=needs_plain_glyphs())
    app.run()
    if app.crash:
        raise DreidelError(app.crash)
