"""The search for a bracket's timetable. Its shape is fixed by the size of the field."""

from collections.abc import Iterator
from itertools import product

from tournament.core.formats.answers import ExpectedRound
from tournament.core.formats.bracket.shape import depth, expected_rounds
from tournament.core.model.settings import Settings, Value
from tournament.core.planning.search import Candidate, FormatSearch

_UNASKED_HEAT = 100
"""More than any other drawback: heats are added only where the whole field does not fit."""


class BracketSearch(FormatSearch):
    def seats_needed(self, candidate: Candidate) -> int:
        """Those with a bye play with the tokens of those who are out."""
        return max(round_.players for round_ in candidate.rounds)

    def _one_table(self) -> None:
        return None

    def _shapes(self) -> Iterator[dict[str, Value]]:
        wants_heats = "qualifiers" in self.chosen or self.base.heats_by == "class"
        full_brackets = (2**rounds for rounds in range(1, depth(self.entrants) + 1))
        cuts = [max(2, field // self.classes) for field in full_brackets]
        for heats, qualifiers in product(
            self._options("heats", *range(wants_heats, 3)), self._options("qualifiers", *cuts)
        ):
            cut = {"qualifiers": qualifiers} if heats else {}
            yield self.chosen | {"heats": heats} | cut

    def _rounds(self, settings: Settings) -> tuple[ExpectedRound, ...]:
        usual = super()._rounds(settings)
        heats = (round_ for round_ in usual if not round_.stage.eliminates)
        field = next(round_.players for round_ in usual if round_.stage.eliminates)
        return (*heats, *expected_rounds(settings, field))

    def _allowed(self, round_: ExpectedRound) -> int:
        """A round's clock covers the whole match. With no clock, allow for every game."""
        games = self.base.best_of if round_.stage.eliminates and not round_.minutes else 1
        return games * super()._allowed(round_)

    def _drawbacks(self, candidate: Candidate) -> float:
        return super()._drawbacks(candidate) + (_UNASKED_HEAT if candidate.settings.heats else 0)
