"""One tournament as frozen values. Everything shown is a pure function of these."""

from tournament.core.model.division import Division, Pair
from tournament.core.model.entrants import CROWN, Entrant, Link, Member, by_class
from tournament.core.model.rounds import (
    FINAL,
    HEAT,
    KNOCKOUT,
    LAST_STANDING,
    OPEN,
    Happening,
    Round,
    Seat,
    Stage,
    Table,
    Tiebreak,
)
from tournament.core.model.tournament import Payment, TableInRound, Tournament

__all__ = [
    "CROWN",
    "FINAL",
    "HEAT",
    "KNOCKOUT",
    "LAST_STANDING",
    "OPEN",
    "Division",
    "Entrant",
    "Happening",
    "Link",
    "Member",
    "Pair",
    "Payment",
    "Round",
    "Seat",
    "Stage",
    "Table",
    "TableInRound",
    "Tiebreak",
    "Tournament",
    "by_class",
]
