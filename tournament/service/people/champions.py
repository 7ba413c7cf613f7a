"""The roll of honour, and champions from before the software."""

from collections.abc import Sequence

from tournament import hanukkah
from tournament.core.errors import DreidelError
from tournament.core.history.titles import has_moved
from tournament.core.model.entrants import Details
from tournament.core.model.years import Honour
from tournament.core.names import name_key, optional_text, required_text, same_name
from tournament.core.words import counted
from tournament.service.people.linking import Directory
from tournament.service.setup.divisions import members_of
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done, UnitOfWork, use_case
from tournament.spelling.similar_names import NameIndex
from tournament.store.records.people import NewPlayer
from tournament.store.records.setup import Chosen


def read_champions(text: str) -> list[tuple[str, str]]:
    from tournament.roster import champions  # slow to load, and seldom needed

    return champions.read_champions(text)


def roll(file: TournamentFile) -> list[Honour]:
    """A row for each person who has won, newest first."""
    with file.reading() as stored:
        return [honour for honour in stored.history().honours() if honour.place == 1]


@use_case
def add(work: UnitOfWork, typed: Sequence[tuple[str, str]], division: str | None = None) -> Done:
    """Record past champions, each as (year, name). Those already on the roll are passed over."""
    division = optional_text(division, "division")
    titles = [(hanukkah.parse_year(year.strip()), required_text(name)) for year, name in typed]
    known = {
        (honour.hebrew_year, name_key(honour.name))
        for honour in work.history().honours()
        if honour.place == 1 and same_name(honour.division, division)
    }
    added, chosen = [], _contest_of(work, division)
    for year, name in titles:
        if (year, name_key(name)) not in known:
            known.add((year, name_key(name)))
            _add_title(work, year, name, division, chosen)
            added.append(f"{name} as champion of {year}")
    if not added:
        raise DreidelError(
            "That is on the roll of honour already." if titles else "Type a year and a name."
        )
    _ask_about_lookalikes(work, [name for _, name in titles])
    return Done(f"Add {added[0] if len(added) == 1 else counted(len(added), 'past champion')}")


@use_case
def remove(work: UnitOfWork, honour: Honour) -> Done:
    if not honour.typed_in:
        raise DreidelError(
            "That title was won here. Open that year in Setup to reopen or delete it."
        )
    work.entrants.remove(honour.entrant_id)
    return Done(f"Remove {honour.name} as champion of {honour.hebrew_year}")


def _add_title(
    work: UnitOfWork, year: int, name: str, division: str | None, chosen: Chosen
) -> None:
    people = Directory(work.history().appearances(), None).exact(name)
    tournament_id = work.tournaments.for_typed_in_titles(year, f"Champions of {year}")
    division_id = work.divisions.for_typed_in_titles(tournament_id, division, chosen)
    person_id = people[0] if len(people) == 1 else None
    work.entrants.add([NewPlayer(division_id, 1, Details(name), person_id, place=1)])


def _contest_of(work: UnitOfWork, name: str | None) -> Chosen:
    """A typed-in title is for the same contest as this year's division of that name."""
    event = work.find(work.tournament_id)
    for division in event.all_divisions if event else ():
        if same_name(division.name, name):
            return {"scoring": division.settings.scoring}
    return {}


def _ask_about_lookalikes(work: UnitOfWork, names: Sequence[str]) -> None:
    event = work.find(work.tournament_id)
    index, keys = NameIndex(names), set(map(name_key, names))
    unsure = (
        member.id
        for _, member in members_of(event)
        if not member.returning
        and member.link == "automatic"
        and (name_key(member.name) in keys or index.near(member.name))
    )
    work.members.set_link(unsure, "unsure")


@use_case
def note_away(work: UnitOfWork, division_id: int) -> Done:
    division = work.open_division(division_id)
    work.divisions.note_champion_away(division)
    why = "has moved" if has_moved(division) else "is not coming"
    return Done(division.prefixed(f"Note that the defending champion {why}"))
