"""Last one standing, as the hall, the helpers and the parents are told of it."""

from datetime import datetime

from tournament.core.formats import format_of
from tournament.core.formats.last_standing.floor import Floor, floor_of
from tournament.core.formats.last_standing.moves import Move, Moves
from tournament.core.model import Division, Tournament
from tournament.views.public_names import PublicNames
from tournament.web.editions import Json


def for_the_hall(event: Tournament, division: Division, now: datetime) -> Json | None:
    floor = _under_way(event, division, now)
    if floor is None:
        return None
    names, settings = PublicNames(division), floor.round.settings

    def told(moves: Moves) -> list[Json]:
        return [{"player": names.player(move.entrant_id)} | _way(move) for move in moves.moves]

    return {
        "left": floor.left,
        "entered": floor.entries,
        "average_stack": floor.average_stack,
        "rebuys_until": 60 * settings.rebuy_minutes if floor.rebuys_open else None,
        "moves": told(floor.due),
        "closing": floor.due.broken,
        "moved": told(floor.last_made),
    }


def for_parents(event: Tournament, division: Division, now: datetime) -> Json | None:
    floor = _under_way(event, division, now)
    return floor and {
        "left": floor.left,
        "out": sorted(floor.round.out),
        "moves": [{"player": move.entrant_id} | _way(move) for move in floor.due.moves],
    }


def for_a_table(event: Tournament, number: int, now: datetime) -> list[Json]:
    """The moves from and to it that are due or, if none is, those that were last made."""
    return [
        {
            "number": division.by_id[move.entrant_id].number,
            "label": division.by_id[move.entrant_id].label,
            "closes": move.source in (floor.due or floor.last_made).broken,
            "made": not floor.due,
        }
        | _way(move)
        for division in event.divisions
        if division.settings.results_by != "desk" and (floor := _under_way(event, division, now))
        for move in (floor.due or floor.last_made).moves
        if number in (move.source, move.target)
    ]


def gives_away_the_title(division: Division) -> bool:
    """Whether its seating does: the last one with a seat has won."""
    format_ = format_of(division)
    return format_.keeps_stacks and format_.title_played()


def _under_way(event: Tournament, division: Division, now: datetime) -> Floor | None:
    return None if gives_away_the_title(division) else floor_of(event, division, now)


def _way(move: Move) -> Json:
    return {"from": move.source, "to": move.target}
