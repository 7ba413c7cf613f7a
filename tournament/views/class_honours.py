"""Each class's own standings and champions, and class against class."""

from collections.abc import Iterable, Sequence
from math import inf
from statistics import fmean
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.formats import format_of, ranking
from tournament.core.formats.ranking import Group
from tournament.core.formats.standings import Standing, standings
from tournament.core.model import Division, Entrant, by_class
from tournament.core.names import class_key
from tournament.core.scoring import scoring_of
from tournament.core.words import listed
from tournament.views.standings import StandingsView, standings_view


class ClassStanding(NamedTuple):
    place: int
    """Among the division's classes. Those that are level share one."""
    name: str
    rows: tuple[Standing, ...]
    """In the division's order, with places counted within the class."""
    overall: tuple[int, ...]
    """The places in the whole division of those who have played, best first."""
    average: float | None
    """The mean heats total, as scores are stored, of those who played a heat."""

    @property
    def players(self) -> int:
        return len(self.overall)

    @property
    def champions(self) -> tuple[Entrant, ...]:
        """By the results so far. More than one where first place is shared."""
        return tuple(row.entrant for row in self.rows if row.place == 1 and row.played)


def has_classes(*divisions: Division) -> bool:
    return any(entrant.class_name for division in divisions for entrant in division.entrants)


def find_class(divisions: Iterable[Division], typed: str) -> list[tuple[Division, str]]:
    """Each division that has the class, with the name as it is spelled there."""
    classes = [(d, name) for d in divisions for name in by_class(d.entrants) if name]
    found = [(d, name) for d, name in classes if name == typed] or [
        (d, name) for d, name in classes if class_key(name) == class_key(typed)
    ]
    if not found:
        known = listed(dict.fromkeys(name for _, name in classes), most=20, joiner="or")
        remedy = f"Choose {known}." if known else "Give the players their classes first."
        raise DreidelError(f"Nobody is in class “{typed[:30]}”. {remedy}", field="class")
    return found


def class_view(division: Division, name: str) -> StandingsView:
    """One class's standings, which are empty until it has played."""
    view = standings_view(division)
    rows = [row for row in view.rows if row.entrant.class_name == name]
    placed = _placed_anew(rows) if any(row.played for row in rows) else ()
    return view._replace(rows=placed, cut_line=None, by_class=False)


def telling_class_places(view: StandingsView) -> dict[int, int]:
    """By entrant, the place in their class of those whose total alone would mislead.

    They go on although someone with more does not, or stay behind someone with less.
    """
    if not view.by_class or view.overtaken:
        return {}
    division = view.division
    byes = {format_of(division).bye_holder(), *(round_.bye for round_ in division.rounds)}
    rows = [row for row in view.rows if row.tally.played and row.entrant.id not in byes]
    through = {row.entrant.id: row.tally.total for row in rows if row.status == "through"}
    behind = {row.entrant.id: row.tally.total for row in rows if not row.status}
    if not through or not behind:
        return {}
    lowest, highest = min(through.values()), max(behind.values())
    telling = {i for i in through if through[i] < highest} | {
        i for i in behind if behind[i] > lowest
    }
    classes: dict[str | None, set[int]] = {}
    for entrant in division.entrants:
        classes.setdefault(entrant.class_name, set()).add(entrant.id)
    order = ranking.heat_ranking(division, {row.entrant.id: row.tally for row in view.rows})
    places: dict[int, int] = {}
    for groups in ranking.by_pool(order, classes).values():
        ahead = 0
        for group in groups:
            places |= dict.fromkeys(telling.intersection(group), ahead + 1)
            ahead += len(group)
    return places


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
            overall = tuple(row.place for row in rows if row.played)
            honours.append(ClassStanding(place, name, _placed_anew(rows), overall, _average(rows)))
    return honours


def ranks_by_average(division: Division) -> bool:
    """A class that plays alone only passes its own tokens round, so its mean says nothing."""
    return bool(division.heats) and not format_of(division).plays_by_class


def shown_average(division: Division, standing: ClassStanding) -> float | None:
    """In the unit that people use."""
    unit = scoring_of(division.settings).number(1)
    return None if standing.average is None else round(standing.average * unit, 2)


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
