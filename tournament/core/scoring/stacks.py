"""Stacks that have been carried from table to table, so that no table has a known sum."""

from tournament.core.scoring.base import Result
from tournament.core.scoring.tokens import Tokens


class Stacks(Tokens):
    balances = False

    def surplus(self, result: Result) -> int:
        return 0
