"""Who sits where: `draw` seats a round, and `review` says how good any seating is."""

from tournament.core.seating.drawing import Draw, draw
from tournament.core.seating.notes import Review, review
from tournament.core.seating.request import Player, Request, Tables

__all__ = ["Draw", "Player", "Request", "Review", "Tables", "draw", "review"]
