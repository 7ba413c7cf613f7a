"""Backing up and restoring."""

import shutil
from contextlib import closing
from pathlib import Path

from tournament.core.errors import DreidelError, FileError
from tournament.service.desk import Desk, Done, utc_now
from tournament.store import backups
from tournament.store.database import Database, check_backup
from tournament.store.errors import explained


def automatic_backups(path: Path) -> list[Path]:
    """Newest first."""
    return backups.saved_backups(path)


def back_up(desk: Desk, target: Path) -> Done:
    refuse_if_same(desk.path, target)
    if target.is_dir() or not target.parent.is_dir():
        raise DreidelError(f"{target} is not a file in a folder that exists. Choose another place.")
    notes: tuple[str, ...] = ()
    with explained(target):
        if target.is_file() and target.stat().st_size:  # "backup" may be a slip for "restore".
            kept = shutil.copyfile(target, target.with_name(f"{target.name}.replaced"))
            notes = (f"The file that was there is kept as {kept}",)
    desk.database.back_up(target)
    return Done(f"Backed up to {target}", notes)


def refuse_if_same(tournament_file: Path, target: Path) -> None:
    with explained(target):
        in_use = target.exists() and tournament_file.exists() and target.samefile(tournament_file)
    if in_use:
        raise DreidelError(f"{target} is the tournament file itself. Choose another name.")


def restore(desk: Desk, source: Path) -> Done:
    before = desk.database.restore(source, desk.now())
    desk.tournament_id = None
    return Done(f"Restored {source.name}", (f"What was here before is kept in {before}",))


def restore_file(path: Path, source: Path) -> Done:
    """Restore to a file that is not open, and may be missing or damaged."""
    check_backup(source)
    try:
        desk = Desk(path)
    except FileError as error:
        if not error.damaged:
            raise
        return replace_damaged(path, source)
    with closing(desk):
        return restore(desk, source)


def replace_damaged(path: Path, source: Path) -> Done:
    """Restore where the file cannot be opened. The damaged one is kept beside it."""
    check_backup(source)
    now = utc_now()
    kept = path.with_name(f"{path.name}.damaged-{now:%Y%m%d-%H%M%S}")
    with explained(path):
        content = source.read_bytes()
        try:
            path.rename(kept)
        except PermissionError as error:  # Windows renames no file that is open.
            raise DreidelError(
                f"{path} cannot be moved aside. Close any other window that has it open, "
                "and check that you can write to its folder."
            ) from error
        # A leftover rollback journal belongs to the damaged file, and would spoil the new one.
        if (leftover := path.with_name(f"{path.name}-journal")).exists():
            leftover.rename(f"{kept}-journal")
        path.write_bytes(content)
    Database(path).close()
    return Done(f"Restored {source.name}", (f"The damaged file is kept as {kept}",))


def copy_backup(source: Path, target: Path) -> None:
    """To carry on in a new file, where the old one must be left alone."""
    check_backup(source)
    with explained(target):
        shutil.copyfile(source, target)
