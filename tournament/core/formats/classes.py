"""The classes that have yet to play their classroom heats."""

from collections.abc import Iterable
from typing import NamedTuple

from tournament.core.formats import format_of
from tournament.core.formats.rounds.heats import heats_due_among
from tournament.core.model import Division, Entrant


class WaitingClass(NamedTuple):
    division: Division
    name: str
    pupils: tuple[Entrant, ...]
    guests: tuple[Entrant, ...]
    """Pupils alone in their own classes, who can only play at another's tables."""


def classes_to_play(divisions: Iterable[Division]) -> list[WaitingClass]:
    """Those that nobody has checked in for a heat that they still have to play."""
    return [waiting for division in divisions for waiting in _waiting_in(division)]


def _waiting_in(division: Division) -> list[WaitingClass]:
    if division.finished or not format_of(division).in_classrooms:
        return []
    due = {
        heat.class_name: tuple(division.by_id[e.id] for e in heat.players)
        for heat in heats_due_among(division, division.by_id)
        if heat.class_name
    }
    due = {name: pupils for name, pupils in due.items() if sum(e.present for e in pupils) < 2}
    alone = [pupils[0] for pupils in due.values() if len(pupils) == 1]
    hosts = {name: pupils for name, pupils in due.items() if len(pupils) > 1}
    if not hosts and len(alone) > 1:
        hosts = due
    return [
        WaitingClass(division, name, pupils, tuple(e for e in alone if e not in pupils))
        for name, pupils in hosts.items()
    ]
