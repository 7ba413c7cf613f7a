"""The whole draw for the wall, with room to write in what is yet to be played."""

from tournament.core.errors import DreidelError
from tournament.core.formats.agenda import bracket_is_on
from tournament.core.phrases import phrase
from tournament.core.scoring import scoring_of
from tournament.printing.data import Data
from tournament.printing.sheets.parts import Job, sheet
from tournament.views.public_names import PublicNames
from tournament.views.wall import WALKOVER, Wall, blank_wall, wall_of

_ROUNDS_ON_ONE_PAGE = 6
_ROUNDS_IN_A_PART = 5
_KEY = phrase(
    "The table is before the names, and the scores after. * had a bye. {mark}: walkover.",
    mark=WALKOVER,
)
_NOT_DRAWN = phrase("Not drawn yet: it changes with who is checked in. * has a bye.")
_BLANK = phrase("Write each name beside the place that they took in the heats.")


def bracket_sheets(job: Job) -> list[Data]:
    division = job.division
    wall = wall_of(division, PublicNames(division).labels)
    if wall is None:
        raise DreidelError("There is no bracket here. It is drawn where the format is “bracket”.")
    key = _KEY if wall.drawn else _NOT_DRAWN
    if not bracket_is_on(division):
        wall, key = blank_wall(division), _BLANK
    if not wall.columns:
        raise DreidelError("A bracket needs two players. Add them, and then print.")
    parts = _pages(wall)
    return [
        sheet(
            "bracket",
            phrase("The bracket"),
            division.name,
            phrase("Part {n} of {parts}", n=number, parts=len(parts)) if parts[1:] else None,
            None if wall.drawn else phrase("Provisional"),
            **part.as_data(),
            timed=scoring_of(division.settings).has_stopwatch,
            prize=phrase("Champion") if number == len(parts) else phrase("Goes on"),
            winner=part.winner,
            key=key,
        )
        for number, part in enumerate(parts, start=1)
    ]


def _pages(wall: Wall) -> list[Wall]:
    pages, first = [], 0
    while len(wall.columns) - first > _ROUNDS_ON_ONE_PAGE:
        pages += wall.parts(first, _ROUNDS_IN_A_PART)
        first += _ROUNDS_IN_A_PART
    return pages + wall.parts(first, _ROUNDS_ON_ONE_PAGE)
