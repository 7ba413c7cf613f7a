"""Class against class in words, for the screen, the command line, paper and the hall."""

from typing import NamedTuple

from tournament.core.model import Division, Entrant
from tournament.core.phrases import figure, joined, phrase
from tournament.core.scoring import scoring_of
from tournament.core.words import ordinal
from tournament.views.class_honours import (
    ClassStanding,
    class_honours,
    ranks_by_average,
    shown_average,
)
from tournament.views.public_names import PublicNames

_PLACES_SHOWN = 3


class ClassTable(NamedTuple):
    division: Division
    rows: list[ClassStanding]
    by_average: bool

    @property
    def champion_heading(self) -> str:
        return phrase("Class champion") if self.division.finished else phrase("In the lead")

    @property
    def merit_heading(self) -> str:
        return phrase("Average") if self.by_average else phrase("Best places")

    @property
    def method(self) -> str:
        if not self.by_average:
            return phrase("Classes rank by their best place overall, then by their next best.")
        if scoring_of(self.division.settings).has_stopwatch:
            return phrase(
                "Classes rank by their players' average best spin in the heats, in seconds."
            )
        return phrase("Classes rank by their players' average total in the heats.")

    def merit(self, row: ClassStanding) -> str:
        """What the class is ranked by."""
        if not self.by_average:
            return joined(", ", map(ordinal, row.overall[:_PLACES_SHOWN]))
        average = shown_average(self.division, row)
        return "" if average is None else figure(average, 2)


def class_table(division: Division) -> ClassTable:
    return ClassTable(division, class_honours(division), ranks_by_average(division))


def public_champions(names: PublicNames, row: ClassStanding) -> list[Entrant]:
    """Nobody, where the public may not be told a player's class."""
    return [entrant for entrant in row.champions if names.class_of(entrant)]
