"""What every contest has words for."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from tournament.core.model.settings import Settings


class Detail(NamedTuple):
    heading: str
    sentence: str


class Contest(ABC):
    """The rules in force, in a family's words, for the screen, the hall and paper."""

    key: ClassVar[str]
    """The value of the `scoring` setting."""
    card_title: ClassVar[str]
    total_heading: ClassVar[str]
    """Over what the heats add up to."""
    short_total_heading: ClassVar[str]
    kit: ClassVar[str]
    """What a table needs besides a dreidel."""
    heats_order: ClassVar[str]
    untimed_ending: ClassVar[str]
    """How a round ends that has no clock."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @abstractmethod
    def summary(self) -> tuple[str, str, str, str]:
        """Four lines of at most 72 characters."""

    def details(self) -> tuple[Detail, ...]:
        """The rule card. Rules that are not in force are left out."""
        card = self._card() | {"A match": when(self.settings.best_of > 1, self.match_rule())}
        return tuple(Detail(heading, text) for heading, text in card.items() if text)

    def match_rule(self) -> str:
        """For a bracket whose matches have several games."""
        best_of = self.settings.best_of
        return (
            f"In the bracket, the first to win {best_of // 2 + 1} games of {best_of} wins the "
            "match. Every game starts afresh, and a level one is spun off."
        )

    def match_sheet_steps(self, noun: str) -> tuple[str, str, str]:
        return (
            self.match_rule(),
            f"Tick the winner of each game. Tick Absent for a {noun} who never plays.",
            "Write how many games each has won, even 0.",
        )

    @abstractmethod
    def _card(self) -> dict[str, str]: ...

    @abstractmethod
    def spin_off(self) -> str:
        """How to settle a tie."""

    @abstractmethod
    def sheet_steps(self, noun: str) -> tuple[str, str, str]:
        """How to fill in a score sheet. The noun is "player" or "team"."""

    @abstractmethod
    def champion_title(self, hebrew_year: int) -> str: ...


def when(in_force: object, sentence: str) -> str:
    return sentence if in_force else ""
