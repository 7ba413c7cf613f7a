"""Scores as they stand in a table's cell."""

from tournament.core.model import Round, Seat
from tournament.core.phrases import phrase
from tournament.core.scoring import round_scoring


def seat_text(seat: Seat | None, round_: Round) -> str:
    """A standings cell: blank without a seat, and a dot while the result is awaited."""
    if seat is None:
        return ""
    if seat.score is None:
        return "·"
    # Translators: In place of a score, in a narrow column.
    return phrase("absent") if seat.absent else round_scoring(round_).text(seat.score)
