"""The tournament as last read, kept for as long as nothing in it has been written.

Temporary triggers report each row that this connection writes, by a use case, a cascade or an undo
alike, so no write has to say what it changes. After another connection's, all is read again.
"""

import sqlite3
from collections.abc import Iterator

from sqlalchemy import Connection

from tournament.core.model import Tournament
from tournament.store import loader
from tournament.store.loader.entrants import STATE, EntrantReader
from tournament.store.loader.rounds import RoundReader
from tournament.store.schema import entrant, metadata

_NOT_LOADED = ("journal", "preference", "logo", "card", "submission")
_TABLE_AND_ROUND = "forget_table({id}), forget_round((SELECT round_id FROM game WHERE id = {id}))"
_OUTDATES = {
    "division": "forget_entrants()",
    "entrant": "forget_entrants()",
    "member": "forget_entrants()",
    "round": "forget_round({row}.id)",
    "clock": "forget_round({row}.id)",
    "game": "forget_table({row}.id), forget_round({row}.round_id)",
    "seatless": "forget_round({row}.round_id)",
    "happening": "forget_round({row}.round_id)",
    "seat": _TABLE_AND_ROUND.format(id="{row}.game_id"),
    "table_clock": _TABLE_AND_ROUND.format(id="{row}.id"),
    "live_game": _TABLE_AND_ROUND.format(id="{row}.id"),
    "tournament": "forget_event()",
    "person": "forget_event()",
    "pair": "forget_event()",
    "tiebreak": "forget_event()",
    "payment": "forget_event()",
}
"""What a changed row of each table calls. A table that is in neither list fails every write."""


class LastLoad:
    def __init__(self, connection: Connection, raw: sqlite3.Connection) -> None:
        self._connection, self._raw = connection, raw
        self._data_version: int | None = None
        self._events: dict[int | None, Tournament | None] = {}
        """One tournament, under each id that it may be asked for by."""
        self._entrants, self._rounds = EntrantReader(connection), RoundReader(connection)

    def follow_writes(self) -> None:
        """Before this connection first writes."""
        self._raw.create_function("forget_event", 0, self._events.clear)
        self._raw.create_function("forget_entrants", 0, self._entrants.forget)
        self._raw.create_function("forget_state", 1, self._entrants.forget_state)
        self._raw.create_function("forget_round", 1, self._rounds.forget_round)
        self._raw.create_function("forget_table", 1, self._rounds.forget_table)
        for statement in _triggers():
            self._raw.execute(statement)

    def get(self, tournament_id: int | None) -> Tournament | None:
        (data_version,) = self._raw.execute("PRAGMA data_version").fetchone()
        if data_version != self._data_version:
            self.forget()
            self._data_version = data_version
        if tournament_id not in self._events:
            event = loader.load(self._connection, tournament_id, self._entrants, self._rounds)
            self._events.clear()
            self._events |= {tournament_id: event} | ({event.id: event} if event else {})
        return self._events[tournament_id]

    def forget(self) -> None:
        """For a rollback or a restore, which fire no trigger."""
        self._events.clear()
        self._entrants.forget()
        self._rounds.forget()


def _triggers() -> Iterator[str]:
    same = " AND ".join(f"OLD.{c.name} IS NEW.{c.name}" for c in entrant.c if c.name not in STATE)
    for table in sorted(metadata.tables.keys() - _NOT_LOADED):
        old, new = (_OUTDATES[table].format(row=row) for row in ("OLD", "NEW"))
        both = f"{old}, {new}"
        if table == "entrant":
            both = f"CASE WHEN {same} THEN forget_state(NEW.id) ELSE {new} END"
        for event, calls in (("INSERT", new), ("UPDATE", both), ("DELETE", old)):
            yield (
                f"CREATE TEMP TRIGGER IF NOT EXISTS outdate_{table}_{event} AFTER {event} "
                f"ON main.{table} BEGIN SELECT forget_event(), {calls}; END"
            )
