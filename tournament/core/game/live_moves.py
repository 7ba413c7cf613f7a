"""The moves of a live table, and how they are stored. Seats are numbered from 1."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from tournament.core.errors import DreidelError
from tournament.core.game.faces import Face


@dataclass(frozen=True)
class Brought:
    """The first move at a table whose tokens were not dealt afresh."""

    stacks: tuple[int, ...]
    pot: int = 0
    elapsed: float = 0
    """The round's clock, in seconds, when they were counted."""


@dataclass(frozen=True)
class Spin:
    face: Face
    elapsed: float = 0
    """The round's clock, in seconds, which decides how often the ante has doubled."""


@dataclass(frozen=True)
class Loan:
    lender: int
    borrower: int
    amount: int


@dataclass(frozen=True)
class Bell:
    """The bell, or someone calling "last lap"."""


@dataclass(frozen=True)
class Eaten:
    seat: int | None
    """None for the pot."""
    amount: int


@dataclass(frozen=True)
class Away:
    """From here on these seats are empty, and whoever else had left is back."""

    seats: tuple[int, ...]


Move = Brought | Spin | Loan | Bell | Eaten | Away


def made_at_the_table(moves: Sequence[Move]) -> tuple[Move, ...]:
    """Without the comings and goings since the last move, which still follow the check-in list."""
    kept = list(moves)
    while kept and isinstance(kept[-1], Away):
        kept.pop()
    return tuple(kept)


def to_json(moves: Iterable[Move]) -> list[dict[str, Any]]:
    return [_move_to_json(move) for move in moves]


def _move_to_json(move: Move) -> dict[str, Any]:
    match move:
        case Spin():
            return {"move": "spin", "face": move.face.value, "elapsed": move.elapsed}
        case Brought():
            return {"move": "brought", **asdict(move), "stacks": list(move.stacks)}
        case Loan():
            return {"move": "loan", **asdict(move)}
        case Eaten():
            return {"move": "eaten", **asdict(move)}
        case Away():
            return {"move": "away", "seats": list(move.seats)}
        case Bell():
            return {"move": "bell"}


def from_json(stored: Iterable[Mapping[str, Any]]) -> tuple[Move, ...]:
    return tuple(_move_from_json(move) for move in stored)


def _move_from_json(stored: Mapping[str, Any]) -> Move:
    match stored:
        case {"move": "spin", "face": "N" | "G" | "H" | "S", "elapsed": int() | float()}:
            return Spin(Face(stored["face"]), stored["elapsed"])
        case {"move": "brought", "stacks": list(held), "pot": int(pot), "elapsed": int() | float()}:
            return Brought(tuple(held), pot, stored["elapsed"])
        case {"move": "loan", "lender": int(lender), "borrower": int(to), "amount": int(amount)}:
            return Loan(lender, to, amount)
        case {"move": "eaten", "seat": int() | None as seat, "amount": int(amount)}:
            return Eaten(seat, amount)
        case {"move": "away", "seats": list(seats)} if all(isinstance(s, int) for s in seats):
            return Away(tuple(seats))
        case {"move": "bell"}:
            return Bell()
    raise DreidelError("This table's saved spins cannot be read. Type in its counts instead.")


def last_spin_index(moves: Sequence[Move]) -> int | None:
    """Where the last spin is, if nothing but the bell has come since."""
    for index in reversed(range(len(moves))):
        if not isinstance(moves[index], Bell):
            return index if isinstance(moves[index], Spin) else None
    return None
