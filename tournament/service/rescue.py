"""Carrying on from a backup when the file itself cannot be used."""

import shutil
from pathlib import Path

from tournament.store.database import check_backup
from tournament.store.errors import explained


def copy_backup(source: Path, target: Path) -> None:
    check_backup(source)
    with explained(target):
        shutil.copyfile(source, target)
