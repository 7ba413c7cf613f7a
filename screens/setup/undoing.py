"""Undo and redo."""

from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from tournament.service.files import undo


@command("Undo", "Take back the latest action (Ctrl+Z)")
def undo_last(app: BaseApp) -> None:
    app.do(undo.undo, app.undo_state.undo)


@command("Redo", "Do again what was undone (Ctrl+Y)")
def redo_last(app: BaseApp) -> None:
    app.do(undo.redo, app.undo_state.redo)
