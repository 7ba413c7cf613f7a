"""Scores as they stand in a table's cell."""

from tournament.core.model import Seat
from tournament.core.model.settings import Settings
from tournament.core.scoring import scoring_of


def seat_text(seat: Seat | None, settings: Settings) -> str:
    """A standings cell: blank without a seat, and a dot while the result is awaited."""
    if seat is None:
        return ""
    if seat.score is None:
        return "·"
    return "absent" if seat.absent else scoring_of(settings).text(seat.score)
