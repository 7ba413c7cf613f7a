"""Where documents go, and writing them without harming a file that is already there."""

import os
import re
from itertools import count
from pathlib import Path

from platformdirs import user_documents_path

from tournament import disk
from tournament.core.errors import DreidelError

_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*.\x00-\x1f]')
_MOST_BYTES_A_PART = 48


def prints_folder() -> Path:
    chosen = os.environ.get("DREIDEL_PRINTS")
    folder = Path(chosen).expanduser() if chosen else user_documents_path() / "Dreidel Tournament"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _not_saved(
            f"The folder {folder} cannot be made ({error.strerror}). "
            "Set DREIDEL_PRINTS to a folder that you can write to."
        ) from error
    return folder.absolute()


def unused_name(folder: Path, parts: list[str]) -> Path:
    """A PDF's name that Windows allows. It is free for the web page that may stand in, too."""
    stem = " - ".join(filter(None, map(_fit_for_a_name, parts)))
    names = (stem if copy == 1 else f"{stem} ({copy})" for copy in count(1))
    taken = {path.stem.casefold() for path in folder.glob("*")}
    return folder / f"{next(name for name in names if name.casefold() not in taken)}.pdf"


def _fit_for_a_name(text: str) -> str:
    words = " ".join(_NOT_IN_FILE_NAMES.sub(" ", text).split())
    return words.encode("utf-8")[:_MOST_BYTES_A_PART].decode("utf-8", errors="ignore").strip()


def save(path: Path, content: bytes) -> None:
    """Write beside the file and then swap, so that a failure leaves the old one whole."""
    target = Path(os.path.realpath(path))
    try:
        if not target.parent.is_dir():
            raise _not_saved(f"There is no folder {path.parent}. Make it, or choose another.")
        if target.exists() and not target.is_file():
            raise _not_saved(f"{path} is not a file. Give a file's name.")
        with disk.draft_for(target) as draft:
            draft.write_bytes(content)
            _swap(draft, target)
    except OSError as error:
        raise _not_saved(
            f"{path.name} cannot be written in {path.parent} ({error.strerror}). "
            "Choose another folder or name."
        ) from error


def _swap(draft: Path, target: Path) -> None:
    try:
        disk.move(draft, target)
    except PermissionError as error:
        raise _not_saved(
            f"{target} is open in another program, or is read-only. "
            "Close it there, or choose another name."
        ) from error


def _not_saved(message: str) -> DreidelError:
    return DreidelError(message, field="file")
