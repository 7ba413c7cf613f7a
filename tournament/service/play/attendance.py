"""Checking entrants in or out, and what that does to a round in play."""

from collections.abc import Collection

from tournament.core.formats.last_standing.floor import game_of
from tournament.service.play import last_standing, walkovers
from tournament.service.unit_of_work import UnitOfWork


def mark(
    work: UnitOfWork, ids: Collection[int], present: bool, *, just_added: Collection[int] = ()
) -> list[str]:
    """Gives notes for the organiser. Those `just_added` were registered as here."""
    event = work.event
    changed = {i for i in ids if event.by_id[i].present != present} | set(just_added)
    work.entrants.set_present(ids, present)
    notes = []
    if any(division.latest and division.latest.field for division in event.divisions):
        notes += walkovers.follow_check_in(work, changed)
    if any(map(game_of, event.divisions)):
        notes += last_standing.follow_check_in(work, changed)
    return notes
