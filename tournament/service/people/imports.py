"""Registering a list: a preview of what it would do, then the same as one action."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from tournament.core.model import Division, Entrant, Member, Tournament
from tournament.core.names import class_key, name_key, same_name
from tournament.core.words import counted, listed
from tournament.roster.model import ENCODINGS, ROLES, Column, Proposed, Roster, UnclearColumnsError
from tournament.service.people.linking import Arrival, Directory, match_all
from tournament.service.people.registration import (
    Details,
    Newcomer,
    check_room,
    register,
    welcome_notes,
)
from tournament.service.setup.divisions import division_for
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done, UnitOfWork, use_case

__all__ = [
    "ENCODINGS", "ROLES", "Column", "Preview", "Roster", "UnclearColumnsError",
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


def preview(file: TournamentFile, roster: Roster, division_id: int | None = None) -> Preview:
    """Works without a tournament, too."""
    with file.reading() as stored:
        event = stored.find(file.tournament_id)
        appearances = stored.history().appearances()
    homes = [_home(event, player, division_id) if event else None for player in roster.players]
    contests = [home.settings.scoring if home else "tokens" for home in homes]
    known = _already_registered(event, roster.players, contests)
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
    return Preview(
        tuple((player, status[index]) for index, player in enumerate(roster.players)),
        (*roster.warnings, *_warnings(event, [roster.players[i] for i in fresh], division_id)),
    )


@use_case
def take(
    work: UnitOfWork, roster: Roster, division_id: int | None = None, *, check_in: bool
) -> Done:
    event = work.event
    homes = [_home(event, player, division_id) for player in roster.players]
    known = _already_registered(event, roster.players, [home.settings.scoring for home in homes])
    entries = [
        Newcomer(Details(p.name, p.family, p.grade, p.class_name, p.age), home)
        for index, (p, home) in enumerate(zip(roster.players, homes, strict=True))
        if index not in known
    ]
    numbers = register(work, entries, present=check_in)
    if check_in:
        arrived = (e.id for e in known.values() if not event.division(e.division_id).finished)
        work.entrants.set_present(arrived, True)
    label = f"Import {counted(len(entries), 'player')}"
    return Done(label, welcome_notes(work.event, numbers), numbers)


def _home(event: Tournament, player: Proposed, division_id: int | None) -> Division:
    if division_id:
        return event.division(division_id)
    called = (division for division in event.named if same_name(division.name, player.division))
    return next(called, None) or division_for(event, player.grade)


def _already_registered(
    event: Tournament | None, players: Sequence[Proposed], contests: Sequence[str]
) -> dict[int, Entrant]:
    """The entrant that each row of the list already is. Each answers for one row at most."""
    unclaimed = defaultdict(list)
    for division in event.all_divisions if event else ():
        for entrant in division.entrants:
            for member in entrant.members:
                unclaimed[division.settings.scoring, name_key(member.name)].append(
                    (member, entrant)
                )
    known: dict[int, Entrant] = {}
    for fits in (_same_details, _no_conflict):
        for index, (player, contest) in enumerate(zip(players, contests, strict=True)):
            namesakes = unclaimed.get((contest, name_key(player.name)), [])
            found = next((pair for pair in namesakes if fits(pair[0], player)), None)
            if found and index not in known:
                namesakes.remove(found)
                known[index] = found[1]
    return known


def _same_details(member: Member, player: Proposed) -> bool:
    return (member.family, member.grade, member.class_name) == (
        player.family,
        player.grade,
        player.class_name,
    )


def _no_conflict(member: Member, player: Proposed) -> bool:
    """A namesake in another class or grade is another child."""
    pairs = ((member.grade, player.grade), (member.class_name, player.class_name))
    return all(
        not ours or not theirs or class_key(ours) == class_key(theirs) for ours, theirs in pairs
    )


def _warnings(
    event: Tournament | None, fresh: Sequence[Proposed], division_id: int | None
) -> list[str]:
    if event is None:
        return []
    warnings = []
    registered = {name_key(m.name) for e in event.entrants for m in e.members}
    if namesakes := [player.name for player in fresh if name_key(player.name) in registered]:
        warnings.append(f"Added beside a player of the same name: {listed(namesakes)}.")
    divisions = {name_key(division.name or "") for division in event.named}
    if unknown := {
        p.division for p in fresh if p.division and name_key(p.division) not in divisions
    }:
        warnings.append(
            f"There is no division {listed(sorted(unknown), joiner='or')}, so that was not used."
        )
    in_play = {division.id for division in event.divisions}
    if unplaced := [p.name for p in fresh if _home(event, p, division_id).id not in in_play]:
        warnings.append(
            f"No division fits {listed(unplaced)}. To give them one, edit them in Players."
        )
    return warnings
