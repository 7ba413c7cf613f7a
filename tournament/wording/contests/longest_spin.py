"""The longest spin, in words."""

from tournament import hanukkah
from tournament.core.formats import format_named
from tournament.core.phrases import phrase, phrase_as
from tournament.wording.contests import headings
from tournament.wording.contests.base import TICK_ABSENT, Contest, sentences, when

_TIES = phrase("If a tie matters, those tied spin again.")


class LongestSpin(Contest):
    key = "seconds"
    card_title = phrase("The longest spin")
    total_heading = phrase("Best heat")
    short_total_heading = phrase("Heats")
    kit = phrase("Each table also needs a stopwatch.")
    heats_order = phrase("The best time of any heat comes first, then most tables won.")
    untimed_ending = phrase("Give everyone as many spins.")

    def summary(self) -> tuple[str, str, str, str]:
        return (
            phrase("Longest spin: take turns, and time each spin."),
            phrase("The time runs from letting go until the dreidel stops."),
            phrase("A dreidel that leaves the table is spun again."),
            phrase("Your best spin counts. Knock-outs and the final start afresh.")
            if self._has_a_final
            else phrase("Only your best spin counts. The longest wins."),
        )

    def _card(self) -> dict[str, str]:
        settings = self.settings
        return {
            headings.START: phrase("Take turns in seat order, while someone else times the spin."),
            phrase_as("rule", "Timing"): phrase(
                "Time each spin from letting go until it stops, to a hundredth of a second."
            ),
            phrase_as("rule", "Score"): (
                phrase("Only your best spin counts, and the longest wins the table.")
                if self._has_a_final
                else phrase("Only your best spin counts. The longest wins.")
            ),
            headings.TITLE: when(self._has_a_final, self._to_the_title()),
            headings.TEAMS: when(
                settings.team_size > 1, phrase("A team scores the best spin of any member.")
            ),
            headings.SPIN_AGAIN: phrase(
                "A dreidel that leaves the table is spun again, and that spin is not timed."
            ),
            headings.BELL: when(
                settings.minutes, phrase("Finish the lap, so that everyone has as many spins.")
            ),
            headings.TIES: _TIES,
        }

    def spin_off(self) -> str:
        return phrase("Each spins once more, and the longest spin wins.")

    def sheet_steps(self) -> tuple[str, str, str]:
        # Translators: “Best” heads a column of the score sheet.
        copy = phrase("Copy the longest time of each row into Best.")
        return (
            sentences(phrase("Take turns in seat order."), TICK_ABSENT),
            phrase(
                "Time each spin from letting go until it stops, and write the seconds, like 12.45."
            ),
            sentences(copy, _TIES),
        )

    def champion_title(self, hebrew_year: int) -> str:
        return phrase("Longest Spin Champion of {year}", year=hanukkah.year_name(hebrew_year))

    def _to_the_title(self) -> str:
        return sentences(
            when(
                self.settings.heats,
                phrase("Your best spin of the heats decides whether you go on."),
            ),
            phrase(
                "Knock-outs and the final start afresh: whoever takes the match in the final wins."
            )
            if self.settings.best_of > 1
            else phrase(
                "Knock-outs and the final start afresh: the longest spin in the final wins."
            ),
        )

    @property
    def _has_a_final(self) -> bool:
        return format_named(self.settings.format).has_a_final(self.settings)
