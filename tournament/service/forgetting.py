"""Erasing a person's details from every year, keeping their results."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from tournament.core.errors import FileError
from tournament.core.names import FORGOTTEN
from tournament.core.words import counted
from tournament.service.desk import Desk, Done, Work
from tournament.service.registration import Details
from tournament.store import backups, journal, lookups, schema
from tournament.store.errors import explained
from tournament.store.history import History

# Free text in which somebody may have typed the name.
_FREE_TEXT = (
    (schema.game, "reason"),
    (schema.entrant, "team_name"),
    (schema.member, "family"),
    (schema.tournament, "name"),
)


class Forgotten(NamedTuple):
    label: str
    notes: tuple[str, ...]
    backups: tuple[Path, ...]
    """The automatic backups that still hold the name."""


def forget(desk: Desk, person_ids: Sequence[int]) -> Forgotten:
    """This cannot be undone, and it clears undo and the log, which hold the name too."""
    with desk.database.writing() as connection:
        work, history = Work(desk, connection), History(connection)
        years = [year for person_id in person_ids for year in history.appearances(person_id)]
        names = {year.name for year in years} - {FORGOTTEN}
        blank = Details(FORGOTTEN)._asdict()
        work.rows.update(schema.member, (y.member_id for y in years), link="confirmed", **blank)
        for name in names:
            _scrub(work, name)
        journal.erase(connection)
    notes = ["Copies, exports and printouts that you made yourself are not changed."]
    try:
        desk.database.compact()
    except FileError as error:
        notes.append(f"Traces may be left in the file until you forget them again: {error}")
    holding = tuple(b for b in backups.saved_backups(desk.path) if _holds(b, names))
    return Forgotten(
        "Their details are erased from every year. Their results stay.", tuple(notes), holding
    )


def replace_backups(desk: Desk, old: Sequence[Path]) -> Done:
    """Delete backups that hold a forgotten name, once a clean one has been made."""
    desk.database.back_up_automatically("after forgetting", desk.now())
    for backup in old:
        with explained(backup):
            backup.unlink(missing_ok=True)
    return Done(f"Deleted {counted(len(old), 'backup')}, and made a new one")


def _scrub(work: Work, name: str) -> None:
    mention = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)", re.IGNORECASE)
    for table, column in _FREE_TEXT:
        found = lookups.texts(work.connection, table, column).items()
        changes = {
            i: {column: mention.sub(FORGOTTEN, text)} for i, text in found if mention.search(text)
        }
        work.rows.update_each(table, changes)


def _holds(backup: Path, names: Collection[str]) -> bool:
    try:
        content = backup.read_bytes()
    except OSError:
        return True  # What cannot be checked may hold it.
    return any(name.encode() in content for name in names)
