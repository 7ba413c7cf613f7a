"""Divisions, and who belongs in which."""

from collections.abc import Iterable, Mapping

from tournament.core.errors import DreidelError
from tournament.core.formats.choosing import checked
from tournament.core.grades import grades_in
from tournament.core.model import Division, Entrant, Member, Tournament
from tournament.core.model.settings import Value, parse_settings
from tournament.core.names import optional_text, required_text, same_name
from tournament.core.words import counted, listed
from tournament.service.setup import fees, whole_event
from tournament.service.unit_of_work import Done, UnitOfWork, use_case

SIDE_CONTEST: Mapping[str, Value] = {
    "format": "rounds",
    "scoring": "seconds",
    "heats": 1,
    "qualifiers": 0,
    "minutes": 0,
    "heats_by": "mixed",
    "team_size": 1,
}
"""A longest-spin contest decided by one untimed turn each, whatever the main event's format."""


def division_for(event: Tournament, grade: str | None) -> Division:
    """The division whose grades fit; failing that, the unnamed one."""
    scoring = event.general.settings.scoring
    fitting = [d for d in event.named if grade in grades_in(d.grades)]
    same_contest = [d for d in fitting if d.settings.scoring == scoring]
    others = [] if event.divisions[0] is event.general else fitting
    return (*same_contest, *others, event.general)[0]


@use_case
def add(
    work: UnitOfWork,
    name: str,
    grades: str | None = None,
    chosen: Mapping[str, object] | None = None,
) -> Done:
    own = parse_settings(chosen or {})
    scoring = checked(work.event.chosen, own).scoring
    name, grades = _outline(work.event, name, grades, scoring)
    work.divisions.add(work.event.id, name, grades, own)
    whole_event.check(work.event, own)
    notes = _place_the_unplaced(work) + fees.follow_settings(work, chosen or {})
    return Done(f"Add the division {name}", notes)


@use_case
def edit(work: UnitOfWork, division_id: int, name: str, grades: str | None) -> Done:
    division = work.event.division(division_id)
    if not division.name:
        raise DreidelError("The main event has no name or grades to change. Add a division.")
    name, grades = _outline(work.event, name, grades, division.settings.scoring, division_id)
    work.divisions.edit(division, name, grades)
    return Done(f"Change the division {name}", _place_the_unplaced(work))


@use_case
def remove(work: UnitOfWork, division_id: int) -> Done:
    division = work.open_division(division_id)
    if division.rounds or not division.name:
        raise DreidelError("Only a named division that has not been seated can be removed.")
    elsewhere = {
        member.person_id
        for entrant in work.event.entrants
        if entrant.division_id != division_id
        for member in entrant.members
    }
    # Those who were in both contests keep their other entry.
    homeless = [e for e in division.entrants if e.members[0].person_id not in elsewhere]
    move_all(work, work.event, homeless, work.event.general.id)
    work.divisions.remove(division)
    return Done(f"Remove the division {division.name}", _place_the_unplaced(work))


@use_case
def transfer(work: UnitOfWork, shown: Entrant, division_id: int) -> Done:
    entrant, old = work.player(shown)
    new = work.open_division(division_id)
    if new.id != old.id:
        if old.has_seated(entrant.id):
            raise DreidelError(
                f"{entrant.label} already has a seat in this division. Unseat that round first.",
                field="division",
            )
        people = {member.person_id for member in entrant.members}
        if any(
            contest == new.settings.scoring and m.person_id in people and m not in entrant.members
            for contest, m in members_of(work.event)
        ):
            raise DreidelError(
                f"{entrant.label} is already in that kind of contest. Move that entry instead.",
                field="division",
            )
        move_all(work, work.event, [entrant], new.id)
    return Done(f"Move {entrant.label} to {new.name or 'no division'}")


def _outline(
    event: Tournament, name: str, grades: str | None, scoring: str, own_id: int | None = None
) -> tuple[str, str | None]:
    name, grades = required_text(name), optional_text(grades, "grades")
    span = grades_in(grades)
    for other in (division for division in event.named if division.id != own_id):
        if same_name(other.name, name):
            raise DreidelError(
                f"There is already a division {other.name}. Choose another name.", field="name"
            )
        overlap = [grade for grade in span if grade in grades_in(other.grades)]
        if overlap and other.settings.scoring == scoring:
            raise DreidelError(
                f"{other.name} already takes grade {listed(overlap)}. "
                "Give each grade to one division.",
                field="grades",
            )
    return name, grades


def _place_the_unplaced(work: UnitOfWork) -> tuple[str, ...]:
    event = work.event
    left_over = len(event.unplaced)
    for division in (division for division in event.named if not division.finished):
        fitting = [e for e in event.unplaced if division_for(event, e.grade) is division]
        move_all(work, event, fitting, division.id)
        left_over -= len(fitting)
    return (
        (f"{counted(left_over, 'player is', 'players are')} in no division yet.",)
        if left_over
        else ()
    )


def move_all(
    work: UnitOfWork, event: Tournament, entrants: Iterable[Entrant], division_id: int
) -> None:
    ids = {entrant.id for entrant in entrants}
    work.entrants.move(ids, division_id)
    for division in event.all_divisions:
        for pair in division.pairs:
            if (pair.first in ids) != (pair.second in ids):
                work.entrants.unpair(pair)


def members_of(event: Tournament | None) -> list[tuple[str, Member]]:
    """Everyone registered, with the kind of contest that they are in."""
    divisions = event.all_divisions if event else ()
    return [(d.settings.scoring, m) for d in divisions for e in d.entrants for m in e.members]
