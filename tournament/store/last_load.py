"""The tournament as last read, kept for as long as nothing has been written."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

from tournament.core.model import Round, Tournament
from tournament.store import loader


class LastLoad:
    def __init__(self, connection: Connection, raw: sqlite3.Connection) -> None:
        self._connection, self._raw = connection, raw
        self._written: tuple[int, int] | None = None
        self._events: dict[int | None, Tournament | None] = {}
        """One tournament, under each id that it may be asked for by."""
        self._rounds_written: tuple[int, int] | None = None
        self._rounds: dict[int, tuple[Round, ...]] = {}
        """Its rounds, by division id."""

    def get(self, tournament_id: int | None) -> Tournament | None:
        if self._written != self._writes() or tournament_id not in self._events:
            kept = self._rounds if self._rounds_written == self._writes() else {}
            event = loader.load(self._connection, tournament_id, kept)
            self._events = {tournament_id: event} | ({event.id: event} if event else {})
            self._rounds = {one.id: one.rounds for one in event.all_divisions} if event else {}
            self._written = self._rounds_written = self._writes()
        return self._events[tournament_id]

    def forget(self) -> None:
        """For a rollback or a restore, which SQLite does not count as a write."""
        self._written = self._rounds_written = None

    @contextmanager
    def undisturbed(self) -> Iterator[None]:
        """Round writes to tables that the loader does not read."""
        current = self._written == self._writes()
        with self.keeping_rounds():
            yield
        if current:
            self._written = self._writes()

    @contextmanager
    def keeping_rounds(self) -> Iterator[None]:
        """Round writes that change no round, so that an arrival does not reread every game."""
        current = self._rounds_written == self._writes()
        yield
        if current:
            self._rounds_written = self._writes()

    def _writes(self) -> tuple[int, int]:
        """Two counts: one moves when another connection writes, and one when this one does."""
        return self._raw.execute("PRAGMA data_version").fetchone()[0], self._raw.total_changes
