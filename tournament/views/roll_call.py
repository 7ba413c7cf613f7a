"""Whom to call before a round that is for qualifiers."""

from collections.abc import Container
from typing import Literal

from tournament.core.formats import format_of
from tournament.core.model import Division, Entrant

Role = Literal["through", "tied", "reserve"]


def roll_call(division: Division) -> list[Entrant]:
    """By the results alone, and then whoever would stand in for those who have left."""
    if not division.rounds:
        return []
    standing_by = format_of(division).cut(division.ready_ids).going_on
    called = dict.fromkeys((*roles_among(division, division.by_id), *standing_by))
    return [division.by_id[entrant_id] for entrant_id in called]


def roles_among(division: Division, here: Container[int]) -> dict[int, Role]:
    cut = format_of(division).cut(here)
    bye = [cut.bye] if cut.bye else []
    roles: dict[int, Role] = dict.fromkeys([*bye, *cut.going_on], "through")
    for entrant_id in (i for tie in cut.ties for i in tie.entrants):
        roles.setdefault(entrant_id, "tied")
    for entrant_id in cut.reserves:
        roles.setdefault(entrant_id, "reserve")
    return roles
