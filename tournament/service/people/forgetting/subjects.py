"""Who can be forgotten: anyone whom the file, its journal or a copy of it remembers."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.model import Entrant
from tournament.core.names import FORGOTTEN, name_key, required_text
from tournament.service.people import persons
from tournament.service.tournament_file import TournamentFile
from tournament.store import traces
from tournament.store.traces import Trace
from tournament.store.transaction import Transaction


class Registration(NamedTuple):
    member_id: int
    person_id: int
    name: str


class Subject(NamedTuple):
    """A person, or a team's members, as shown to whoever asked to forget them."""

    name: str
    about: str
    """What tells them from a namesake: "won in 5785"."""
    spellings: frozenset[str]
    families: frozenset[str] = frozenset()
    registrations: frozenset[Registration] = frozenset()
    """Those in the file now."""
    ever: frozenset[tuple[int, str]] = frozenset()
    """Each member id and name that they have had."""

    @property
    def is_listed(self) -> bool:
        return any(one.name != FORGOTTEN for one in self.registrations)

    def is_registered_as(self, name: str) -> bool:
        return any(name_key(one.name) == name_key(name) for one in self.registrations)


def everyone(file: TournamentFile) -> list[Subject]:
    """By name."""
    known_as = {person.id: (person.name, person.known_as) for person in persons.everyone(file)}
    subjects = []
    for group in _people(file):
        if names := [name for trace in group for name in trace.names if name != FORGOTTEN]:
            ids = [trace.person_id for trace in group if trace.registered_as]
            gone = names[0], "only in backups" if ids else "removed"
            subjects.append(_subject(*(known_as.get(ids[0], gone) if ids else gone), group))
    return sorted(subjects, key=lambda subject: subject.name.casefold())


def called(file: TournamentFile, name: str) -> list[Subject]:
    """Those who ever had this name. Failing that, the bare name, which free text may hold."""
    name = required_text(name)
    found = [one for one in everyone(file) if name_key(name) in map(name_key, one.spellings)]
    return found or [Subject(name, "on no list", frozenset([name]))]


def of_entrant(file: TournamentFile, shown: Entrant) -> Subject:
    """A lone player, or every member of a team."""
    members = {Registration(one.id, one.person_id, one.name) for one in shown.members}
    theirs = [t for group in _people(file) if members & _registrations(group) for t in group]
    if not members <= _registrations(theirs):
        raise _changed(shown.label)
    return _subject(shown.label, f"number {shown.shown_number}", theirs)


def check_unchanged(stored: Transaction, subject: Subject) -> None:
    person_ids = {one.person_id for one in subject.registrations}
    now = {
        one
        for one in _registrations(stored.members.traces())
        if one.person_id in person_ids or (one.member_id, one.name) in subject.ever
    }
    if now != subject.registrations:
        raise _changed(subject.name)


def _changed(name: str) -> DreidelError:
    return DreidelError(
        f"Another window has just changed or removed {name}. Nothing was erased. Choose again."
    )


def _people(file: TournamentFile) -> list[list[Trace]]:
    """Each person's traces, the file's own first."""
    with file.reading() as stored:
        own = stored.members.traces()
    groups = _by_person(own)
    known = defaultdict(list)
    for group in groups:
        for trace in group:
            known[trace.member_id].append((trace, group))
    for copy in _own_copies(file.path):
        for older in _by_person(traces.traces_in(copy)):
            homes = [
                next((group for one, group in known[trace.member_id] if one.is_same(trace)), None)
                for trace in older
            ]
            if not any(homes):
                groups.append([])
            usual = next(filter(None, homes), groups[-1])
            for trace, home in zip(older, homes, strict=True):
                trace.registered_as = None
                (home or usual).append(trace)
                if not home:
                    known[trace.member_id].append((trace, usual))
    return groups


def _own_copies(path: Path) -> list[Path]:
    """A file that a backup replaced may be another event's, whose ids mean other people."""
    return [
        copy
        for copy in traces.copies_of(path)
        if copy.parent != path.parent or copy.name.startswith(f"{path.name}.damaged-")
    ]


def _by_person(found: Iterable[Trace]) -> list[list[Trace]]:
    groups = defaultdict(list)
    for trace in found:
        groups[trace.person_id].append(trace)
    return list(groups.values())


def _registrations(found: Iterable[Trace]) -> frozenset[Registration]:
    return frozenset(
        Registration(t.member_id, t.person_id, t.registered_as) for t in found if t.registered_as
    )


def _subject(name: str, about: str, found: Sequence[Trace]) -> Subject:
    ever = frozenset((t.member_id, held) for t in found for held in t.names if held != FORGOTTEN)
    families = frozenset(family for trace in found for family in trace.families)
    spellings = frozenset(held for _, held in ever)
    return Subject(name, about, spellings, families, _registrations(found), ever)
