"""Backing up, restoring, and what the file remembers about this laptop."""

import shutil
import traceback
from contextlib import closing
from pathlib import Path

from tournament.core.errors import DreidelError, FileError
from tournament.service.desk import Desk, Done, data_folder, utc_now
from tournament.store import backups, lookups, schema
from tournament.store.database import Database, check_backup
from tournament.store.errors import explained
from tournament.store.rows import Rows


def automatic_backups(path: Path) -> list[Path]:
    """Newest first."""
    return backups.saved_backups(path)


def back_up(desk: Desk, target: Path) -> Done:
    refuse_if_in_use(desk, target)
    if target.is_dir() or not target.parent.is_dir():
        raise DreidelError(f"{target} is not a file in a folder that exists. Choose another place.")
    notes: tuple[str, ...] = ()
    with explained(target):
        if target.is_file() and target.stat().st_size:  # "backup" may be a slip for "restore".
            kept = shutil.copyfile(target, target.with_name(f"{target.name}.replaced"))
            notes = (f"The file that was there is kept as {kept}",)
    desk.database.back_up(target)
    return Done(f"Backed up to {target}", notes)


def refuse_if_in_use(desk: Desk, target: Path) -> None:
    with explained(target):
        in_use = target.exists() and desk.path.exists() and target.samefile(desk.path)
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
        path.rename(kept)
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


def preferences(desk: Desk) -> dict[str, str]:
    with desk.database.reading() as connection:
        return lookups.texts(connection, schema.preference, "value")


def prefer(desk: Desk, key: str, value: str) -> None:
    """Remember a choice such as the theme. It is outside undo."""
    with desk.database.writing() as connection:
        Rows(connection).put(schema.preference, key, value=value)


def report_crash(error: BaseException) -> str:
    """Write an unexpected error to the log, and say so in words for the user."""
    log = data_folder() / "errors.log"
    # The error's own text may quote a row of someone's list, so only its type and place are kept.
    frames = "".join(traceback.format_tb(error.__traceback__))
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8") as file:
            file.write(f"{utc_now():%Y-%m-%d %H:%M:%S} UTC {type(error).__name__}\n{frames}\n")
        where = f"The details are in {log}"
    except OSError:
        where = f"It was a {type(error).__name__}, and could not be written to {log}"
    return f"Something unexpected went wrong. Everything shown as done is saved. {where}"
