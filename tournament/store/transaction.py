"""All that the service may ask of the file, while it is being read or written."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import TYPE_CHECKING

from tournament.core.model import Tournament
from tournament.store.database import Database
from tournament.store.history import History
from tournament.store.journal import Journal
from tournament.store.records import logos, payments, people, phones, play, setup, texts

if TYPE_CHECKING:
    from tournament.store.records.live import Moves


class Transaction:
    def __init__(self, database: Database) -> None:
        self._connection = connection = database.connection
        self._last_load = database.last_load
        self.tournaments = setup.Tournaments(connection)
        self.divisions = setup.Divisions(connection)
        self.preferences = setup.Preferences(connection)
        self.logos = logos.Logos(connection)
        self.entrants = people.Entrants(connection)
        self.members = people.Members(connection)
        self.payments = payments.Payments(connection)
        self.rounds = play.Rounds(connection)
        self.tables = play.Tables(connection)
        self.clocks = play.Clocks(connection)
        self.cards = phones.Cards(connection)
        self.submissions = phones.Submissions(connection)
        self.texts = texts.Texts(connection)
        self.journal = Journal(connection)

    @property
    def moves(self) -> "Moves":
        from tournament.store.records.live import Moves  # Slow to import, and seldom wanted.

        return Moves(self._connection)

    def find(self, tournament_id: int | None) -> Tournament | None:
        """As it is now. The file is read again only if something has been written."""
        return self._last_load.get(tournament_id)

    def history(self) -> History:
        return History(self._connection)

    def record(self, label: str, now: datetime, sender: str | None = None) -> bool:
        """Enter what has been written in the journal, as one action. False if nothing was."""
        return self.journal.record(label, now, sender)

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """If the block raises, its own writes alone are rolled back."""
        try:
            with self._connection.begin_nested():
                yield
        except BaseException:
            self._last_load.forget()
            raise
