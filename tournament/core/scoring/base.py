"""What every way of scoring answers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.model.settings import Settings


class Result(NamedTuple):
    scores: tuple[int | None, ...]
    """In seat order. None is a player who was absent."""
    pot: int = 0
    went_out: tuple[int | None, ...] | None = None
    """For each seat, when it went out; higher is later."""


class Scoring(ABC):
    """Reads, checks, adds up and shows scores. A score is a whole number, and more is better."""

    key: ClassVar[str]
    has_pot: ClassVar[bool] = False
    """Whether it is the game of the rules engine: antes, going out, and a live table."""
    balances: ClassVar[bool] = True
    """Whether a table ends with what it was given, so that its count can be checked."""
    has_stopwatch: ClassVar[bool] = False
    keeps_record: ClassVar[bool] = False
    """Whether the best score of all years is worth announcing."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @property
    def purse(self) -> int:
        """The tokens that each seat is given, if any."""
        return 0

    @property
    def walkover(self) -> int:
        """The score of one whose opponent has left."""
        return self.purse

    def given(self, scores: Sequence[int | None]) -> int:
        return self.purse * sum(score is not None for score in scores)

    def surplus(self, result: Result) -> int:
        """How many more were counted than the table was given."""
        return 0

    def parse(self, typed: str) -> int | None:
        text = typed.strip().lower()
        return None if text in ("a", "absent") else self._read(text)

    def check(self, result: Result) -> None:
        """Refuse what no table can have come to, however it arrived."""
        if result.went_out and len(result.went_out) != len(result.scores):
            raise DreidelError(
                "The order of going out does not fit the table. Give one for each seat."
            )

    @abstractmethod
    def _read(self, text: str) -> int: ...

    def add(self, total: int, score: int) -> int:
        """A player's total after one more game."""
        return total + score

    def text(self, score: int) -> str:
        """To be read, not parsed: another language may have a decimal comma."""
        return str(score)

    def number(self, score: int) -> int | float:
        """In the unit that people use."""
        return score
