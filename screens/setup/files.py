"""Backing up, restoring, and opening another file."""

from pathlib import Path

from screens.dialogs.files import file_to_open, file_to_save
from screens.dialogs.menu import confirm
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from tournament.service.files import backups


@command("Back up", "Save a copy of every year, on a stick perhaps")
async def back_up(app: BaseApp) -> None:
    suggested = f"Dreidel backup {app.now().astimezone():%Y-%m-%d}.db"
    if path := await file_to_save(app, "Back up to", suggested):
        app.show_done(await app.slowly("Backing up", backups.back_up, app.file, path))


@command("Restore a backup", "Go back to a saved copy")
async def restore(app: BaseApp, path: Path | None = None) -> None:
    path = path or await file_to_open(app, "Choose a backup")
    text = "Every year goes back to how it was then. What is here now is backed up first."
    if path and await confirm(app, f"Restore {path.stem}?", text, "Restore it"):
        done = await app.slowly("Restoring", backups.restore, app.file, path)
        app.forget_typing()
        app.show_done(done)


@command("Open another file", "Such as one copied from another laptop")
async def open_other_file(app: BaseApp, path: Path | None = None) -> None:
    if path := path or await file_to_open(app, "Open a tournament file"):
        await open_file(app, path)
        app.say(f"Opened {path}", "good")


async def open_file(app: BaseApp, path: Path) -> None:
    app.open_file(path)
    app.real_file = path
    await app.go("home")
