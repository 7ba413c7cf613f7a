"""Where the file is, and what to do when its folder is synced."""

from screens.dialogs.menu import Option, offer
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from tournament.core.errors import DreidelError
from tournament.service.files import paper, syncing


@command("Where is my file?", "The folder that holds your tournaments and their backups")
async def show_file(app: BaseApp) -> None:
    path = app.file.real_path
    text = f"Your tournaments are in {path.name}, in the folder\n{path.parent}"
    if service := syncing.synced_by(path):
        text += (
            f"\n\n{service} syncs this folder, and may lock or replace the file while you play. "
            "Pause syncing until the evening is over. Or use “Back up” to save a copy in a folder "
            "that is not synced, and “Open another file” to work in that copy."
        )
    await offer(app, "Your file", [Option("Open the folder", _open_folder)], text)
    if untold := syncing.untold(app.file, app.preferences):
        app.prefer(syncing.TOLD, untold)


def _open_folder(app: BaseApp) -> None:
    folder = app.file.real_path.parent
    if not paper.open_in_viewer(folder):
        raise DreidelError(f"No window could be opened here. The folder is {folder}")
