"""A table's result: reading counts and times as typed, and checking them against the table."""

import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.model import Seat
from tournament.core.model.settings import Settings
from tournament.core.words import whole_number

MAX_COUNT = 999_999
MAX_SECONDS = 3600


class Result(NamedTuple):
    scores: tuple[int | None, ...]
    """In seat order. None is a player who was absent."""
    pot: int = 0
    went_out: tuple[int | None, ...] | None = None
    """For each seat, when it went out; higher is later."""


class WrongSumError(DreidelError):
    def __init__(self, counted: int, given: int) -> None:
        self.surplus = counted - given
        how = "too many" if self.surplus > 0 else "short"
        super().__init__(
            f"That makes {counted}, but the table was given {given}: {abs(self.surplus)} {how}. "
            "Count again, or accept it with a reason.",
            field="sum",
        )


def parse_score(typed: str, settings: Settings) -> int | None:
    text = typed.strip().lower()
    if text in ("a", "absent"):
        return None
    if not settings.timed_spins:
        if not text.isdecimal():
            what = f"“{text[:20]}” is not a count" if text else "Blank is not zero"
            raise DreidelError(f"{what}. Type a whole number from 0, or A for absent.")
        return whole_number(text, "A count", 0, MAX_COUNT)
    if time := re.fullmatch(r"(?:(\d\d?):)?(\d{1,9}(?:[.,]\d{0,9})?|[.,]\d{1,9})", text):
        seconds = 60 * int(time[1] or 0) + Decimal(time[2].replace(",", "."))
        if seconds <= MAX_SECONDS:
            return int((seconds * 100).to_integral_value(ROUND_HALF_UP))
    what = f"“{text[:20]}” is not a time" if text else "Blank is not zero"
    raise DreidelError(f"{what}. Type seconds from 0 to {MAX_SECONDS}, like 12.4, or A for absent.")


def parse_pot(typed: str) -> int:
    if not typed.strip():
        raise DreidelError("Blank is not zero. Type what is left in the pot, or 0.")
    return whole_number(typed, "The pot", 0, MAX_COUNT)


def check_range(result: Result, settings: Settings) -> None:
    """Refuse what no table can have come to, however it arrived."""
    what, most = (
        ("A time in hundredths", MAX_SECONDS * 100)
        if settings.timed_spins
        else ("A count", MAX_COUNT)
    )
    for score in result.scores:
        if score is not None:
            whole_number(score, what, 0, most)
    whole_number(result.pot, "The pot", 0, MAX_COUNT)
    if result.went_out and len(result.went_out) != len(result.scores):
        raise DreidelError("The order of going out does not fit the table. Give one for each seat.")


def tokens_given(settings: Settings, scores: Sequence[int | None]) -> int:
    return settings.purse * sum(score is not None for score in scores)


def tokens_counted(result: Result) -> int:
    return sum(score or 0 for score in result.scores) + result.pot


def score_text(score: int, settings: Settings) -> str:
    return f"{score / 100:.2f}" if settings.timed_spins else str(score)


def seat_text(seat: Seat | None, settings: Settings) -> str:
    """A standings cell: blank without a seat, and a dot while the result is awaited."""
    if seat is None:
        return ""
    if seat.score is None:
        return "·"
    return "absent" if seat.absent else score_text(seat.score, settings)
