"""What the hall display has been told, and when. It is kept in the file, outside undo."""

from pathlib import Path
from typing import NamedTuple, Protocol

from tournament.core.errors import DreidelError
from tournament.core.formats import format_of
from tournament.core.model import Division
from tournament.core.model.timers import Timer
from tournament.service.unit_of_work import Done, UnitOfWork, use_case
from tournament.store.transaction import Transaction

VIEW = "display_view"
VIEWS = {
    "auto": "Follow the evening",
    "tables": "Find your table",
    "clock": "The clock",
    "standings": "Standings",
    "classes": "Class against class",
    "bracket": "The bracket",
    "blank": "Blank",
}


class Presence(NamedTuple):
    phones: int = 0
    """The other devices that have connected since the server started."""
    tables: frozenset[int] = frozenset()
    """The numbers of the tables whose cards have been heard from lately."""
    door: bool = False


class Display(Protocol):
    def start(self) -> list[str]:
        """Serve in the background. Of the addresses, loopback is first and the likeliest next."""

    def stop(self) -> None: ...

    def presence(self) -> Presence:
        """Answers at once, from any thread."""


class DisplayFactory(Protocol):
    def __call__(
        self, path: Path, tournament_id: int | None, *, port: int | None, lan: bool
    ) -> Display: ...


@use_case
def reveal(work: UnitOfWork, division_id: int | None = None) -> Done:
    def show(division: Division) -> Done:
        if division.champion is None:
            raise DreidelError("No champion is crowned yet. Finish first.")
        work.preferences.put(_reveal_key(division.id), str(division.champion.id))
        _note_time(work, _reveal_time_key(division.id))
        work.preferences.put(VIEW, "auto")
        return Done(f"The hall display shows {division.champion.label}")

    return work.each_division(division_id, show)


def is_revealed(preferences: dict[str, str], division: Division) -> bool:
    champion = division.champion
    return champion is not None and preferences.get(_reveal_key(division.id)) == str(champion.id)


def is_secret(preferences: dict[str, str], division: Division) -> bool:
    """Whether the results tell of a champion whom the public has not yet been shown."""
    return format_of(division).title_played() and not is_revealed(preferences, division)


def revealed_at(preferences: dict[str, str], division: Division) -> str | None:
    revealed = is_revealed(preferences, division)
    return preferences.get(_reveal_time_key(division.id)) if revealed else None


def withdraw_reveals(stored: Transaction) -> None:
    """Call before anything that may crown: a reveal holds for one crowning only."""
    kept = stored.preferences.all()
    for key in map(_reveal_key, stored.divisions.unfinished_ids()):
        if key in kept:
            stored.preferences.remove(key)


def note_end(work: UnitOfWork, timer: Timer) -> None:
    """A clock that is ended by hand does not itself say when."""
    _note_time(work, _end_key(timer))


def ended_at(preferences: dict[str, str], timer: Timer) -> str | None:
    return preferences.get(_end_key(timer)) if timer.clock.ended else None


def _note_time(work: UnitOfWork, key: str) -> None:
    work.preferences.put(key, work.now.isoformat(timespec="milliseconds"))


def _reveal_key(division_id: int) -> str:
    return f"revealed_{division_id}"


def _reveal_time_key(division_id: int) -> str:
    return f"revealed_at_{division_id}"


def _end_key(timer: Timer) -> str:
    return f"ended_at_table_{timer.table.id}" if timer.table else f"ended_at_{timer.round.id}"
