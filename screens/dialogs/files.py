"""Choosing a file to open or to save."""

from pathlib import Path

from platformdirs import user_documents_path, user_downloads_path

from screens.dialogs.menu import confirm
from screens.shell.base_app import BaseApp


async def file_to_open(app: BaseApp, title: str, *, downloads: bool = False) -> Path | None:
    from screens.dialogs.file_pickers import OpenPicker  # slow to load, and seldom needed

    folder = user_downloads_path() if downloads else user_documents_path()
    return await app.ask(OpenPicker(_existing(folder), title))


async def file_to_save(app: BaseApp, title: str, suggested: str) -> Path | None:
    from screens.dialogs.file_pickers import SavePicker

    path = await app.ask(
        SavePicker(_existing(user_documents_path()), title, default_file=suggested)
    )
    if path is None:
        return None
    path = path if path.suffix else path.with_suffix(Path(suggested).suffix)
    if path.exists() and not await confirm(
        app, "Replace it?", f"{path} is there already.", "Replace it"
    ):
        return None
    return path


def _existing(folder: Path) -> Path:
    return folder if folder.is_dir() else Path.cwd()
