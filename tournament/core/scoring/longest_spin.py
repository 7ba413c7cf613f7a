"""The longest spin: times in hundredths of a second, of which only the best counts."""

import re
from decimal import ROUND_HALF_UP, Decimal

from tournament.core.errors import DreidelError
from tournament.core.phrases import Phrase, translatable
from tournament.core.scoring.base import Result, Scoring
from tournament.core.words import whole_number

MAX_SECONDS = 3600


class LongestSpin(Scoring):
    key = "seconds"
    has_stopwatch = True
    keeps_record = True

    def check(self, result: Result) -> None:
        super().check(result)
        for score in (score for score in result.scores if score is not None):
            whole_number(score, "A time in hundredths", 0, MAX_SECONDS * 100)
        if result.pot:
            raise DreidelError("A longest-spin contest has no pot. Leave it out.")

    def _read(self, text: str) -> int:
        if time := re.fullmatch(r"(?:(\d\d?):)?(\d{1,9}(?:[.,]\d{0,9})?|[.,]\d{1,9})", text):
            seconds = 60 * int(time[1] or 0) + Decimal(time[2].replace(",", "."))
            if seconds <= MAX_SECONDS:
                return int((seconds * 100).to_integral_value(ROUND_HALF_UP))
        what = f"“{text[:20]}” is not a time" if text else "Blank is not zero"
        raise DreidelError(
            f"{what}. Type seconds from 0 to {MAX_SECONDS}, like 12.4, or A for absent."
        )

    def add(self, total: int, score: int) -> int:
        return max(total, score)

    def text(self, score: int) -> Phrase:
        seconds = self.number(score)
        return translatable(f"{seconds:.2f}", lambda speaker: speaker.number(seconds, 2))

    def number(self, score: int) -> float:
        return score / 100
