"""Seating for an evening that is run from paper."""

from tournament.core.formats import format_of
from tournament.service.play import rounds
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done


def seat_every_heat(file: TournamentFile, division_id: int) -> Done:
    """Each draw is a step of its own, which undo takes back alone."""
    done = rounds.seat(file, division_id, ahead=True)
    while format_of(file.event().division(division_id)).draws_ahead():
        done = rounds.seat(file, division_id, ahead=True)
    return done
