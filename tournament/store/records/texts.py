"""The text that people type, in every year, so that a name can be found and taken out of it."""

from typing import NamedTuple

from tournament.core.model.settings import CERTIFICATE_KEYS
from tournament.core.names import MAX_LENGTH
from tournament.store import traces
from tournament.store.rows import Rows
from tournament.store.schema import division, entrant, game, member, metadata, tournament

TEXT_SETTINGS = (*CERTIFICATE_KEYS, "charity")
_COLUMNS = {
    "name": [member.c.name],
    "team": [entrant.c.team_name],
    "reason": [game.c.reason],
    "family": [member.c.family],
    "class": [member.c.class_name, game.c.class_name],
    "grade": [member.c.grade],
    "division": [division.c.name],
    "tournament": [tournament.c.name],
    **{key: [tournament.c.settings, division.c.settings] for key in TEXT_SETTINGS},
}
FREE_KINDS = tuple(kind for kind in _COLUMNS if kind != "name")


class StoredText(NamedTuple):
    table: str
    column: str
    owner_id: int
    text: str
    key: str | None = None
    """Which setting it is, where the column holds settings."""


class Texts(Rows):
    def of_kind(self, kind: str) -> list[StoredText]:
        key = kind if kind in TEXT_SETTINGS else None
        return [
            StoredText(column.table.name, column.name, id_, text, key)
            for column in _COLUMNS[kind]
            for id_, value in self._values(column.table, column.name).items()
            if (text := value.get(key) if key else value) is not None
        ]

    def everything(self) -> set[str]:
        return set(traces.texts(self._connection.exec_driver_sql))

    def rewrite(self, stored: StoredText, text: str) -> None:
        table = metadata.tables[stored.table]
        value: object = text
        if stored.key:
            # Settings are checked as they load, and "(forgotten)" may be longer than the name.
            settings = self._value(table, stored.column, id=stored.owner_id)
            value = settings | {stored.key: text[:MAX_LENGTH]}
        self._update(table, [stored.owner_id], **{stored.column: value})
