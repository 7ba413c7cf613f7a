"""What is known across the years: tournaments, registrations, titles and the record."""

import datetime
from collections.abc import Iterable
from typing import NamedTuple


class Edition(NamedTuple):
    """A tournament in the list of all years. One with no date holds typed-in champions."""

    id: int
    name: str
    hebrew_year: int
    date: datetime.date | None

    @property
    def order(self) -> tuple[int, datetime.date, int]:
        return self.hebrew_year, self.date or datetime.date.min, self.id


class Appearance(NamedTuple):
    """A person's registration in some year."""

    edition: Edition
    division: str | None
    scoring: str
    for_title: bool
    member_id: int
    person_id: int
    name: str
    family: str | None
    grade: str | None
    class_name: str | None
    place: int | None


class Honour(NamedTuple):
    """One person's title, or their place in a final."""

    tournament_id: int
    hebrew_year: int
    division: str | None
    scoring: str
    entrant_id: int
    person_id: int
    name: str
    team_name: str | None
    place: int
    typed_in: bool


def by_title(honours: Iterable[Honour]) -> list[list[Honour]]:
    """With the members of each team together."""
    titles: dict[int, list[Honour]] = {}
    for honour in honours:
        titles.setdefault(honour.entrant_id, []).append(honour)
    return list(titles.values())


class SpinRecord(NamedTuple):
    hundredths: int
    name: str
    hebrew_year: int
    entrant_id: int
    by_team: bool = False
    family: str | None = None

    @property
    def seconds(self) -> str:
        return f"{self.hundredths / 100:.2f}"
