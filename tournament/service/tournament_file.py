"""The handle that front ends hold on a file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from platformdirs import user_data_path

from tournament.core.errors import DreidelError
from tournament.core.model import Tournament
from tournament.store.database import Database
from tournament.store.file.opening import NO_FILE
from tournament.store.transaction import Transaction


def data_folder() -> Path:
    return user_data_path("dreidel-tournament", appauthor=False)


def default_file() -> Path:
    return data_folder() / "tournaments.db"


def utc_now() -> datetime:
    return datetime.now(UTC)


class TournamentFile:
    """One window's or command's place at a file."""

    def __init__(self, path: Path, now: Callable[[], datetime] = utc_now) -> None:
        self.path = path
        self.now = now
        self.database = Database(path)
        self.tournament_id: int | None = None
        """The tournament in hand. None stands for the one created last."""

    @classmethod
    def without_file(cls) -> "TournamentFile":
        """Answers as a new file would, and keeps nothing."""
        return cls(NO_FILE)

    @cached_property
    def real_path(self) -> Path:
        """Where other programs find it: the Microsoft Store's Python redirects AppData."""
        return self.path.resolve()

    def close(self) -> None:
        self.database.close()

    def version(self) -> int | None:
        """Changes when another window writes. None when it cannot be told just now."""
        return self.database.version()

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        with self.database.reading():
            yield Transaction(self.database)

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        """For what is outside undo. Anything else is a `use_case`."""
        with self.database.writing():
            yield Transaction(self.database)

    def find(self, tournament_id: int | None) -> Tournament | None:
        with self.reading() as stored:
            return stored.find(tournament_id)

    def event(self) -> Tournament:
        return required_event(self.find(self.tournament_id))


def required_event(event: Tournament | None) -> Tournament:
    if event is None:
        raise DreidelError(
            "There is no tournament yet. Start one in the app, or with: dreidel new NAME"
        )
    return event
