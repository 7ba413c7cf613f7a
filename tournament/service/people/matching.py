"""Telling which registered player each row of a list is."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from tournament.core.model import Division, Entrant, Member, Tournament
from tournament.core.names import FORGOTTEN, class_key, family_name, name_key, same_name
from tournament.roster.model import Proposed
from tournament.service.setup.divisions import division_for
from tournament.spelling.grades import grade_of_class
from tournament.spelling.similar_names import NameIndex, may_be_siblings

_SMALLEST_GROUP = 3


class Registered(NamedTuple):
    member: Member
    entrant: Entrant
    contest: str


Fit = Callable[[Registered, Proposed], bool]


def home_of(event: Tournament, player: Proposed, division_id: int | None) -> Division:
    if division_id:
        return event.division(division_id)
    called = (division for division in event.named if same_name(division.name, player.division))
    return next(called, None) or division_for(event, player.grade)


class Matching:
    """Pairs rows with players, the surest first. Each player answers for one row at most."""

    def __init__(
        self, event: Tournament | None, rows: Sequence[Proposed], division_id: int | None
    ) -> None:
        self._rows = rows
        self.contests = [
            home_of(event, row, division_id).settings.scoring if event else "tokens" for row in rows
        ]
        self.everyone = [
            Registered(member, entrant, division.settings.scoring)
            for division in (event.all_divisions if event else ())
            for entrant in division.entrants
            for member in entrant.members
            if member.name != FORGOTTEN
        ]
        self.found: dict[int, Registered] = {}
        """By the row's index."""
        self._unclaimed: defaultdict[tuple[str, str], list[Registered]] = defaultdict(list)
        for one in self.everyone:
            self._unclaimed[one.contest, name_key(one.member.name)].append(one)

    @property
    def unclaimed(self) -> list[Registered]:
        return [one for namesakes in self._unclaimed.values() for one in namesakes]

    def claim_exact(self, indexes: Sequence[int]) -> None:
        """Those of the same name. A namesake in another class or grade is another child."""
        for fits in (_same_details, _same_school_place, no_conflict):
            for index, namesakes in self.namesakes(indexes).items():
                if one := next((one for one in namesakes if fits(one, self._rows[index])), None):
                    self._claim(index, one)

    def claim_alone(self, candidates: dict[int, list[Registered]], fits: Fit) -> None:
        """Only where a row fits one player, and that player no other row."""
        fitting = {
            index: [one for one in found if fits(one, self._rows[index])]
            for index, found in candidates.items()
        }
        wanted = Counter(one.member.id for found in fitting.values() for one in found)
        for index, found in fitting.items():
            if len(found) == 1 and wanted[found[0].member.id] == 1:
                self._claim(index, found[0])

    def namesakes(self, indexes: Iterable[int]) -> dict[int, list[Registered]]:
        """For each row still open, the unclaimed players of its name."""
        return {i: self._called(i, self._rows[i].name) for i in indexes if i not in self.found}

    def lookalikes(self, indexes: Iterable[int]) -> dict[int, list[Registered]]:
        """For each row still open, the unclaimed players of nearly its name."""
        names = {name_key(one.member.name): one.member.name for one in self.unclaimed}
        if not names:
            return {}
        known = NameIndex(names.values())
        return {
            i: [one for name in known.near(self._rows[i].name) for one in self._called(i, name)]
            for i in indexes
            if i not in self.found
        }

    def _called(self, index: int, name: str) -> list[Registered]:
        return self._unclaimed.get((self.contests[index], name_key(name)), [])

    def _claim(self, index: int, one: Registered) -> None:
        self._called(index, one.member.name).remove(one)
        self.found[index] = one


class Reach:
    """Whom a list speaks for: all, a division, a grade, a class, or only those that it names."""

    def __init__(self, everyone: Sequence[Registered], named: Sequence[Registered], rows: int):
        self._rows = rows
        self._sizes = Counter(group for one in everyone for group in _groups(one))
        self._named = Counter(group for one in named for group in _groups(one))
        self._bounds = {group for group, count in self._named.items() if count == len(named)}

    def covers(self, one: Registered) -> bool:
        """Whether the list would have them if they were coming, as it has most of their group."""
        groups = _groups(one)
        if not self._bounds.issubset(groups):
            return False
        # A group too small to judge by is judged by the next, up to the one that holds the list.
        group = next(
            (g for g in groups if g in self._bounds or self._sizes[g] >= _SMALLEST_GROUP), None
        )
        size = self._sizes[group]
        return 0 < size <= 2 * self._named[group] and size < 2 * self._rows


def _groups(one: Registered) -> list[Hashable]:
    """The narrowest first."""
    member = one.member
    return [
        *([(one.contest, "class", class_key(member.class_name))] if member.class_name else []),
        *([(one.contest, "grade", member.grade)] if member.grade else []),
        (one.contest, "division", one.entrant.division_id),
        one.contest,
    ]


def match_update(
    event: Tournament | None,
    coming: Sequence[Proposed],
    cancelled: Sequence[Proposed],
    division_id: int | None,
) -> tuple[dict[int, Registered], list[Registered]]:
    """Who each row is, counting on through `cancelled`; and who is missing from the list."""
    rows = [*coming, *cancelled]
    matching = Matching(event, rows, division_id)
    live, gone = range(len(coming)), range(len(coming), len(rows))
    matching.claim_exact(live)
    for fits in (_same_details, no_conflict):
        matching.claim_alone(matching.namesakes(gone), fits)

    namesakes, lookalikes = matching.namesakes(live), matching.lookalikes(live)
    possible = (one for found in (*namesakes.values(), *lookalikes.values()) for one in found)
    reach = Reach(matching.everyone, [*matching.found.values(), *set(possible)], len(rows))
    familiar = 2 * (len(matching.found) + sum(map(bool, namesakes.values()))) > len(rows)
    one_grade = len(rows) >= _SMALLEST_GROUP and len(set(map(_grade, rows))) == 1

    def has_moved(one: Registered, row: Proposed) -> bool:
        from_another_grade = one_grade and differ(_grade(one.member), _grade(row))
        expected = reach.covers(one) or (familiar and not from_another_grade)
        return expected and not _other_family(one.member, row)

    def is_respelled(one: Registered, row: Proposed) -> bool:
        member = one.member
        return (
            reach.covers(one)
            and no_conflict(one, row)
            and not may_be_siblings(member.name, row.name)
            and not (member.age and row.age and abs(member.age - row.age) > 1)
            and not (_other_family(member, row) and not _is_surname(row.family, row.name))
        )

    matching.claim_alone(namesakes, has_moved)
    matching.claim_alone(matching.lookalikes(live), is_respelled)
    reach = Reach(matching.everyone, list(matching.found.values()), len(rows))
    named = {one.member.person_id for one in matching.found.values()}
    missing = {
        one.member.person_id: one
        for one in matching.unclaimed
        if one.member.person_id not in named and reach.covers(one)
    }
    return matching.found, sorted(missing.values(), key=lambda one: one.entrant.number)


def differ(ours: str | None, theirs: str | None) -> bool:
    """A blank differs from nothing."""
    return bool(ours and theirs and class_key(ours) != class_key(theirs))


def no_conflict(one: Registered, row: Proposed) -> bool:
    member = one.member
    return not (differ(member.grade, row.grade) or differ(member.class_name, row.class_name))


def _same_school_place(one: Registered, row: Proposed) -> bool:
    return (one.member.grade, one.member.class_name) == (row.grade, row.class_name)


def _same_details(one: Registered, row: Proposed) -> bool:
    return one.member.family == row.family and _same_school_place(one, row)


def _other_family(member: Member, row: Proposed) -> bool:
    return differ(family_name(member.family), family_name(row.family))


def _is_surname(family: str | None, name: str) -> bool:
    """A family that is named after the surname is mended along with it."""
    return name_key(family_name(family) or "") in name_key(name)


def _grade(who: Member | Proposed) -> str | None:
    return who.grade or grade_of_class(who.class_name or "")
