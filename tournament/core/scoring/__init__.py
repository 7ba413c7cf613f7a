"""How a score is read, checked, added up and shown."""

from tournament.core.model import Round
from tournament.core.model.settings import Settings
from tournament.core.scoring.base import Result, Scoring
from tournament.core.scoring.games_won import GamesWon
from tournament.core.scoring.longest_spin import LongestSpin
from tournament.core.scoring.stacks import Stacks
from tournament.core.scoring.tokens import Tokens, WrongSumError, parse_pot

__all__ = [
    "SCORINGS",
    "Result",
    "Scoring",
    "WrongSumError",
    "parse_pot",
    "round_scoring",
    "scoring_of",
]

SCORINGS = {scoring.key: scoring for scoring in (Tokens, LongestSpin)}


def scoring_of(settings: Settings) -> Scoring:
    """The contest's own, in which totals are kept. For a table's result, see `round_scoring`."""
    return SCORINGS[settings.scoring](settings)


def round_scoring(round_: Round) -> Scoring:
    if round_.stage.keeps_stacks:
        return Stacks(round_.settings)
    matches = round_.field and round_.settings.best_of > 1
    return GamesWon(round_.settings) if matches else scoring_of(round_.settings)
