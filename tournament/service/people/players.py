"""Adding, editing, checking in and removing players."""

from collections.abc import Sequence

from tournament.core.entries import people_in_contest
from tournament.core.errors import DreidelError
from tournament.core.formats.last_standing.floor import game_of
from tournament.core.model import Entrant, Tournament
from tournament.core.words import counted, listed
from tournament.service.people.linking import Arrival, Match, match_all
from tournament.service.people.registration import (
    Details,
    Newcomer,
    cleaned,
    details_of,
    directory_for,
    register,
    relink,
    welcome_notes,
    with_known_classes,
)
from tournament.service.play import attendance, last_standing
from tournament.service.setup import divisions
from tournament.service.setup.divisions import members_of
from tournament.service.unit_of_work import Done, UnitOfWork, use_case
from tournament.wording.brackets import fixed_text


@use_case
def add(work: UnitOfWork, details: Details, division_id: int | None = None) -> Done:
    """Add a walk-in, checked in."""
    details = cleaned(details)
    event = work.event
    division = (
        event.division(division_id) if division_id else divisions.division_for(event, details.grade)
    )
    numbers = register(work, [Newcomer(details, division)], present=True)
    entrant = work.event.entrant(numbers[0])
    notes = list(welcome_notes(work.event, numbers))
    if entrant.members[0].link == "unsure":
        notes.append(
            f"{entrant.label} may have played before. The app's Home screen asks who it is."
        )
    if entrant in work.event.unplaced:
        notes.append(f"{entrant.label} fits no division, and gets no seat until put in one.")
    if division.settings.team_size > 1:
        notes.append(f"{entrant.label} gets no seat until put in a team.")
    if game_of(division):
        notes += last_standing.follow_check_in(work, [entrant.id])
    return Done(f"Add {entrant.label}", tuple(notes), numbers)


@use_case
def edit(
    work: UnitOfWork, shown: Entrant, details: Details, *, division_id: int | None = None
) -> Done:
    """Change a lone player, whose details must still be as they were `shown`."""
    details = cleaned(details)
    event = work.event
    entrant = event.current(shown)
    member = entrant.members[0]
    if entrant.team_name:
        raise DreidelError(f"{entrant.label} is a team. Split it to edit its members.")
    if details_of(shown.members[0]) != details_of(member):
        raise DreidelError(
            f"Another window has just changed {entrant.label}. Cancel, and look again."
        )
    entries = [m.id for _, m in members_of(event) if m.person_id == member.person_id]
    others = (m for _, m in members_of(event) if m.id not in entries)
    work.members.edit(entries, with_known_classes([details], others)[0])
    if details.name != member.name and not member.returning and member.link != "confirmed":
        _match_again(work, event, entrant, details)
    if entrant in event.unplaced and division_id in (None, entrant.division_id):
        division_id = divisions.division_for(event, details.grade).id
    if division_id and division_id != entrant.division_id:
        divisions.transfer(work, work.event.by_id[entrant.id], division_id)
    notes = () if entrant.defending else welcome_notes(work.event, [entrant.number])
    return Done(f"Edit {details.name}", notes)


def _match_again(work: UnitOfWork, event: Tournament, entrant: Entrant, details: Details) -> None:
    """A corrected spelling may turn out to be someone from an earlier year."""
    member = entrant.members[0]
    contest = event.division(entrant.division_id).settings.scoring
    arrival = Arrival(contest, details.name, details.grade)
    (match,), in_doubt = match_all(directory_for(work, event), event, [arrival])
    for namesake in in_doubt:
        relink(work, event, namesake, Match(link="unsure"))
    relink(work, event, member, match._replace(person_id=match.person_id or member.person_id))


@use_case
def set_present(work: UnitOfWork, shown: Sequence[Entrant], present: bool) -> Done:
    entrants = [work.player(entrant)[0] for entrant in dict.fromkeys(shown)]
    if not entrants:
        raise DreidelError(f"There is nobody to check {'in' if present else 'out'}.")
    ids = {entrant.id for entrant in entrants}
    if present and work.event.named:
        # Whoever arrives has arrived for both contests.
        people = {e.members[0].person_id for e in entrants if not e.team_name}
        ids |= {
            entrant.id
            for division in work.event.divisions
            for entrant in division.entrants
            if not division.finished
            and not entrant.team_name
            and entrant.members[0].person_id in people
        }
    notes = attendance.mark(work, ids, present)
    who = (
        listed(e.label for e in entrants) if len(entrants) < 3 else counted(len(entrants), "player")
    )
    return Done(f"Check {'in' if present else 'out'} {who}", tuple(notes))


@use_case
def set_all_present(work: UnitOfWork, present: bool, division_id: int | None = None) -> Done:
    event = work.event
    scope = [work.open_division(division_id)] if division_id else event.all_divisions
    entrants = [e for d in scope if not d.finished for e in d.entrants] or event.entrants
    return set_present(work, entrants, present)


@use_case
def call_roll(work: UnitOfWork, here: Sequence[Entrant], gone: Sequence[Entrant]) -> Done:
    notes: list[str] = []
    for entrants, present in ((here, True), (gone, False)):
        if entrants:
            notes += set_present(work, entrants, present).notes
    return Done(f"Call the roll: {len(here)} here, {len(gone)} not", tuple(notes))


@use_case
def remove(work: UnitOfWork, shown: Entrant) -> Done:
    """Take out someone added by mistake."""
    entrant, division = work.player(shown)
    for round_ in division.rounds:
        if entrant.id in round_.field:
            raise DreidelError(f"{entrant.label} must stay on the list. {fixed_text(division)}")
        table = round_.table_of.get(entrant.id)
        went_out = any(h.entrant_id == entrant.id and h.kind == "out" for h in round_.happenings)
        if went_out or (table and not table.open):
            raise DreidelError(
                f"{entrant.label} is in a game of {round_.mention}, so must stay on the list. "
                "Check them out instead."
            )
        if table and len(table.seats) == 2:
            raise DreidelError(
                f"That would leave one player at table {table.number}. "
                f"Move someone there or unseat {round_.mention}, then remove {entrant.label}."
            )
        if table and len(round_.seats) == 1:
            raise DreidelError(
                f"Only {entrant.label} is left in {round_.mention}. Unseat it first."
            )
        if table:
            work.tables.unseat(table, entrant)
    work.entrants.remove(entrant.id)
    return Done(f"Remove {entrant.label}")


@use_case
def enter_also(work: UnitOfWork, shown: Sequence[Entrant], division_id: int) -> Done:
    """Enter players in the other kind of contest as well."""
    division = work.open_division(division_id)
    entered = people_in_contest(work.event, division)
    entrants = [work.event.current(entrant) for entrant in shown]
    added: list[int] = []
    for present in (True, False):
        members = [
            member
            for entrant in entrants
            for member in entrant.members
            if entrant.present == present and member.person_id not in entered
        ]
        added += register(
            work,
            [Newcomer(details_of(member), division) for member in members],
            present=present,
            matches=[Match(member.person_id, member.link) for member in members],
        )
    if not added:
        raise DreidelError("They are all in that kind of contest already.")
    label = f"Enter {counted(len(added), 'player')} in {division.name or 'the main event'} too"
    return Done(label, welcome_notes(work.event, added), tuple(added))
