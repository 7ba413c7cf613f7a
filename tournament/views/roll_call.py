"""Whom to call before a round that is for qualifiers."""

from typing import Literal, NamedTuple

from tournament.core.formats import format_of
from tournament.core.model import Division, Entrant

Role = Literal["through", "tied", "reserve"]


class Called(NamedTuple):
    entrant: Entrant
    role: Role


def roll_call(division: Division) -> list[Called]:
    """By the results alone, and then whoever would stand in for those who have left."""
    if not division.rounds:
        return []
    format_ = format_of(division)
    earned = format_.cut(division.by_id)
    standing_by = format_.cut(division.ready_ids)
    bye = [earned.bye] if earned.bye else []
    roles: dict[int, Role] = dict.fromkeys([*bye, *earned.going_on], "through")
    for entrant_id in (i for tie in earned.ties for i in tie.entrants):
        roles.setdefault(entrant_id, "tied")
    for entrant_id in (*earned.reserves, *standing_by.going_on):
        roles.setdefault(entrant_id, "reserve")
    return [Called(division.by_id[entrant_id], role) for entrant_id, role in roles.items()]
