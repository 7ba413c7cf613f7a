"""Knowing people from year to year: a sure match is linked, and the rest are asked about."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from tournament.core.model import Link, Member, Tournament
from tournament.core.model.years import Appearance
from tournament.core.names import FORGOTTEN, name_key
from tournament.service.setup.divisions import members_of
from tournament.spelling.similar_names import NameIndex


class Match(NamedTuple):
    person_id: int | None = None
    link: Link = "automatic"
    returning: bool = False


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

    def likely(self, name: str) -> list[int]:
        """Those of that name, then those of a name like it."""
        names = [name, *self._index.near(name)]
        return list(dict.fromkeys(person for one in names for person in self.exact(one)))


def match_all(
    directory: Directory, event: Tournament | None, newcomers: Sequence[tuple[str, str]]
) -> tuple[list[Match], list[Member]]:
    """Match each (contest, name). Also gives the members whose link a namesake puts in doubt."""
    registered = members_of(event)
    by_key = defaultdict(list)
    for contest, member in registered:
        by_key[name_key(member.name)].append((contest, member))
    keys = [(contest, name_key(name)) for contest, name in newcomers]
    sharing = Counter(keys) + Counter((c, key) for key, found in by_key.items() for c, _ in found)
    in_doubt = [
        member
        for contest, key in set(keys)
        for its_contest, member in by_key[key]
        if its_contest == contest and member.returning and member.link == "automatic"
    ]
    taken = {(c, m.person_id) for c, m in registered} - {
        (c, m.person_id) for c, m in registered if m in in_doubt
    }

    sure: list[Match | None] = []
    for (contest, key), (_, name) in zip(keys, newcomers, strict=True):
        # The same child may be in the other contest already.
        options = {Match(m.person_id, m.link, m.returning) for _, m in by_key[key]} or {
            Match(person_id, returning=True) for person_id in directory.exact(name)
        }
        match = options.pop() if len(options) == 1 and sharing[contest, key] == 1 else None
        sure.append(match if match and (contest, match.person_id) not in taken else None)
        if match and match.person_id:
            taken.add((contest, match.person_id))

    def unlinked(contest: str, name: str) -> Match:
        possible = any((contest, person) not in taken for person in directory.likely(name))
        return Match(link="unsure" if possible else "automatic")

    return [match or unlinked(*new) for match, new in zip(sure, newcomers, strict=True)], in_doubt
