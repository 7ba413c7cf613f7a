"""Making and splitting teams."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from tournament.core.errors import DreidelError
from tournament.core.model import Division, Entrant
from tournament.core.model.settings import MAX_MEMBERS, Settings
from tournament.core.names import MAX_LENGTH, name_key, required_text
from tournament.core.words import counted, listed
from tournament.service.people.registration import (
    Details,
    Newcomer,
    cleaned,
    next_number,
    register,
    welcome_notes,
)
from tournament.service.setup.divisions import division_for
from tournament.service.unit_of_work import Done, UnitOfWork, use_case


@use_case
def add(
    work: UnitOfWork, team: Details, names: Sequence[str], division_id: int | None = None
) -> Done:
    """Add a team by its members' names, checked in. A name already registered is that player."""
    team = cleaned(team)
    event = work.event
    division = event.division(division_id) if division_id else division_for(event, team.grade)
    _check_size(division, len(names))
    members = {name_key(name): name for name in map(required_text, names)}
    if len(members) < len(names):
        raise DreidelError("The same name is given twice. Name each member once.")
    numbers, strangers = [], []
    for key, name in members.items():
        found = [e for e in division.entrants if any(name_key(m.name) == key for m in e.members)]
        if found:
            numbers.append(min(found, key=lambda entrant: bool(entrant.team_name)).number)
            _refuse_if_in_a_team(event.entrant(numbers[-1]), name)
        else:
            strangers.append(Newcomer(team._replace(name=name), division))
    numbers += register(work, strangers, present=True)
    done = form(work, team.name, [work.event.entrant(number) for number in numbers])
    work.entrants.set_present([work.event.entrant(done.numbers[0]).id], True)
    return done


@use_case
def form(work: UnitOfWork, name: str, shown: Sequence[Entrant]) -> Done:
    """Make a team of players who are registered."""
    name = required_text(name)
    if not shown:
        raise DreidelError("Choose the team's members.")
    players = [work.player(entrant)[0] for entrant in dict.fromkeys(shown)]
    division = work.event.division(players[0].division_id)
    _check_size(division, len(players))
    for player in players:
        _refuse_if_in_a_team(player, player.members[0].name)
        if player.division_id != division.id:
            raise DreidelError(f"{player.label} is in another division. Move them first.")
    _refuse_if_name_taken(division.entrants, name)
    members = _by_number(players)
    work.entrants.join({name: members})
    number = members[0].number
    label = f"Make the team {name}: {listed(player.name for player in players)}"
    return Done(label, welcome_notes(work.event, [number]), (number,))


@use_case
def form_all(work: UnitOfWork, division_id: int, *, by_family: bool) -> Done:
    """Put those without a team in one: each family in its own, or all who are here at random."""
    division = work.open_division(division_id)
    _check_size(division, 1)
    free = [entrant for entrant in division.entrants if not entrant.team_name]
    groups = _families(free) if by_family else _at_random(free, division.settings)
    if not groups:
        lacking = "has a family" if by_family else "is checked in"
        raise DreidelError(f"Nobody without a team {lacking}. Make any other teams by hand.")
    taken = {name_key(entrant.name) for entrant in division.entrants}
    names: dict[str, Iterator[str]] = {}
    teams = {}
    for group in groups:
        stem = f"Team {group[0].family_name}"[: MAX_LENGTH - 6] if by_family else "Team"
        options = names.setdefault(stem, _numbered(stem, bare_first=by_family))
        name = next(option for option in options if name_key(option) not in taken)
        taken.add(name_key(name))
        teams[name] = _by_number(group)
    work.entrants.join(teams)
    left = len(free) - sum(map(len, groups))
    notes = (f"{counted(left, 'player is', 'players are')} still without a team.",) if left else ()
    return Done(f"Make {counted(len(groups), 'team')}", notes)


def _families(players: Sequence[Entrant]) -> list[list[Entrant]]:
    households = defaultdict(list)
    for player in players:
        if player.family:
            households[name_key(player.family)].append(player)
    return [team for household in households.values() for team in _dealt(household, 1)]


def _at_random(players: Sequence[Entrant], settings: Settings) -> list[list[Entrant]]:
    here = [player for player in players if player.present]
    random.Random(settings.random_seed).shuffle(here)
    return _dealt(here, len(here) // settings.team_size)


def _dealt(players: list[Entrant], teams: int) -> list[list[Entrant]]:
    """Everyone, evenly, in that many teams, or in more where those would be too large."""
    teams = max(teams, math.ceil(len(players) / MAX_MEMBERS))
    return [players[first::teams] for first in range(teams)]


def _numbered(stem: str, *, bare_first: bool) -> Iterator[str]:
    yield stem if bare_first else f"{stem} 1"
    yield from (f"{stem} {n}" for n in count(2))


@use_case
def rename(work: UnitOfWork, shown: Entrant, name: str) -> Done:
    team, name = work.event.current(shown), required_text(name)
    if not team.team_name:
        raise DreidelError(f"{team.label} is not a team. Edit the player instead.")
    rivals = [e for e in work.event.division(team.division_id).entrants if e.id != team.id]
    _refuse_if_name_taken(rivals, name)
    work.entrants.rename_team(team, name)
    return Done(f"Rename {team.label} to {name}")


@use_case
def split(work: UnitOfWork, shown: Entrant) -> Done:
    team, division = work.player(shown)
    if division.has_seated(team.id):
        raise DreidelError(f"{team.label} has a seat. Unseat that round before splitting the team.")
    work.entrants.split(team, next_number(work.event))
    return Done(f"Split {team.label}")


def _by_number(players: Sequence[Entrant]) -> list[Entrant]:
    """A team takes over the lowest of its players' numbers."""
    return sorted(players, key=lambda player: player.number)


def _check_size(division: Division, members: int) -> None:
    if division.settings.team_size == 1:
        raise DreidelError(
            "This is not a team event. Set “Team size” (team_size) to 2 or more first."
        )
    if members > MAX_MEMBERS:
        raise DreidelError(
            f"A team has at most {MAX_MEMBERS} members, not {members}. Make two teams of them."
        )


def _refuse_if_name_taken(entrants: Sequence[Entrant], name: str) -> None:
    if name_key(name) in {name_key(e.team_name) for e in entrants if e.team_name}:
        raise DreidelError(
            f"There is already a team called {name}. Choose another name.", field="name"
        )


def _refuse_if_in_a_team(entrant: Entrant, name: str) -> None:
    if entrant.team_name:
        raise DreidelError(
            f"{name} is already in {entrant.team_name}, and can be in only one team. "
            "If this is someone else of that name, add them as a player first."
        )
