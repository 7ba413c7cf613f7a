"""What every contest has words for."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from tournament.core.model.settings import Settings
from tournament.core.phrases import joined, phrase, phrase_as, plural

# Translators: “Absent” heads a column of the score sheet.
TICK_ABSENT = phrase("Tick Absent for anyone who never plays.")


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
    """A sentence on what a table needs besides a dreidel."""
    heats_order: ClassVar[str]
    untimed_ending: ClassVar[str]
    """How a round ends that has no clock."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @abstractmethod
    def summary(self) -> tuple[str, str, str, str]:
        """Four lines, of at most 72 characters in English."""

    def details(self) -> tuple[Detail, ...]:
        """The rule card. Rules that are not in force are left out."""
        card = self._card()
        card[phrase_as("rule", "A match")] = when(self.settings.best_of > 1, self.match_rule())
        return tuple(Detail(heading, text) for heading, text in card.items() if text)

    def match_rule(self) -> str:
        """For a bracket whose matches have several games."""
        best_of = self.settings.best_of
        return sentences(
            plural(
                "In the bracket, the first to win {count} game of {games} wins the match.",
                "In the bracket, the first to win {count} games of {games} wins the match.",
                best_of // 2 + 1,
                games=best_of,
            ),
            phrase("Every game starts afresh, and a level one is spun off."),
        )

    def match_sheet_steps(self) -> tuple[str, str, str]:
        return (
            self.match_rule(),
            sentences(phrase("Tick the winner of each game."), TICK_ABSENT),
            phrase("Write how many games each has won, even 0."),
        )

    @abstractmethod
    def _card(self) -> dict[str, str]: ...

    @abstractmethod
    def spin_off(self) -> str:
        """How to settle a tie."""

    @abstractmethod
    def sheet_steps(self) -> tuple[str, str, str]:
        """How to fill in a score sheet."""

    @abstractmethod
    def champion_title(self, hebrew_year: int) -> str: ...


def when(in_force: object, sentence: str) -> str:
    return sentence if in_force else ""


def sentences(*whole: str) -> str:
    """A paragraph of those that are not empty."""
    return joined(" ", whole)
