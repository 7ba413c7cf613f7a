"""Read a list of players from a file or from pasted text."""

import csv
from collections.abc import Mapping
from pathlib import Path

from tournament.core.names import tidy
from tournament.roster.model import Proposed, Roster, UnreadableError


def read_file(
    path: Path, *, encoding: str | None = None, roles: Mapping[str, str] | None = None
) -> Roster:
    try:
        return read_text(path.read_text(encoding or "utf-8-sig"), roles=roles)
    except (OSError, UnicodeError, LookupError) as error:
        raise UnreadableError(f"{path.name} cannot be read. Choose another file.") from error


def read_text(text: str, *, roles: Mapping[str, str] | None = None) -> Roster:
    rows = enumerate(csv.reader(text.splitlines()), 1)
    names = [(number, tidy(row[0])) for number, row in rows if row]
    return Roster(tuple(Proposed(name, row=row) for row, name in names if name.lower() != "name"))
