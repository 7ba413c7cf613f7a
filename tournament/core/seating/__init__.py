"""Who sits where: `draw` seats a round, and `review` says how good any seating is."""

from tournament.core.seating.notes import Review, review
from tournament.core.seating.request import Draw, Player, Request, Tables

__all__ = ["Draw", "Player", "Request", "Review", "Tables", "draw", "review"]


def draw(request: Request) -> Draw:
    """The best seating found. The same request always gives the same draw."""
    from tournament.core.seating.drawing import best_draw  # The start has no use for the search.

    return best_draw(request)
