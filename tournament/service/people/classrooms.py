"""Starting a class's heat."""

from collections.abc import Sequence

from tournament.core.model import Entrant
from tournament.service.people import players
from tournament.service.play import rounds
from tournament.service.unit_of_work import Done, UnitOfWork, use_case


@use_case
def check_in_and_seat(work: UnitOfWork, division_id: int, pupils: Sequence[Entrant]) -> Done:
    players.set_present(work, pupils, True)
    return rounds.seat(work, division_id)
