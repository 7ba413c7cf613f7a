"""Each class's own standings and champions, and class against class."""

from collections.abc import Iterable, Sequence
from math import inf
from statistics import fmean
from typing import NamedTuple

from tournament.core.formats import format_of, ranking
from tournament.core.formats.ranking import Group
from tournament.core.formats.standings import Standing, standings
from tournament.core.model import Division, Entrant, by_class


class ClassStanding(NamedTuple):
    place: int
    """Among the division's classes. Those that are level share one."""
    name: str
    rows: tuple[Standing, ...]
    """In the division's order, with places counted within the class."""
    players: int
    """How many have played."""
    average: float | None
    """The mean heats total, as scores are stored, of those who played a heat."""

    @property
    def champions(self) -> tuple[Entrant, ...]:
        """By the results so far. More than one where first place is shared."""
        return tuple(row.entrant for row in self.rows if row.place == 1 and row.played)


def class_honours(division: Division) -> list[ClassStanding]:
    """The classes that have played, best first."""
    everyone = standings(division).rows
    pupils = [
        (name, rows)
        for name in by_class(row.entrant for row in everyone if row.played)
        if name and (rows := [row for row in everyone if row.entrant.class_name == name])
    ]
    honours: list[ClassStanding] = []
    for level in _best_first(division, [rows for _, rows in pupils]):
        place = len(honours) + 1
        for name, rows in (pupils[index] for index in level):
            players = sum(row.played for row in rows)
            honours.append(ClassStanding(place, name, _placed_anew(rows), players, _average(rows)))
    return honours


def ranks_by_average(division: Division) -> bool:
    """A class that plays alone only passes its own tokens round, so its mean says nothing."""
    return bool(division.heats) and not format_of(division).plays_by_class


def _best_first(division: Division, classes: Sequence[Sequence[Standing]]) -> list[Group]:
    if ranks_by_average(division):
        means = enumerate(map(_average, classes))
        return ranking.ranked({index: (-inf if mean is None else mean,) for index, mean in means})
    medals = ([-row.place for row in rows if row.played] for rows in classes)
    return ranking.ranked(dict(enumerate(map(tuple, medals))))


def _average(rows: Iterable[Standing]) -> float | None:
    totals = [row.tally.total for row in rows if row.tally.played]
    return fmean(totals) if totals else None


def _placed_anew(rows: Iterable[Standing]) -> tuple[Standing, ...]:
    """Without their edges, which may have been over a pupil of another class."""
    places: dict[int, int] = {}
    return tuple(
        row._replace(place=places.setdefault(row.place, position), edge=None)
        for position, row in enumerate(rows, start=1)
    )
