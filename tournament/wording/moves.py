"""The moves of last one standing, as the desk reports them."""

from tournament.core.formats.last_standing.moves import Move, Moves
from tournament.core.model import Division


def due_text(division: Division, moves: Moves) -> str:
    return " ".join(("Moves are due, and seating makes them.", *move_lines(division, moves)))


def move_lines(division: Division, moves: Moves) -> list[str]:
    closing = (f"Table {number} closes. Its players share its pot." for number in moves.broken)
    return [*closing, *(move_line(division, move) for move in moves.moves)]


def move_line(division: Division, move: Move) -> str:
    name = division.by_id[move.entrant_id].label
    if move.source is None:
        return f"{name} joins table {move.target}."
    return f"{name} moves from table {move.source} to table {move.target}."
