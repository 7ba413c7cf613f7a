"""People across the years: finding, bringing back, linking and merging them."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.model import Entrant, Member, Tournament
from tournament.core.model.years import Appearance, Edition
from tournament.core.names import family_name
from tournament.core.words import counted, listed
from tournament.service.people.linking import Directory, Match
from tournament.service.people.registration import (
    Details,
    Newcomer,
    directory_for,
    register,
    relink,
    welcome_notes,
)
from tournament.service.setup.divisions import members_of
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done, UnitOfWork, use_case


class Person(NamedTuple):
    id: int
    years: tuple[Appearance, ...]
    """Newest first."""

    @property
    def name(self) -> str:
        return self.years[0].name

    @property
    def known_as(self) -> str:
        """As in "won in 5785", to follow "the David Cohen who"."""
        last = self.years[0]
        won = [y.edition.hebrew_year for y in self.years if y.place == 1 and y.for_title]
        verb = "won" if won else "played" if last.place else "signed up"
        deed = f"{verb} in {listed(won or [last.edition.hebrew_year], most=3)}"
        if school := schooling(last):
            year = last.edition.hebrew_year
            return f"{deed} ({school})" if won in ([], [year]) else f"{deed} ({school} in {year})"
        return f"{deed} (family {family_name(last.family)})" if last.family else deed


def schooling(who: Appearance | Member) -> str:
    """As in "grade 3, class 3A", as far as they are known."""
    facts = (("grade", who.grade), ("class", who.class_name))
    return ", ".join(f"{fact} {value}" for fact, value in facts if value)


class Question(NamedTuple):
    """Is this member one of these people?"""

    entrant: Entrant
    member: Member
    candidates: tuple[Person, ...]


def everyone(file: TournamentFile, *, but_for: int | None = None) -> list[Person]:
    """All people by name, leaving out one tournament's registrations."""
    people = (Person(id_, tuple(years)) for id_, years in _directory(file, but_for).years.items())
    return sorted(people, key=lambda person: person.name.casefold())


def record(file: TournamentFile, person_id: int) -> list[Appearance]:
    with file.reading() as stored:
        return stored.history().appearances(person_id)


def previous_edition(file: TournamentFile, event: Tournament) -> Edition | None:
    """The latest tournament before this one that had players."""
    return _previous(everyone(file, but_for=event.id), event)


def previous_players(file: TournamentFile, event: Tournament) -> list[Person]:
    """Those in the previous tournament who are not registered for this one."""
    people = everyone(file, but_for=event.id)
    previous = _previous(people, event)
    registered = {member.person_id for _, member in members_of(event)}
    return [
        person
        for person in people
        if person.id not in registered and any(year.edition == previous for year in person.years)
    ]


def questions(file: TournamentFile, event: Tournament) -> list[Question]:
    directory = _directory(file, event.id)
    registered = {member.person_id for _, member in members_of(event)}
    return [
        Question(
            entrant,
            member,
            tuple(
                Person(person_id, tuple(directory.years[person_id]))
                for person_id in directory.likely(member.name)
                if person_id not in registered
            ),
        )
        for entrant in event.entrants
        for member in entrant.members
        if member.link == "unsure"
    ]


@use_case
def bring_back(
    work: UnitOfWork,
    person_ids: Sequence[int],
    division_id: int | None = None,
    *,
    present: bool = False,
) -> Done:
    """Register people from earlier years. Grade, class and age do not carry over."""
    division = work.event.division(division_id) if division_id else work.event.general
    contest = division.settings.scoring
    registered = {m.person_id for scoring, m in members_of(work.event) if scoring == contest}
    years = directory_for(work, work.event).years
    latest = [years[id_][0] for id_ in person_ids if id_ in years and id_ not in registered]
    if not latest:
        raise DreidelError("There is nobody to bring back: they are registered, or forgotten.")
    numbers = register(
        work,
        [Newcomer(Details(year.name, year.family), division) for year in latest],
        present=present,
        matches=[Match(year.person_id, "confirmed") for year in latest],
    )
    who = latest[0].name if len(latest) == 1 else counted(len(latest), "player")
    return Done(f"Bring back {who}", welcome_notes(work.event, numbers), numbers)


@use_case
def link(work: UnitOfWork, member_id: int, person_id: int | None) -> Done:
    """Say which earlier person a member is, or that they are new."""
    event = work.event
    found = [(e, m) for e in event.entrants for m in e.members if m.id == member_id]
    if not found:
        raise DreidelError("That player has just been removed.")
    entrant, member = found[0]
    if person_id and not work.history().appearances(person_id):
        raise DreidelError("That person has just been merged or removed. Choose again.")
    others = [m for _, m in members_of(event) if m.person_id != member.person_id]
    if holder := next((other for other in others if other.person_id == person_id), None):
        raise DreidelError(f"{holder.name} is linked to that person. Change that link first.")
    relink(work, event, member, Match(person_id, "confirmed"))
    directory = directory_for(work, event)
    taken = {other.person_id for other in others} | {person_id}
    answered = [
        m.id for m in others if m.link == "unsure" and taken >= set(directory.likely(m.name))
    ]
    work.members.set_link(answered, "automatic")
    label = (
        f"Link {member.name} to earlier years" if person_id else f"Note that {member.name} is new"
    )
    return Done(label, welcome_notes(work.event, [entrant.number]))


@use_case
def merge(work: UnitOfWork, keep_id: int, duplicate_id: int) -> Done:
    history = work.history()
    kept, duplicate = history.appearances(keep_id), history.appearances(duplicate_id)
    if keep_id == duplicate_id or not kept or not duplicate:
        raise DreidelError("Choose two different people to merge.")
    for one, year in product(kept, duplicate):
        if _two_people(one, year):
            raise DreidelError(
                f"{kept[0].name} and {year.name} were both entered in {year.edition.hebrew_year}, "
                "so they are two people. If one was added by mistake, remove that player first."
            )
    members = (year.member_id for year in (*kept, *duplicate))
    work.members.relink(members, keep_id, "confirmed")
    work.members.remove_person(duplicate_id)
    return Done(f"Merge {duplicate[0].name} into {kept[0].name}")


def _two_people(one: Appearance, other: Appearance) -> bool:
    """In one tournament a person is entered once in each kind of contest, from one class."""
    details = ((one.grade, other.grade), (one.class_name, other.class_name))
    return one.edition == other.edition and (
        one.scoring == other.scoring
        or any(ours and theirs and ours != theirs for ours, theirs in details)
    )


def _directory(file: TournamentFile, but_for: int | None) -> Directory:
    with file.reading() as stored:
        return Directory(stored.history().appearances(), but_for)


def _previous(people: list[Person], event: Tournament) -> Edition | None:
    earlier = {
        year.edition
        for person in people
        for year in person.years
        if year.edition.date and (year.edition.date, year.edition.id) < (event.date, event.id)
    }
    return max(earlier, key=lambda edition: edition.order, default=None)
