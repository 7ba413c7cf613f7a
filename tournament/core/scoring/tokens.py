"""The token game: counts, which with the pot make up what the table was given."""

from tournament.core.errors import DreidelError
from tournament.core.scoring.base import Result, Scoring
from tournament.core.words import whole_number

MAX_COUNT = 999_999


class WrongSumError(DreidelError):
    def __init__(self, given: int, surplus: int) -> None:
        self.surplus = surplus
        how = "too many" if surplus > 0 else "short"
        super().__init__(
            f"That makes {given + surplus}, but the table was given {given}: {abs(surplus)} {how}. "
            "Count again, or accept it with a reason.",
            field="sum",
            ways_out=["accept-sum"],
        )


class Tokens(Scoring):
    key = "tokens"
    has_pot = True

    @property
    def purse(self) -> int:
        return self.settings.purse

    def surplus(self, result: Result) -> int:
        return sum(filter(None, result.scores)) + result.pot - self.given(result.scores)

    def check(self, result: Result) -> None:
        super().check(result)
        for score in (score for score in result.scores if score is not None):
            whole_number(score, "A count", 0, MAX_COUNT)
        whole_number(result.pot, "The pot", 0, MAX_COUNT)

    def _read(self, text: str) -> int:
        if not text.isdecimal():
            what = f"“{text[:20]}” is not a count" if text else "Blank is not zero"
            raise DreidelError(f"{what}. Type a whole number from 0, or A for absent.")
        return whole_number(text, "A count", 0, MAX_COUNT)


def parse_pot(typed: str) -> int:
    if not typed.strip():
        raise DreidelError("Blank is not zero. Type what is left in the pot, or 0.")
    return whole_number(typed, "The pot", 0, MAX_COUNT)
