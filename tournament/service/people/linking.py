"""Knowing people from year to year: a sure match is linked, and the rest are asked about."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from tournament.core.grades import grade_after
from tournament.core.model import Link, Member, Tournament
from tournament.core.model.years import Appearance
from tournament.core.names import FORGOTTEN, name_key
from tournament.service.setup.divisions import members_of
from tournament.spelling.similar_names import NameIndex


class Match(NamedTuple):
    person_id: int | None = None
    link: Link = "automatic"
    returning: bool = False


class Arrival(NamedTuple):
    """Someone who is being registered."""

    contest: str
    name: str
    grade: str | None


class Directory:
    """The people of other tournaments, by name."""

    def __init__(self, appearances: Iterable[Appearance], tournament_id: int | None) -> None:
        self.years: defaultdict[int, list[Appearance]] = defaultdict(list)
        """Each person's appearances, newest first."""
        by_name: defaultdict[str, dict[int, None]] = defaultdict(dict)
        for found in appearances:
            if found.edition.id != tournament_id and found.name != FORGOTTEN:
                self.years[found.person_id].append(found)
                by_name[found.name][found.person_id] = None
        self._names = list(by_name)
        self._by_key: defaultdict[str, dict[int, None]] = defaultdict(dict)
        for name, people in by_name.items():
            self._by_key[name_key(name)] |= people

    @cached_property
    def _index(self) -> NameIndex:
        return NameIndex(self._names)

    def exact(self, name: str) -> list[int]:
        return list(self._by_key.get(name_key(name), ()))

    def in_grade(self, name: str, grade: str | None, hebrew_year: int) -> int | None:
        """The only person of that name who can have reached that grade by that year."""
        due = {person: self._grade_in(person, hebrew_year) for person in self.exact(name)}
        possible = [person for person, theirs in due.items() if theirs in (grade, None)]
        return possible[0] if len(possible) == 1 and due[possible[0]] else None

    def _grade_in(self, person_id: int, hebrew_year: int) -> str | None:
        last = next((year for year in self.years[person_id] if year.grade), None)
        return grade_after(last.grade, hebrew_year - last.edition.hebrew_year) if last else None

    def likely(self, name: str) -> list[int]:
        """Those of that name, then those of a name like it."""
        names = [name, *self._index.near(name)]
        return list(dict.fromkeys(person for one in names for person in self.exact(one)))


def match_all(
    directory: Directory, event: Tournament | None, newcomers: Sequence[Arrival]
) -> tuple[list[Match], list[Member]]:
    """Match each. Also gives the members whose link a namesake puts in doubt."""
    registered = members_of(event)
    by_key = defaultdict(list)
    for contest, member in registered:
        by_key[name_key(member.name)].append((contest, member))
    keys = [(contest, name_key(name)) for contest, name, _ in newcomers]
    sharing = Counter(keys) + Counter((c, key) for key, found in by_key.items() for c, _ in found)
    in_one_grade = Counter((new.contest, name_key(new.name), new.grade) for new in newcomers)
    in_one_grade.update((c, name_key(m.name), m.grade) for c, m in registered)

    def by_grade(contest: str, name: str, grade: str | None) -> int | None:
        alone = in_one_grade[contest, name_key(name), grade] == 1
        return directory.in_grade(name, grade, event.hebrew_year) if event and alone else None

    in_doubt = [
        member
        for contest, key in set(keys)
        for its_contest, member in by_key[key]
        if its_contest == contest and member.returning and member.link == "automatic"
        if by_grade(contest, member.name, member.grade) != member.person_id
    ]
    taken = {(c, m.person_id) for c, m in registered} - {
        (c, m.person_id) for c, m in registered if m in in_doubt
    }

    sure: list[Match | None] = []
    for (contest, key), (_, name, grade) in zip(keys, newcomers, strict=True):
        # The same child may be in the other contest already.
        options = {Match(m.person_id, m.link, m.returning) for _, m in by_key[key]} or {
            Match(person_id, returning=True) for person_id in directory.exact(name)
        }
        match = options.pop() if len(options) == 1 and sharing[contest, key] == 1 else None
        if match is None and (person_id := by_grade(contest, name, grade)):
            match = Match(person_id, returning=True)
        sure.append(match if match and (contest, match.person_id) not in taken else None)
        if match and match.person_id:
            taken.add((contest, match.person_id))

    def unlinked(new: Arrival) -> Match:
        possible = any((new.contest, person) not in taken for person in directory.likely(new.name))
        return Match(link="unsure" if possible else "automatic")

    return [match or unlinked(new) for match, new in zip(sure, newcomers, strict=True)], in_doubt
