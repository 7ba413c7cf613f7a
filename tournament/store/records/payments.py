"""The record of payments and refunds."""

from collections.abc import Iterable

from tournament.core.model import Payment
from tournament.store.rows import Rows
from tournament.store.schema import payment


class Payments(Rows):
    def add(self, tournament_id: int, payments: Iterable[Payment]) -> None:
        rows = [one._asdict() | {"tournament_id": tournament_id} for one in payments]
        self._insert_all(payment, rows)

    def replace(self, tournament_id: int, payments: Iterable[Payment]) -> None:
        self._delete(payment, tournament_id=tournament_id)
        self.add(tournament_id, payments)
