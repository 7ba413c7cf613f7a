"""Walkovers, byes, and why a bracket cannot be rearranged."""

from collections.abc import Collection, Sequence

from tournament.core.model import Division


def walkover_text(division: Division, pair: Sequence[int], gone: Collection[int]) -> str:
    if here := [entrant_id for entrant_id in pair if entrant_id not in gone]:
        return f"{division.labels(gone)} has left, so {division.labels(here)} has a walkover."
    return f"{division.labels(pair)} have both left, so neither goes on."


def fixed_text(division: Division) -> str:
    """Why nobody can be moved, added or taken out, and what can be done instead."""
    first = division.past_heats[0]
    if division.unplayed_from(first):
        remedy = f"To change who is in it, unseat {first.name} and seat it again."
    else:
        remedy = "Check out anyone who leaves: their opponent gets a walkover."
    return f"The bracket is drawn, and it settles who plays whom. {remedy}"
