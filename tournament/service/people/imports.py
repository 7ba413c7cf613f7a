"""Registering a list: a preview of what it would do, then the same as one action."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.model import Entrant, Member, Tournament
from tournament.core.names import name_key
from tournament.core.words import counted, listed
from tournament.roster.model import ENCODINGS, ROLES, Column, Proposed, Roster, UnclearColumnsError
from tournament.service.people import listed_payments, teams
from tournament.service.people.linking import Arrival, Directory, match_all
from tournament.service.people.matching import Matching, home_of
from tournament.service.people.registration import (
    Details,
    Newcomer,
    check_room,
    register,
    welcome_notes,
)
from tournament.service.play import attendance
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done, UnitOfWork, use_case
from tournament.spelling.similar_names import NameIndex

__all__ = [
    "ENCODINGS", "ROLES", "Column", "Preview", "Proposed", "Roster", "UnclearColumnsError",
    "preview", "read_file", "read_text", "take",
]  # fmt: skip

Status = Literal["new", "returning", "unsure", "registered"]


class Preview(NamedTuple):
    players: tuple[tuple[Proposed, Status], ...]
    warnings: tuple[str, ...]

    @property
    def to_add(self) -> int:
        return sum(status != "registered" for _, status in self.players)


def read_file(
    path: Path, *, encoding: str | None = None, roles: Mapping[str, str] | None = None
) -> Roster:
    from tournament.roster import reader  # slow to load, and seldom needed

    return reader.read_file(path, encoding=encoding, roles=roles)


def read_text(text: str, *, roles: Mapping[str, str] | None = None) -> Roster:
    from tournament.roster import reader

    return reader.read_text(text, roles=roles)


def preview(
    file: TournamentFile, roster: Roster, division_id: int | None = None, *, all_new: bool = False
) -> Preview:
    """Works without a tournament, too. `all_new` is for rows that an update has found to be new."""
    with file.reading() as stored:
        event = stored.find(file.tournament_id)
        appearances = stored.history().appearances()
    matching = _already_registered(event, roster.players, division_id)
    known, contests = {} if all_new else matching.found, matching.contests
    fresh = [index for index in range(len(roster.players)) if index not in known]
    check_room(event, len(fresh))
    directory = Directory(appearances, event.id if event else None)
    arrivals = [
        Arrival(contests[i], roster.players[i].name, roster.players[i].grade) for i in fresh
    ]
    matches, _ = match_all(directory, event, arrivals)
    status: dict[int, Status] = dict.fromkeys(known, "registered")
    for index, match in zip(fresh, matches, strict=True):
        status[index] = (
            "unsure" if match.link == "unsure" else "returning" if match.returning else "new"
        )
    newcomers = [roster.players[i] for i in fresh]
    return Preview(
        tuple((player, status[index]) for index, player in enumerate(roster.players)),
        (*roster.warnings, *_warnings(event, newcomers, division_id)),
    )


@use_case
def take(
    work: UnitOfWork, roster: Roster, division_id: int | None = None, *, check_in: bool
) -> Done:
    """Add whoever is not registered, and change no details of anyone who is."""
    known = _already_registered(work.event, roster.players, division_id).found
    fresh = [player for index, player in enumerate(roster.players) if index not in known]
    rows = [(roster.players[index], one.entrant, one.member) for index, one in known.items()]
    return enter(work, fresh, rows, division_id, check_in=check_in)


def enter(
    work: UnitOfWork,
    fresh: Sequence[Proposed],
    known: Sequence[tuple[Proposed, Entrant, Member]],
    division_id: int | None,
    *,
    check_in: bool,
) -> Done:
    """Register a list's new people. Those `known` are only checked in, and their payments added."""
    event = work.event
    entries = [
        Newcomer(
            Details(p.name, p.family, p.grade, p.class_name, p.age), home_of(event, p, division_id)
        )
        for p in fresh
    ]
    numbers = register(work, entries, present=check_in)
    notes = welcome_notes(work.event, numbers)
    if check_in:
        arrived = [e.id for _, e, _ in known if not event.division(e.division_id).finished]
        new = [entrant.id for entrant in map(work.event.entrant, numbers)]
        notes += tuple(attendance.mark(work, arrived, True, just_added=new))
    added = (entrant.members[0].id for entrant in map(work.event.entrant, numbers))
    rows = [*zip(fresh, added, strict=True), *((row, member.id) for row, _, member in known)]
    notes += _form_teams(work, fresh, numbers)
    notes += listed_payments.record(work, rows)
    standing = work.event.by_number
    label = f"Import {counted(len(entries), 'player')}"
    return Done(label, notes, tuple(number for number in numbers if number in standing))


def _form_teams(
    work: UnitOfWork, fresh: Sequence[Proposed], numbers: Sequence[int]
) -> tuple[str, ...]:
    """Gives a note for each team that could not be made."""
    event = work.event
    members = defaultdict(list)
    for player, entrant in zip(fresh, map(event.entrant, numbers), strict=True):
        if player.team and event.division(entrant.division_id).settings.team_size > 1:
            members[player.team, entrant.division_id].append(entrant)
    notes = []
    for (name, _), entrants in members.items():
        try:
            teams.form(work, name, entrants)
        except DreidelError as refusal:
            who = listed(entrant.name for entrant in entrants)
            notes.append(f"Added without a team: {who}. {refusal.message}")
    return tuple(notes)


def _already_registered(
    event: Tournament | None, players: Sequence[Proposed], division_id: int | None
) -> Matching:
    matching = Matching(event, players, division_id)
    matching.claim_exact(range(len(players)))
    return matching


def _warnings(
    event: Tournament | None, fresh: Sequence[Proposed], division_id: int | None
) -> list[str]:
    if event is None or not fresh:
        return []
    warnings = []
    registered = {name_key(m.name) for e in event.entrants for m in e.members}
    if namesakes := [player.name for player in fresh if name_key(player.name) in registered]:
        warnings.append(f"Added beside a player of the same name: {listed(namesakes)}.")
    index = NameIndex(member.name for entrant in event.entrants for member in entrant.members)
    if alike := [f"{p.name} (like {near[0]})" for p in fresh if (near := index.near(p.name))]:
        warnings.append(f"Added beside a player of nearly the same name: {listed(alike)}.")
    if any(p.team and home_of(event, p, division_id).settings.team_size == 1 for p in fresh):
        warnings.append(
            "The list has teams, but this is not a team event, so each member plays alone. "
            "To keep the teams, set “Team size” (team_size) before importing."
        )
    divisions = {name_key(division.name or "") for division in event.named}
    if unknown := {
        p.division for p in fresh if p.division and name_key(p.division) not in divisions
    }:
        warnings.append(
            f"There is no division {listed(sorted(unknown), joiner='or')}, so that was not used."
        )
    in_play = {division.id for division in event.divisions}
    if unplaced := [p.name for p in fresh if home_of(event, p, division_id).id not in in_play]:
        warnings.append(
            f"No division fits {listed(unplaced)}. To give them one, edit them in Players."
        )
    return warnings
