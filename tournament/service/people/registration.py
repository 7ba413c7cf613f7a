"""The one way that people enter a tournament, whether typed, imported or brought back."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.model import CROWN, Division, Member, Tournament
from tournament.core.model.settings import MAX_PLAYERS
from tournament.core.names import class_key, optional_text, required_text
from tournament.core.words import whole_number
from tournament.service.people.linking import Directory, Match, match_all, members_of
from tournament.service.unit_of_work import UnitOfWork
from tournament.spelling.grades import OLDEST, normalise_grade
from tournament.store import schema
from tournament.store.history import History


class Details(NamedTuple):
    """All that is ever stored about a person."""

    name: str
    family: str | None = None
    grade: str | None = None
    class_name: str | None = None
    age: int | str | None = None

    def cleaned(self) -> "Details":
        blank_age = self.age is None or not str(self.age).strip()
        return Details(
            required_text(self.name),
            optional_text(self.family, "family"),
            normalise_grade(optional_text(self.grade, "grade") or ""),
            optional_text(self.class_name, "class"),
            None if blank_age else whole_number(self.age, "The age", 1, OLDEST, field="age"),
        )


def details_of(member: Member) -> Details:
    return Details(member.name, member.family, member.grade, member.class_name, member.age)


def with_known_classes(fresh: Iterable[Details], members: Iterable[Member]) -> list[Details]:
    """Each class as it was first written, so that 4b does not play apart from 4B."""
    written = {class_key(name): name for name in {m.class_name for m in members} if name}
    return [
        one._replace(class_name=written.setdefault(class_key(one.class_name), one.class_name))
        if one.class_name
        else one
        for one in fresh
    ]


class Newcomer(NamedTuple):
    details: Details
    division: Division


def directory_for(work: UnitOfWork) -> Directory:
    return Directory(History(work.connection).appearances(), work.event.id)


def register(
    work: UnitOfWork,
    entries: Sequence[Newcomer],
    *,
    present: bool,
    matches: Sequence[Match] | None = None,
) -> tuple[int, ...]:
    """Enter each as a lone player, and return their numbers. `matches` says who they are."""
    event = work.event
    check_room(event, len(entries))
    for division_id in {entry.division.id for entry in entries}:
        work.open_division(division_id)
    if matches is None:
        newcomers = [(entry.division.settings.scoring, entry.details.name) for entry in entries]
        matches, in_doubt = match_all(directory_for(work), event, newcomers)
        for member in in_doubt:
            relink(work, member, Match(link="unsure"))
    first = next_number(event)
    numbers = range(first, first + len(entries))
    entrant_ids = work.rows.insert_all(
        schema.entrant,
        [
            {"division_id": entry.division.id, "number": number, "present": present}
            for entry, number in zip(entries, numbers, strict=True)
        ],
    )
    everyone = with_known_classes((e.details for e in entries), (m for _, m in members_of(event)))
    new_people = iter(work.rows.insert_all(schema.person, [{} for m in matches if not m.person_id]))
    work.rows.insert_all(
        schema.member,
        [
            {
                **details._asdict(),
                "entrant_id": entrant_id,
                "person_id": match.person_id or next(new_people),
                "link": match.link,
            }
            for details, entrant_id, match in zip(everyone, entrant_ids, matches, strict=True)
        ],
    )
    work.refresh()
    return tuple(numbers)


def relink(work: UnitOfWork, member: Member, match: Match) -> None:
    """Make this year's entries of a member another person's, or a new person's."""
    entries = [m.id for _, m in members_of(work.event) if m.person_id == member.person_id]
    person_id = match.person_id or work.rows.insert(schema.person)
    work.rows.update(schema.member, entries, person_id=person_id, link=match.link)


def next_number(event: Tournament) -> int:
    return max(event.by_number, default=0) + 1


def check_room(event: Tournament | None, newcomers: int) -> None:
    total = len(members_of(event)) + newcomers
    if total > MAX_PLAYERS:
        raise DreidelError(
            f"That would make {total:,} players, and a tournament takes at most {MAX_PLAYERS:,}."
        )


def welcome_notes(event: Tournament, numbers: Sequence[int]) -> tuple[str, ...]:
    """A link that brings the crown is pointed out."""
    return tuple(
        f"{CROWN} {entrant.label} is the defending champion, and is seeded {entrant.seed}."
        for entrant in map(event.entrant, numbers)
        if entrant.defending
    )
