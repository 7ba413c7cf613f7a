"""Starting, choosing, renaming and deleting tournaments."""

from collections.abc import Iterable, Mapping
from datetime import date
from secrets import randbelow

from tournament import hanukkah
from tournament.core.errors import DreidelError
from tournament.core.formats import format_of
from tournament.core.formats.choosing import checked
from tournament.core.model import Division, Tournament
from tournament.core.model.settings import Value, parse_settings
from tournament.core.names import required_text
from tournament.core.words import listed
from tournament.service.play import finishing
from tournament.service.setup import fees, whole_event
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done, UnitOfWork, use_case
from tournament.store.transaction import Transaction

_NOT_INHERITED = ("random_seed", "for_title", "champion_bye")
_CUT_WHEN_LATE = ("heats", "minutes", "final_minutes")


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
    inherited = {"random_seed": randbelow(10**9), **(carried_over(model) if model else {})}
    for_title = checked(inherited, changes).for_title
    settings = inherited | changes
    year = hanukkah.hebrew_year(day)
    notes = _second_title_notes(_for_the_title(work, year)) if for_title else ()
    work.tournament_id = work.tournaments.add(name, day, settings)
    work.logos.choose(work.tournament_id, model.logo_id if model else None)
    divisions = model.all_divisions if model else ()
    outlines = [
        (old.name, old.grades, _inherited(old.chosen) | _as_first_planned(old, old.chosen))
        for old in divisions
    ]
    for division_name, grades, own in outlines or [(None, None, {})]:
        checked(settings | own, {})
        work.divisions.add(work.tournament_id, division_name, grades, own)
    whole_event.check(work.event, changes)
    notes += fees.follow_settings(work, chosen or {})
    return Done(f"Start {name}, {year}", (*notes, *shabbat_note(day)))


def carried_over(event: Tournament) -> dict[str, Value]:
    """What a tournament like this one starts with, for all its divisions."""
    chosen = _inherited(event.chosen)
    for division in reversed(event.all_divisions):
        chosen |= _as_first_planned(division, chosen.keys() - division.chosen.keys())
    return chosen


def for_the_title(file: TournamentFile, day: date) -> list[Tournament]:
    """The tournaments that are already for the title of that day's Hebrew year, newest first."""
    with file.reading() as stored:
        return _for_the_title(stored, hanukkah.hebrew_year(day))


def can_carry_on(event: Tournament) -> bool:
    """Whether more games can simply be added to it."""
    return any(format_of(division).open_ended for division in event.divisions)


@use_case
def carry_on(work: UnitOfWork, tournament_id: int) -> Done:
    """Take open play in hand again, reopening it if a champion was crowned too soon."""
    event = _meant(work, tournament_id)
    work.tournament_id = event.id
    crowned = [d for d in event.divisions if d.finished and format_of(d).open_ended]
    for division in crowned:
        finishing.reopen(work, division.id)
    notes = ("It is open again: crown the champion after the last game.",) if crowned else ()
    return Done(f"Carry on with {event.name}", notes)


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


def shabbat_note(day: date) -> tuple[str, ...]:
    if not hanukkah.touches_shabbat(day):
        return ()
    return (f"That is a {day:%A}. If you play on Shabbat, the paper pack needs no laptop.",)


def _for_the_title(stored: Transaction, year: int) -> list[Tournament]:
    events = (
        stored.find(e.id) for e in stored.history().editions if e.date and e.hebrew_year == year
    )
    return [e for e in events if e and any(d.settings.for_title for d in e.divisions)]


def _second_title_notes(rivals: list[Tournament]) -> tuple[str, ...]:
    if not rivals:
        return ()
    names = listed(rival.name for rival in rivals)
    warning = f"{rivals[0].hebrew_year} already has {names}. The later winner holds the title."
    if not can_carry_on(rivals[0]):
        return (warning,)
    return warning, f"{rivals[0].name} is open play: to add games to it instead, undo this."


def _meant(work: UnitOfWork, tournament_id: int | None) -> Tournament:
    event = work.find(tournament_id) if tournament_id else work.event
    if event is None:
        raise DreidelError("Another window has just deleted that tournament.")
    return event


def _inherited(chosen: Mapping[str, Value]) -> dict[str, Value]:
    return {key: value for key, value in chosen.items() if key not in _NOT_INHERITED}


def _as_first_planned(division: Division, keys: Iterable[str]) -> dict[str, Value]:
    """Undoes what was cut as the evening ran late: its first round remembers the plan."""
    planned = division.rounds[0].settings if division.rounds else division.settings
    return {
        key: getattr(planned, key)
        for key in keys
        if key in _CUT_WHEN_LATE and getattr(planned, key) != getattr(division.settings, key)
    }
