"""Scores as they stand in a table's cell, and as a correction changes them."""

from tournament.core.model import Round, Seat, Table, TableInRound
from tournament.core.phrases import phrase
from tournament.core.scoring import round_scoring
from tournament.core.words import listed


def seat_text(seat: Seat | None, round_: Round) -> str:
    """A standings cell: blank without a seat, and a dot while the result is awaited."""
    if seat is None:
        return ""
    if seat.score is None:
        return "·"
    # Translators: In place of a score, in a narrow column.
    return phrase("absent") if seat.absent else round_scoring(round_).text(seat.score)


def changed_counts(before: Table, now: TableInRound) -> list[str]:
    """A sentence on whose count a correction has changed, if anyone's."""
    division, round_, table = now
    old = {seat.entrant_id: seat_text(seat, round_) for seat in before.seats}
    new = {seat.entrant_id: seat_text(seat, round_) for seat in table.seats}
    changes = [
        f"{division.by_id[i].label} from {old[i]} to {new[i]}"
        for i in table.line_up
        if old.get(i, new[i]) != new[i]
    ]
    return [f"Changed: {listed(changes, most=3)}."] if changes else []
