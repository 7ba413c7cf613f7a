"""Taking a list as an update: what differs from those registered, and applying it as one action."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Literal, NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.model import Division, Entrant, Member, Tournament
from tournament.core.money.accounts import accounts
from tournament.core.names import family_name, same_name
from tournament.core.words import listed
from tournament.roster.model import Proposed, Roster
from tournament.service.people import imports, listed_payments, players
from tournament.service.people.matching import Registered, differ, home_of, match_update
from tournament.service.people.registration import Details, details_of, with_known_classes
from tournament.service.setup import divisions
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done, UnitOfWork, use_case

Kind = Literal["new", "same", "changed", "cancelled", "unlisted"]
KINDS: dict[Kind, str] = {
    "new": "new",
    "same": "already in",
    "changed": "changed",
    "cancelled": "cancelled",
    "unlisted": "no longer listed",
}


class Edit(NamedTuple):
    field: str
    """One of name, family, grade, class, age, division and paid."""
    old: str | None
    new: str

    def __str__(self) -> str:
        if self.field == "name":
            return f"was {self.old}"
        return f"{self.field} {self.old} → {self.new}" if self.old else f"{self.field} {self.new}"


class Change(NamedTuple):
    kind: Kind
    player: Proposed
    """The row; for someone no longer listed, the player as registered, with a row of 0."""
    entrant: Entrant | None = None
    member: Member | None = None
    edits: tuple[Edit, ...] = ()
    move_to: int | None = None
    obstacle: str | None = None
    """Why they cannot be removed, so that this cannot be ticked."""

    @property
    def name(self) -> str:
        return self.player.name

    @property
    def ticked(self) -> bool:
        """At the start. Whoever is missing from a list may be a walk-in, so stays unless ticked."""
        return self.kind != "unlisted" and not self.obstacle

    @property
    def what(self) -> str:
        return self.obstacle or ", ".join(map(str, self.edits))


def changes(
    file: TournamentFile, roster: Roster, division_id: int | None = None
) -> tuple[Change, ...]:
    """One for each of the roster's players, in order; then the cancelled, then the unlisted."""
    with file.reading() as stored:
        event = stored.find(file.tournament_id)
    if event is None:
        return tuple(Change("new", player) for player in roster.players)
    coming = roster.players
    cancelled = [skip.player for skip in roster.skipped if skip.cancelled and skip.player]
    found, missing = match_update(event, coming, cancelled, division_id)
    households = _households(coming, found)
    rows = (row._replace(family=households.get(row.family, row.family)) for row in coming)
    obstacles = _obstacles(event)
    paid = _paid_edits(event, coming, found)

    def leaving(kind: Kind, row: Proposed, one: Registered) -> Change:
        obstacle = obstacles.get(one.member.person_id)
        return Change(kind, row, one.entrant, one.member, obstacle=obstacle)

    return (
        *(
            _compared(event, row, found[i], division_id, paid.get(i))
            if i in found
            else Change("new", row)
            for i, row in enumerate(rows)
        ),
        *(
            leaving("cancelled", row, found[i])
            for i, row in enumerate(cancelled, start=len(coming))
            if i in found
        ),
        *(leaving("unlisted", _as_row(one.member), one) for one in missing),
    )


def tally(chosen: Iterable[Change]) -> str:
    """As in "2 new, 1 changed"."""
    counts = Counter(change.kind for change in chosen)
    return ", ".join(f"{counts[kind]:,} {words}" for kind, words in KINDS.items() if counts[kind])


@use_case
def apply(
    work: UnitOfWork, chosen: Sequence[Change], division_id: int | None = None, *, check_in: bool
) -> Done:
    """`check_in` is for all who are chosen and coming, changed or not."""
    event = work.event
    for change in chosen:
        _check_unchanged(event, change)
    leaving = [change for change in chosen if change.kind in ("cancelled", "unlisted")]
    staying = [change for change in chosen if change.kind in ("same", "changed")]
    kept = _remove(work, leaving)
    _edit(work, staying)
    _move(work, staying)
    fresh = [change.player for change in chosen if change.kind == "new"]
    known = [(c.player, c.entrant, c.member) for c in staying if c.entrant and c.member]
    done = imports.enter(work, fresh, known, division_id, check_in=check_in)
    applied = [change for change in chosen if change.kind != "same" and change not in kept]
    if any(change.kind != "new" for change in applied):
        done = done._replace(label=f"Update the list: {tally(applied)}")
    notes = (
        [f"Kept, as they have a seat or a team: {listed(c.name for c in kept)}."] if kept else []
    )
    return done._replace(notes=(*done.notes, *notes))


def _as_row(member: Member) -> Proposed:
    return Proposed(member.name, member.family, member.grade, member.class_name, member.age)


def _households(rows: Sequence[Proposed], found: Mapping[int, Registered]) -> dict[str | None, str]:
    """Which Sterns are "Stern (2)" depends on a list's order, so keep the registered labels."""
    labels: dict[str | None, str] = {}
    for index, row in enumerate(rows):
        ours = found[index].member.family if index in found else None
        if ours and same_name(family_name(ours), family_name(row.family)):
            labels.setdefault(row.family, ours)
    taken = set(labels.values())
    used = taken | {row.family for row in rows}
    for label in sorted({row.family for row in rows if row.family} & taken - labels.keys()):
        options = (f"{family_name(label)} ({number})" for number in count(2))
        labels[label] = next(option for option in options if option not in used)
        used.add(labels[label])
    return labels


def _paid_edits(
    event: Tournament, rows: Sequence[Proposed], found: Mapping[int, Registered]
) -> dict[int, Edit]:
    """For the rows that say more was paid than is on record."""
    named = ((rows[i], one.member.id) for i, one in found.items() if i < len(rows))
    more, books = listed_payments.unrecorded(event, named).more, accounts(event)
    show, edits = books.currency.show, {}
    for index, row in enumerate(rows):
        if row.paid and index in found and (id_ := found[index].entrant.id) in more:
            before = books.by_entrant[id_].received
            edits[index] = Edit("paid", show(before) if before else None, show(before + more[id_]))
    return edits


def _compared(
    event: Tournament, row: Proposed, one: Registered, division_id: int | None, paid: Edit | None
) -> Change:
    """A blank cell erases nothing."""
    member, entrant, _ = one
    # A name in capitals, or one without the accents that it has here, mends nothing.
    poorer = row.name in (row.name.upper(), row.name.lower()) or row.name.isascii()
    plainer = poorer and same_name(member.name, row.name) and not member.name.islower()
    edits = [] if row.name == member.name or plainer else [Edit("name", member.name, row.name)]
    details = (
        ("family", family_name(member.family), family_name(row.family)),
        ("grade", member.grade, row.grade),
        ("class", member.class_name, row.class_name),
        ("age", str(member.age or "") or None, str(row.age or "")),
    )
    edits += [
        Edit(field, old, new)
        for field, old, new in details
        if new and (not old or differ(old, new))
    ]
    old = event.division(entrant.division_id)
    regraded = any(edit.field == "grade" for edit in edits)
    home = home_of(event, row, division_id)
    by_grade = regraded and (old.grades or old is event.general)
    by_name = row.division and same_name(home.name, row.division)
    moves = (by_grade or by_name) and _may_move(event, entrant, old, home)
    if moves:
        edits.append(Edit("division", old.name, home.name or "none"))
    edits += [paid] if paid else []
    kind: Kind = "changed" if edits else "same"
    return Change(kind, row, entrant, member, tuple(edits), home.id if moves else None)


def _may_move(event: Tournament, entrant: Entrant, old: Division, new: Division) -> bool:
    return (
        any(new is playing for playing in event.divisions if playing is not old)
        and not (old.finished or new.finished)
        and not (entrant.team_name or old.has_seated(entrant.id))
    )


def _obstacles(event: Tournament) -> dict[int, str]:
    """By person, since a seat in either contest keeps them in both."""
    found: dict[int, str] = {}
    for division in event.all_divisions:
        for entrant in division.entrants:
            people = [member.person_id for member in entrant.members]
            if division.finished or division.has_seated(entrant.id):
                found |= dict.fromkeys(people, "stays: has played or has a seat")
            elif entrant.team_name:
                found |= dict.fromkeys(people, f"stays: is in {entrant.team_name}")
    return found


def _check_unchanged(event: Tournament, change: Change) -> None:
    if change.entrant and change.member:
        members = event.current(change.entrant).members
        if details_of(change.member) not in map(details_of, members):
            raise DreidelError(
                f"Another window has just changed {change.member.name}. Import the list again."
            )


def _remove(work: UnitOfWork, leaving: Sequence[Change]) -> list[Change]:
    """Gives those who must stay."""
    event = work.event
    obstacles = _obstacles(event)
    people = {change.member.person_id for change in leaving if change.member} - obstacles.keys()
    for entrant in event.entrants:
        if entrant.members[0].person_id in people:
            work.entrants.remove(entrant.id)
    return [c for c in leaving if c.member and c.member.person_id not in people]


def _edit(work: UnitOfWork, staying: Sequence[Change]) -> None:
    members = [member for _, member in divisions.members_of(work.event)]
    entries = defaultdict(list)
    for member in members:
        entries[member.person_id].append(member.id)
    edited = [(change, change.member) for change in staying if change.edits and change.member]
    mended = with_known_classes((_mended(member, change) for change, member in edited), members)
    for (change, member), details in zip(edited, mended, strict=True):
        if details.name != member.name and change.entrant and not change.entrant.team_name:
            # The new spelling may be that of someone from an earlier year.
            players.edit(work, work.event.by_id[change.entrant.id], details)
        else:
            work.members.edit(entries[member.person_id], details)


def _mended(member: Member, change: Change) -> Details:
    fields = {"class_name" if edit.field == "class" else edit.field for edit in change.edits}
    return Details(*(getattr(change.player if f in fields else member, f) for f in Details._fields))


def _move(work: UnitOfWork, staying: Sequence[Change]) -> None:
    event = work.event
    arriving = defaultdict(list)
    for change in staying:
        if change.entrant and change.move_to:
            entrant = event.by_id[change.entrant.id]
            old, new = event.division(entrant.division_id), event.division(change.move_to)
            if _may_move(event, entrant, old, new):
                arriving[new.id].append(entrant)
    for division_id, entrants in arriving.items():
        divisions.move_all(work, work.event, entrants, division_id)
