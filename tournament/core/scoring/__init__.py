"""How a score is read, checked, added up and shown."""

from tournament.core.model.settings import Settings
from tournament.core.scoring.base import Result, Scoring
from tournament.core.scoring.longest_spin import LongestSpin
from tournament.core.scoring.tokens import Tokens, WrongSumError, parse_pot

__all__ = ["SCORINGS", "Result", "Scoring", "WrongSumError", "parse_pot", "scoring_of"]

SCORINGS = {scoring.key: scoring for scoring in (Tokens, LongestSpin)}


def scoring_of(settings: Settings) -> Scoring:
    return SCORINGS[settings.scoring](settings)
