"""Who may be entered in what, and who is checked in together."""

from typing import NamedTuple

from tournament.core.formats import format_of
from tournament.core.model import Division, Entrant, Tournament, by_class
from tournament.core.names import name_key


class Party(NamedTuple):
    """A division, a class, or with neither of them, everyone."""

    entrants: tuple[Entrant, ...]
    division: Division | None = None
    class_name: str | None = None


def has_namesake(event: Tournament, name: str) -> bool:
    key = name_key(name)
    return any(name_key(entrant.name) == key for entrant in event.entrants)


def needs_details(event: Tournament, division: Division, name: str) -> bool:
    """Whether a walk-in could not be seated, or told apart, by name alone."""
    return (
        event.divisions[0] is not event.general
        or format_of(division).plays_by_class
        or division.settings.first_spinner == "youngest"
        or has_namesake(event, name)
    )


def other_contests(event: Tournament, division: Division) -> list[Division]:
    """The divisions that this one's players may enter as well."""
    return [d for d in event.divisions if d.settings.scoring != division.settings.scoring]


def people_in_contest(event: Tournament, division: Division) -> set[int]:
    """Nobody plays one kind of contest twice, whatever the division."""
    alike = (d for d in event.all_divisions if d.settings.scoring == division.settings.scoring)
    return {member.person_id for d in alike for e in d.entrants for member in e.members}


def may_also_enter(event: Tournament, division: Division) -> list[Entrant]:
    entered = people_in_contest(event, division)
    return [e for e in event.entrants if any(m.person_id not in entered for m in e.members)]


def parties(event: Tournament) -> list[Party]:
    """Those who may arrive or leave all at once, among the divisions still playing."""
    playing = tuple(e for e in event.entrants if not event.division(e.division_id).finished)
    if not playing:
        return []
    divisions = (d for d in event.divisions if event.named and not d.finished)
    return [
        Party(playing),
        *(Party(division.entrants, division) for division in divisions),
        *(Party(tuple(pupils), None, name) for name, pupils in by_class(playing).items() if name),
    ]
