"""Tournaments, their divisions, and the file's preferences."""

from collections.abc import Mapping
from datetime import date

from tournament import hanukkah
from tournament.core.model import Division, Tournament
from tournament.store.rows import Rows
from tournament.store.schema import division, entrant, preference, tournament

Chosen = Mapping[str, object]


class Tournaments(Rows):
    def exists(self, tournament_id: int | None) -> bool:
        return self._value(tournament, "id", id=tournament_id) is not None

    def newest_id(self) -> int:
        return self._highest(tournament, "id")

    def add(self, name: str, day: date, chosen: Chosen) -> int:
        return self._insert(tournament, name=name, settings=chosen, **_dated(day))

    def for_typed_in_titles(self, hebrew_year: int, name: str) -> int:
        """That year's undated tournament, which is added if need be."""
        edition = {"hebrew_year": hebrew_year, "date": None}
        found = self._value(tournament, "id", **edition)
        return found or self._insert(tournament, name=name, settings={}, **edition)

    def edit(self, event: Tournament, name: str, day: date) -> None:
        self._update(tournament, [event.id], name=name, **_dated(day))

    def choose_settings(self, event: Tournament, chosen: Chosen) -> None:
        self._update(tournament, [event.id], settings=chosen)

    def remove(self, event: Tournament) -> None:
        self._delete(tournament, id=event.id)


class Divisions(Rows):
    def unfinished_ids(self) -> list[int]:
        """Of every tournament."""
        return [id_ for id_, finished in self._values(division, "finished").items() if not finished]

    def add(self, tournament_id: int, name: str | None, grades: str | None, chosen: Chosen) -> None:
        self._insert(
            division, tournament_id=tournament_id, name=name, grades=grades, settings=chosen
        )

    def for_typed_in_titles(self, tournament_id: int, name: str | None, chosen: Chosen) -> int:
        """The finished division of that name, which is added if need be."""
        contest = {"tournament_id": tournament_id, "name": name}
        found = self._value(division, "id", **contest)
        return found or self._insert(division, settings=chosen, finished=True, **contest)

    def edit(self, which: Division, name: str, grades: str | None) -> None:
        self._update(division, [which.id], name=name, grades=grades)

    def choose_settings(self, which: Division, chosen: Chosen) -> None:
        self._update(division, [which.id], settings=chosen)

    def note_champion_away(self, which: Division) -> None:
        self._update(division, [which.id], champion_away=True)

    def finish(self, which: Division, places: Mapping[int, int]) -> None:
        self._update_each(entrant, {id_: {"place": place} for id_, place in places.items()})
        self._update(division, [which.id], finished=True)

    def reopen(self, which: Division) -> None:
        self._update_where(entrant, {"division_id": which.id}, place=None)
        self._update(division, [which.id], finished=False)

    def remove(self, which: Division) -> None:
        self._delete(division, id=which.id)


class Preferences(Rows):
    """Outside undo."""

    def all(self) -> dict[str, str]:
        return self._values(preference, "value")

    def put(self, key: str, value: str) -> None:
        self._put(preference, key, value=value)

    def remove(self, key: str) -> None:
        self._delete(preference, id=key)


def _dated(day: date) -> dict[str, object]:
    return {"date": day.isoformat(), "hebrew_year": hanukkah.hebrew_year(day)}
