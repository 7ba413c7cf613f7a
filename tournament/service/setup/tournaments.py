"""Starting, choosing, renaming and deleting tournaments."""

from collections.abc import Mapping
from datetime import date
from secrets import randbelow

from tournament import hanukkah
from tournament.core.errors import DreidelError
from tournament.core.formats.choosing import checked
from tournament.core.model import Tournament
from tournament.core.model.settings import parse_settings
from tournament.core.model.years import Edition
from tournament.core.names import name_key, required_text
from tournament.core.words import listed
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done, UnitOfWork, use_case

_NOT_INHERITED = ("random_seed", "for_title", "champion_bye")


@use_case
def start(
    work: UnitOfWork,
    name: str,
    day: date | None = None,
    chosen: Mapping[str, object] | None = None,
    *,
    like: int | None = None,
) -> Done:
    """Start a tournament and take it in hand. `like` names one whose set-up it copies."""
    name = required_text(name)
    day = day or hanukkah.default_date(work.now.astimezone().date())
    model = work.find(like) if like else None
    changes = parse_settings(chosen or {})
    inherited = {"random_seed": randbelow(10**9), **_inherited(model.chosen if model else {})}
    checked(inherited, changes)
    settings = inherited | changes
    year = hanukkah.hebrew_year(day)
    others = [e.name for e in work.history().editions if e.date and e.hebrew_year == year]
    notes = (
        [f"{year} already has {listed(others)}. The later winner holds the title."]
        if others
        else []
    )
    work.tournament_id = work.tournaments.add(name, day, settings)
    work.logos.choose(work.tournament_id, model.logo_id if model else None)
    divisions = model.all_divisions if model else ()
    outlines = [(old.name, old.grades, _inherited(old.chosen)) for old in divisions]
    for division_name, grades, own in outlines or [(None, None, {})]:
        checked(settings | own, {})
        work.divisions.add(work.tournament_id, division_name, grades, own)
    return Done(f"Start {name}, {year}", (*notes, *shabbat_note(day)))


@use_case
def edit(work: UnitOfWork, name: str, day: date, tournament_id: int | None = None) -> Done:
    name = required_text(name)
    work.tournaments.edit(_meant(work, tournament_id), name, day)
    return Done(f"Change the tournament to {name}, {hanukkah.civil_date(day)}", shabbat_note(day))


@use_case
def delete(work: UnitOfWork, tournament_id: int | None = None) -> Done:
    event = _meant(work, tournament_id)
    work.tournaments.remove(event)
    if work.tournament_id == event.id:
        work.tournament_id = None
    return Done(f"Delete {event.name}, {event.hebrew_year}")


def editions(file: TournamentFile) -> list[Edition]:
    """The tournaments run with this program, newest first."""
    with file.reading() as stored:
        return [edition for edition in stored.history().editions if edition.date]


def choose(file: TournamentFile, name_or_year: str) -> None:
    everything = editions(file)
    matches = [
        edition
        for edition in everything
        if name_key(edition.name) == name_key(name_or_year)
        or name_or_year in (str(edition.hebrew_year), str(hanukkah.civil_year(edition.hebrew_year)))
    ]
    if len(matches) != 1:
        known = listed(f"{e.name} ({e.hebrew_year})" for e in matches or everything) or "none yet"
        problem = "fits more than one tournament" if matches else "fits no tournament"
        raise DreidelError(f"“{name_or_year}” {problem}. Give the name or year of one: {known}.")
    file.tournament_id = matches[0].id


def shabbat_note(day: date) -> tuple[str, ...]:
    if not hanukkah.touches_shabbat(day):
        return ()
    return (f"That is a {day:%A}. If you play on Shabbat, the paper pack needs no laptop.",)


def _meant(work: UnitOfWork, tournament_id: int | None) -> Tournament:
    event = work.find(tournament_id) if tournament_id else work.event
    if event is None:
        raise DreidelError("Another window has just deleted that tournament.")
    return event


def _inherited(chosen: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in chosen.items() if key not in _NOT_INHERITED}
