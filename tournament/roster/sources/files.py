"""Getting a file's bytes, and telling from the first few what kind of file it is."""

import re
from pathlib import Path

from tournament.roster.model import UnreadableError
from tournament.roster.sources.limits import MAX_BYTES, Limit, too_large

_OTHER_KINDS = {
    "a PDF": rb"%PDF",
    "a picture or a recording": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF|II\*\0|MM\0\*|\0\0\0.ftyp",
    "a word processor's document": rb"\{\\rtf",
    "a compressed archive": rb"\x1f\x8b|7z\xbc\xaf|Rar!",
    "a database": rb"SQLite format 3",
}


def read_bytes(path: Path) -> bytes:
    data = _read(path)
    if len(data) > MAX_BYTES:
        raise too_large(Limit.BYTES)
    for kind, signature in _OTHER_KINDS.items():
        if re.match(signature, data, re.DOTALL):
            raise UnreadableError(
                f"“{path.name}” is {kind}, not a list that can be read. "
                "Ask for the list as a spreadsheet or CSV file, or paste the names."
            )
    return data


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0"))


def _read(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise UnreadableError(f"“{path}” is a folder. Choose a file inside it.")
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (FileNotFoundError, ValueError):
        raise UnreadableError(f"There is no file “{path}”. Check its name and folder.") from None
    except PermissionError:
        raise UnreadableError(
            f"There is no permission to read “{path}”. "
            "Close it in any other program, or copy it to a folder of your own."
        ) from None
    except OSError as error:
        raise UnreadableError(
            f"“{path}” cannot be read: {error.strerror}. Copy it to a folder of your own."
        ) from None
