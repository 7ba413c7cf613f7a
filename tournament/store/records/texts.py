"""The text that people type, in every year, so that a name can be found and taken out of it."""

from typing import NamedTuple

from tournament.store import traces
from tournament.store.rows import Rows
from tournament.store.schema import division, entrant, game, member, metadata, tournament

_COLUMNS = {
    "name": [member.c.name],
    "team": [entrant.c.team_name],
    "reason": [game.c.reason],
    "family": [member.c.family],
    "class": [member.c.class_name, game.c.class_name],
    "grade": [member.c.grade],
    "division": [division.c.name],
    "tournament": [tournament.c.name],
}
FREE_KINDS = tuple(kind for kind in _COLUMNS if kind != "name")


class StoredText(NamedTuple):
    table: str
    column: str
    owner_id: int
    text: str


class Texts(Rows):
    def of_kind(self, kind: str) -> list[StoredText]:
        return [
            StoredText(column.table.name, column.name, id_, text)
            for column in _COLUMNS[kind]
            for id_, text in self._values(column.table, column.name).items()
        ]

    def everything(self) -> set[str]:
        return set(traces.texts(self._connection.exec_driver_sql))

    def rewrite(self, stored: StoredText, text: str) -> None:
        self._update(metadata.tables[stored.table], [stored.owner_id], **{stored.column: text})
