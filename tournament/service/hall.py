"""What the organiser has chosen for the hall display. It is kept in the file, outside undo."""

from pathlib import Path
from typing import Protocol

from tournament.core.errors import DreidelError
from tournament.core.model import Division
from tournament.service.desk import Done, Work, use_case
from tournament.store import schema

VIEW = "display_view"
VIEWS = {
    "auto": "Follow the evening",
    "tables": "Find your table",
    "clock": "The clock",
    "standings": "Standings",
    "blank": "Blank",
}


class Display(Protocol):
    def start(self) -> list[str]:
        """Serve in the background, and return the addresses, this laptop's own first."""

    def stop(self) -> None: ...


class DisplayFactory(Protocol):
    def __call__(
        self, path: Path, tournament_id: int | None, *, port: int | None, lan: bool
    ) -> Display: ...


@use_case
def reveal(work: Work, division_id: int | None = None) -> Done:
    def show(division: Division) -> Done:
        if division.champion is None:
            raise DreidelError("No champion is crowned yet. Finish first.")
        work.rows.put(schema.preference, _reveal_key(division), value=str(division.champion.id))
        work.rows.put(schema.preference, VIEW, value="auto")
        return Done(f"The hall display shows {division.champion.label}")

    return work.each_division(division_id, show)


def is_revealed(preferences: dict[str, str], division: Division) -> bool:
    champion = division.champion
    return champion is not None and preferences.get(_reveal_key(division)) == str(champion.id)


def _reveal_key(division: Division) -> str:
    return f"revealed_{division.id}"
