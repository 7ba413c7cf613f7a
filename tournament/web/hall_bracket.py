"""The bracket in the hall, where a large draw shows only the rounds that are left."""

from tournament.core.model import Division
from tournament.views.public_names import PublicNames
from tournament.views.wall import Wall, wall_of
from tournament.web.editions import Json

_ROUNDS_ON_SCREEN = 4


def bracket_json(division: Division, names: PublicNames) -> Json | None:
    wall = wall_of(division, names.labels, secret=True)
    return wall and {"drawn": wall.drawn, "parts": [part.as_data() for part in _parts(wall)]}


def replaces(view: str, division: Division) -> bool:
    """Once drawn, it serves as the standings; and as the seating, if it fits on one screen."""
    wall = wall_of(division, PublicNames(division).labels, secret=True)
    if wall is None or not wall.drawn:
        return False
    return view == "standings" or (view == "tables" and len(_parts(wall)) == 1)


def _parts(wall: Wall) -> list[Wall]:
    first = max(min(wall.in_play, len(wall.columns) - _ROUNDS_ON_SCREEN), 0)
    return wall.parts(first, _ROUNDS_ON_SCREEN)
