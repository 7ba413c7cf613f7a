"""The one way that people enter a tournament, whether typed, imported or brought back."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.model import CROWN, Division, Member, Tournament
from tournament.core.model.entrants import Details
from tournament.core.model.settings import MAX_PLAYERS
from tournament.core.names import class_key, optional_text, required_text
from tournament.core.phrases import figure, plural
from tournament.core.words import whole_number
from tournament.service.people.linking import Arrival, Directory, Match, match_all
from tournament.service.setup.divisions import members_of
from tournament.service.unit_of_work import UnitOfWork
from tournament.spelling.grades import OLDEST, normalise_grade
from tournament.store.records.people import NewPlayer

__all__ = ["Details"]


def cleaned(typed: Details) -> Details:
    blank_age = typed.age is None or not str(typed.age).strip()
    return Details(
        required_text(typed.name),
        optional_text(typed.family, "family"),
        normalise_grade(optional_text(typed.grade, "grade") or ""),
        optional_text(typed.class_name, "class"),
        None if blank_age else whole_number(typed.age, "The age", 1, OLDEST, field="age"),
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


def directory_for(work: UnitOfWork, event: Tournament) -> Directory:
    return Directory(work.history().appearances(), event.id)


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
        newcomers = [Arrival(home.settings.scoring, who.name, who.grade) for who, home in entries]
        matches, in_doubt = match_all(directory_for(work, event), event, newcomers)
        for member in in_doubt:
            relink(work, event, member, Match(link="unsure"))
    first = next_number(event)
    numbers = range(first, first + len(entries))
    everyone = with_known_classes((e.details for e in entries), (m for _, m in members_of(event)))
    players = [
        NewPlayer(entry.division.id, number, details, match.person_id, match.link, present)
        for entry, number, details, match in zip(entries, numbers, everyone, matches, strict=True)
    ]
    work.entrants.add(players)
    return tuple(numbers)


def relink(work: UnitOfWork, event: Tournament, member: Member, match: Match) -> None:
    """Make this year's entries of a member another person's, or a new person's."""
    entries = [m.id for _, m in members_of(event) if m.person_id == member.person_id]
    work.members.relink(entries, match.person_id, match.link)


def next_number(event: Tournament) -> int:
    """A payer who was removed keeps their number, by which they can be refunded."""
    return max((0, *event.by_number, *(payment.number for payment in event.payments))) + 1


def check_room(event: Tournament | None, newcomers: int) -> None:
    total = len(members_of(event)) + newcomers
    if total > MAX_PLAYERS:
        raise DreidelError(
            plural(
                "That would make {count} player, and a tournament takes at most {most}.",
                "That would make {count} players, and a tournament takes at most {most}.",
                total,
                most=figure(MAX_PLAYERS),
            )
        )


def welcome_notes(event: Tournament, numbers: Sequence[int]) -> tuple[str, ...]:
    """A link that brings the crown is pointed out."""
    return tuple(
        f"{CROWN} {entrant.label} is the defending champion, and is seeded {entrant.seed}."
        for entrant in map(event.entrant, numbers)
        if entrant.defending
    )
