"""The longest spin, in words."""

from tournament.core.formats import format_named
from tournament.wording.contests.base import Contest, when


class LongestSpin(Contest):
    key = "seconds"
    card_title = "The longest spin"
    total_heading = "Best heat"
    short_total_heading = "Heats"
    kit = "a stopwatch"
    heats_order = "The best time of any heat comes first, then most tables won."
    untimed_ending = "Give everyone as many spins."

    def summary(self) -> tuple[str, str, str, str]:
        return (
            "Longest spin: take turns, and time each spin.",
            "The time runs from letting go until the dreidel stops.",
            "A dreidel that leaves the table is spun again.",
            "Your best spin counts. Knock-outs and the final start afresh."
            if self._has_a_final
            else "Only your best spin counts. The longest wins.",
        )

    def _card(self) -> dict[str, str]:
        settings = self.settings
        decider = "whoever takes the match" if settings.best_of > 1 else "the longest spin"
        return {
            "Start": "Take turns in seat order, while someone else times the spin.",
            "Timing": "Time each spin from letting go until it stops, to a hundredth of a second.",
            "Score": "Only your best spin counts, and the longest wins the table."
            if self._has_a_final
            else "Only your best spin counts, and the longest wins.",
            "The title": when(
                self._has_a_final,
                when(settings.heats, "Your best spin of the heats decides whether you go on. ")
                + f"Knock-outs and the final start afresh: {decider} in the final wins.",
            ),
            "Teams": when(settings.team_size > 1, "A team scores the best spin of any member."),
            "Spin again": "A dreidel that leaves the table is spun again, "
            "and that spin is not timed.",
            "The bell": when(
                settings.minutes, "Finish the lap, so that everyone has as many spins."
            ),
            "Ties": "If a tie matters, those tied spin again.",
        }

    def spin_off(self) -> str:
        return "Each spins once more, and the longest spin wins."

    def sheet_steps(self, noun: str) -> tuple[str, str, str]:
        return (
            "Take turns in seat order. Tick Absent for anyone who never spins.",
            "Time each spin from letting go until it stops, and write the seconds, like 12.45.",
            f"Copy each {noun}’s longest time into Best. If a tie matters, those tied spin again.",
        )

    def champion_title(self, hebrew_year: int) -> str:
        return f"Longest Spin Champion of {hebrew_year}"

    @property
    def _has_a_final(self) -> bool:
        return format_named(self.settings.format).has_a_final(self.settings)
