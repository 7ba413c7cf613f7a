"""Where automatic backups are kept, and how many."""

import re
from datetime import datetime
from pathlib import Path

KEPT = 30
_NAME = re.compile(r"(\d+) .*\.db")


def backup_folder(path: Path) -> Path:
    return path.parent / f"{path.name}-backups"


def saved_backups(path: Path) -> list[Path]:
    """Newest first."""
    try:
        found = [file for file in backup_folder(path).iterdir() if _NAME.fullmatch(file.name)]
    except OSError:
        return []
    return sorted(found, key=_serial, reverse=True)


def next_backup(path: Path, occasion: str, now: datetime) -> Path:
    """A serial number leads the name, so that a wrong clock cannot disturb the rotation."""
    serial = max(map(_serial, saved_backups(path)), default=0) + 1
    occasion = re.sub(r"[^\w -]", "", occasion)[:60].strip()  # It may hold a division's name.
    return backup_folder(path) / f"{serial:04} {now.astimezone():%Y-%m-%d %H.%M} {occasion}.db"


def prune(path: Path) -> None:
    for old in saved_backups(path)[KEPT:]:
        old.unlink(missing_ok=True)


def _serial(backup: Path) -> int:
    return int(backup.name.split()[0])
