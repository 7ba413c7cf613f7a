"""The record of payments and refunds."""

from collections.abc import Iterable

from sqlalchemy import Connection

from tournament.core.model import Payment
from tournament.store.last_load import LastLoad
from tournament.store.rows import Rows
from tournament.store.schema import payment


class Payments(Rows):
    def __init__(self, connection: Connection, last_load: LastLoad) -> None:
        super().__init__(connection)
        self._last_load = last_load

    def add(self, tournament_id: int, payments: Iterable[Payment]) -> None:
        rows = [one._asdict() | {"tournament_id": tournament_id} for one in payments]
        with self._last_load.keeping_rounds():
            self._insert_all(payment, rows)

    def replace(self, tournament_id: int, payments: Iterable[Payment]) -> None:
        self._delete(payment, tournament_id=tournament_id)
        self.add(tournament_id, payments)
