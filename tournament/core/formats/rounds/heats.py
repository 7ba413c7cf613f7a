"""Which heats are still to be seated, and for whom."""

from collections.abc import Container
from dataclasses import replace
from typing import NamedTuple

from tournament.core.formats.answers import Caution
from tournament.core.model import Division, Entrant, by_class
from tournament.core.model.progress import open_tables


class Heat(NamedTuple):
    number: int
    players: tuple[Entrant, ...]
    class_name: str | None = None
    waiting: bool = False
    """Results of these players' earlier heats are still to come."""


def heats_due(division: Division) -> list[Heat]:
    """The next heat of the whole field, or of each class that is checked in."""
    if division.past_heats:
        return []
    if division.settings.heats_by == "class":
        pupils, present = by_class(division.entrants), by_class(division.ready_to_play)
        due = [_next_for_class(division, pupils[name], present[name]) for name in present]
    else:
        waiting = any(heat.missing for heat in division.heats)
        due = [Heat(len(division.heats) + 1, division.ready_to_play, waiting=waiting)]
    due = [heat for heat in due if heat.number <= division.settings.heats]
    if division.settings.heats_by == "class" and len(due) == 1 and len(due[0].players) == 1:
        # A class of one cannot play when no other class has a table for it to join.
        return due if open_tables(division, due[0].number) else []
    return due


def heats_due_among(division: Division, entrant_ids: Container[int]) -> list[Heat]:
    """What would be due if just these were checked in."""
    entrants = tuple(e._replace(present=e.id in entrant_ids) for e in division.entrants)
    return heats_due(replace(division, entrants=entrants))


def heats_to_seat(division: Division, *, ahead: bool) -> list[Heat]:
    """What can be seated now. A heat of one player joins a table of an earlier entry."""
    due = [heat for heat in heats_due(division) if ahead or not heat.waiting]
    full = [heat for heat in due if len(heat.players) > 1]
    guests: list[Heat] = []
    stranded: list[Heat] = []
    for heat in (heat for heat in due if len(heat.players) == 1):
        has_host = any(host.number >= heat.number for host in full)
        (guests if has_host or open_tables(division, heat.number) else stranded).append(heat)
    if len(stranded) > 1:
        players = tuple(heat.players[0] for heat in stranded)
        full.append(Heat(max(heat.number for heat in stranded), players))
    return sorted(full, key=lambda heat: heat.number) + guests


def heat_groups(division: Division) -> dict[str | None, list[Entrant]]:
    """Those who play their heats together: each class, or everyone."""
    if division.settings.heats_by == "class" and division.settings.heats and division.entrants:
        return by_class(division.entrants)
    return {None: list(division.entrants)}


def _next_for_class(division: Division, enrolled: list[Entrant], present: list[Entrant]) -> Heat:
    pupils, class_name = [entrant.id for entrant in enrolled], enrolled[0].class_name
    # One early pupil at another class's table does not use up the class's heat, so long as
    # enough are left to make a table.
    quorum = min(2, len(present))
    played = [
        heat.number
        for heat in division.heats
        if sum(i in heat.drawn for i in pupils) >= quorum
        or sum(entrant.id not in heat.drawn for entrant in present) < quorum
    ]
    number = max(played, default=0) + 1
    seated = division.heats[number - 1].drawn if number <= len(division.heats) else ()
    waiting = any(
        i in heat.seats and not heat.table_of[i].recorded for heat in division.heats for i in pupils
    )
    return Heat(number, tuple(e for e in present if e.id not in seated), class_name, waiting)


def cautions(division: Division) -> list[Caution]:
    here = [entrant for entrant in division.entrants if entrant.present]
    last, due, found = division.latest, heats_due(division), []
    if last and not last.missing and due:
        absent = (e for e in here if e.id in last.seats and last.seats[e.id].absent)
        found.append(Caution("absent", tuple(absent)))
    if division.settings.heats_by == "class" and due:
        classes = by_class(here)
        alone = tuple(pupils[0] for pupils in classes.values() if len(pupils) == 1)
        classless = tuple(entrant for entrant in classes.get(None, ()) if entrant not in alone)
        found += [Caution("classless", classless), Caution("class-of-one", alone)]
        found.append(Caution("guests-away", _guests_about_to_miss_out(division)))
        if all(heat.waiting for heat in due):  # Another class can begin meanwhile.
            found.append(Caution("idle-classes", classes=division.idle_classes))
    elif not division.past_heats:
        found.append(Caution("idle-classes", classes=division.idle_classes))
    return [caution for caution in found if caution.entrants or caution.classes]


def _guests_about_to_miss_out(division: Division) -> tuple[Entrant, ...]:
    """Pupils alone in a class who are not checked in, when no class is left to play later."""
    unseen = [
        pupils
        for pupils in by_class(division.entrants).values()
        if not any(e.present or division.has_seated(e.id) for e in pupils)
    ]
    if any(len(pupils) > 1 for pupils in unseen):
        return ()
    return tuple(pupil for (pupil,) in unseen if pupil.class_name)


def missed_a_heat(division: Division, entrant: Entrant) -> bool:
    classroom = division.settings.heats_by == "class"
    return any(
        entrant.id not in heat.seats or heat.seats[entrant.id].absent
        for heat in division.heats
        if not classroom or any(table.class_name == entrant.class_name for table in heat.tables)
    )
