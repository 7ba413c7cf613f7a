"""The roll of honour, and champions from before the software."""

from collections.abc import Sequence

from tournament import hanukkah
from tournament.core.errors import DreidelError
from tournament.core.model.years import Honour
from tournament.core.names import name_key, optional_text, required_text, same_name
from tournament.core.words import counted
from tournament.roster.champions import read_champions
from tournament.service.people.linking import Directory, members_of
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done, UnitOfWork, use_case
from tournament.spelling.similar_names import NameIndex
from tournament.store import lookups, schema
from tournament.store.history import History

__all__ = ["add", "read_champions", "remove", "roll"]


def roll(file: TournamentFile) -> list[Honour]:
    """A row for each person who has won, newest first."""
    with file.database.reading() as connection:
        return [honour for honour in History(connection).honours() if honour.place == 1]


@use_case
def add(work: UnitOfWork, typed: Sequence[tuple[str, str]], division: str | None = None) -> Done:
    """Record past champions, each as (year, name). Those already on the roll are passed over."""
    division = optional_text(division, "division")
    titles = [(hanukkah.parse_year(year.strip()), required_text(name)) for year, name in typed]
    known = {
        (honour.hebrew_year, name_key(honour.name))
        for honour in History(work.connection).honours()
        if honour.place == 1 and same_name(honour.division, division)
    }
    added = []
    for year, name in titles:
        if (year, name_key(name)) not in known:
            known.add((year, name_key(name)))
            _add_title(work, year, name, division)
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
    work.rows.delete(schema.entrant, id=honour.entrant_id)
    return Done(f"Remove {honour.name} as champion of {honour.hebrew_year}")


def _add_title(work: UnitOfWork, year: int, name: str, division: str | None) -> None:
    rows, connection = work.rows, work.connection
    people = Directory(History(connection).appearances(), None).exact(name)
    edition = {"hebrew_year": year, "date": None}
    tournament_id = lookups.first_id(connection, schema.tournament, **edition) or rows.insert(
        schema.tournament, name=f"Champions of {year}", settings={}, **edition
    )
    contest = {"tournament_id": tournament_id, "name": division}
    division_id = lookups.first_id(connection, schema.division, **contest) or rows.insert(
        schema.division, settings=_scoring_of(work, division), finished=True, **contest
    )
    rows.insert(
        schema.member,
        entrant_id=rows.insert(schema.entrant, division_id=division_id, number=1, place=1),
        person_id=people[0] if len(people) == 1 else rows.insert(schema.person),
        name=name,
        link="automatic",
    )


def _scoring_of(work: UnitOfWork, name: str | None) -> dict[str, str]:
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
    work.rows.update(schema.member, unsure, link="unsure")


@use_case
def note_away(work: UnitOfWork, division_id: int) -> Done:
    division = work.open_division(division_id)
    work.rows.update(schema.division, division.id, champion_away=True)
    return Done(division.prefixed("Note that the defending champion is not coming"))
