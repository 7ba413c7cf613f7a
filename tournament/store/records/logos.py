"""The pictures on certificates. Each is kept once, however many years use it."""

from hashlib import sha256

from sqlalchemy import exists

from tournament.store.rows import Rows
from tournament.store.schema import journal, logo, tournament


class Logos(Rows):
    def content(self, logo_id: str | None) -> bytes | None:
        found: bytes | None = self._value(logo, "content", id=logo_id)
        return found

    def keep(self, content: bytes) -> str:
        logo_id = sha256(content).hexdigest()
        self._put(logo, logo_id, content=content)
        return logo_id

    def choose(self, tournament_id: int, logo_id: str | None) -> None:
        self._update(tournament, [tournament_id], logo_id=logo_id)

    def discard_unused(self) -> None:
        """Those that no year has, and that neither undo nor redo can bring back."""
        chosen = exists().where(tournament.c.logo_id == logo.c.id)
        remembered = exists().where(journal.c.changes.contains(logo.c.id))
        self._connection.execute(logo.delete().where(~chosen, ~remembered))
