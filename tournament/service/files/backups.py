"""Backing up and restoring."""

import os
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from tournament import disk
from tournament.core.errors import DreidelError, FileError
from tournament.service.tournament_file import TournamentFile, utc_now
from tournament.service.unit_of_work import Done
from tournament.store.file import backups
from tournament.store.file.copying import check_backup, write_restored
from tournament.store.file.errors import explained


def automatic_backups(path: Path) -> list[Path]:
    """Newest first."""
    return backups.saved_backups(path)


def has_content(path: Path) -> bool:
    try:
        return path.stat().st_size > 0
    except OSError:
        return False


def open_if_there(path: Path) -> TournamentFile:
    """Makes no file. Where there is none, it answers as a new file would."""
    return TournamentFile(path) if os.path.lexists(path) else TournamentFile.without_file()


def open_for_window(path: Path, now: Callable[[], datetime]) -> TournamentFile:
    """A file in which another program's lock is refused before it can hold up typing."""
    file = TournamentFile(path, now)
    file.database.wait_briefly()
    return file


def watch(file: TournamentFile) -> None:
    """Call it often. Once the file is deleted or replaced, it rescues the contents and refuses."""
    file.database.check()


def reopen_if_lost(file: TournamentFile) -> bool:
    """Whether the window had to turn to a new file at its path. Refuses while there is none."""
    if lost := file.database.lost:
        file.database.reopen()
    return lost


def accept_replacement(file: TournamentFile) -> None:
    """Carry on in a copy that another program has put in the file's place."""
    file.database.catch_up_with_backups()


def back_up(file: TournamentFile, target: Path) -> Done:
    refuse_if_same(file.path, target)
    if target.is_dir() or not target.parent.is_dir():
        raise DreidelError(f"{target} is not a file in a folder that exists. Choose another place.")
    notes: tuple[str, ...] = ()
    with explained(target):
        if target.is_file() and target.stat().st_size:  # "backup" may be a slip for "restore".
            kept = target.with_name(f"{target.name}.replaced")
            disk.write(kept, target.read_bytes())
            notes = (f"The file that was there is kept as {kept}",)
    file.database.back_up(target)
    return Done(f"Backed up to {target}", notes)


def refuse_if_same(tournament_file: Path, target: Path) -> None:
    with explained(target):
        in_use = target.exists() and tournament_file.exists() and target.samefile(tournament_file)
    if in_use:
        raise DreidelError(f"{target} is the tournament file itself. Choose another name.")


def restore(file: TournamentFile, source: Path) -> Done:
    before = file.database.restore(source, file.now())
    file.tournament_id = None
    return Done(f"Restored {source.name}", (f"What was here before is kept in {before}",))


def restore_file(path: Path, source: Path) -> Done:
    """Restore to a file that is not open, and may be missing or damaged."""
    check_backup(source)
    try:
        file = TournamentFile(path)
    except FileError as error:
        if not error.damaged:
            raise
        return replace_damaged(path, source)
    with closing(file):
        return restore(file, source)


def replace_damaged(path: Path, source: Path) -> Done:
    """Restore where the file cannot be opened. Whatever is left of it is kept beside it."""
    with explained(path), disk.draft_for(path) as draft:
        write_restored(source, draft, in_place_of=path)
        notes = _set_aside(path)
        disk.move(draft, path)
    return Done(f"Restored {source.name}", notes)


def start_afresh(path: Path) -> None:
    """Put a new file where one is missing or empty. Its backups stay."""
    with explained(path), disk.draft_for(path) as draft:
        TournamentFile(draft).close()
        _set_aside(path)
        disk.move(draft, path)
    with closing(TournamentFile(path)) as file:
        accept_replacement(file)


def _set_aside(path: Path) -> tuple[str, ...]:
    kept = path.with_name(f"{path.name}.damaged-{utc_now():%Y%m%d-%H%M%S}")
    worth_keeping = has_content(path)
    try:
        if worth_keeping:
            disk.move(path, kept)
        else:
            path.unlink(missing_ok=True)
    except PermissionError as error:  # Windows renames or deletes no file that is open.
        raise DreidelError(
            f"{path} cannot be moved aside. Close any other window that has it open, "
            "and check that you can write to its folder."
        ) from error
    # A leftover rollback journal belongs to the damaged file, and would spoil the new one.
    with suppress(FileNotFoundError):
        disk.move(Path(f"{path}-journal"), Path(f"{kept}-journal"))
    return (f"The damaged file is kept as {kept}",) if worth_keeping else ()


def copy_backup(source: Path, target: Path, in_place_of: Path) -> None:
    """To carry on in a new file, where the old one must be left alone."""
    write_restored(source, target, in_place_of)
