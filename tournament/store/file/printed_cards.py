"""Cards are on paper, so a restore neither loses one nor revives a void one."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from tournament.store.file.peeking import peek

Stored = list[tuple[str, int, int | None, bool]]


def read(raw: sqlite3.Connection) -> Stored:
    return raw.execute("SELECT id, tournament_id, table_number, void FROM card").fetchall()


def held_in(files: Iterable[Path]) -> Stored:
    """Files that cannot be read, or are from before cards, hold none."""
    found = []
    for file in files:
        with suppress(sqlite3.Error), peek(file) as raw:
            found += read(raw)
    return found


def carry_over(cards: Stored, raw: sqlite3.Connection) -> None:
    raw.executemany(
        "INSERT INTO card (id, tournament_id, table_number, void) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (id) DO UPDATE SET void = void OR excluded.void",
        cards,
    )
