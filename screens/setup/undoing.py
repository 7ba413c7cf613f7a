"""Undo and redo."""

from screens.dialogs.menu import Menu, Option
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from tournament.service.files import undo


@command("Undo", "Take back the latest action (Ctrl+Z)")
async def undo_last(app: BaseApp) -> None:
    last = app.undo_state.undo
    if last and last.sender:
        text = f"{last.text}.\nTo mend something of your own, keep this and correct that directly."
        options = [Option("Keep it", False), Option("Undo what the phone sent", True)]
        if not await app.ask(Menu("The latest action came from a phone", options, text)):
            return
    app.do(undo.undo, last)


@command("Redo", "Do again what was undone (Ctrl+Y)")
def redo_last(app: BaseApp) -> None:
    app.do(undo.redo, app.undo_state.redo)
