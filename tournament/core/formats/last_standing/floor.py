"""The game as it stands, for the desk, the hall and the phones."""

import math
from collections import Counter
from collections.abc import Mapping
from datetime import datetime
from typing import Literal, NamedTuple

from tournament.core.formats import format_of, table_numbers
from tournament.core.formats.last_standing import moves
from tournament.core.formats.last_standing.moves import Moves
from tournament.core.model import Division, Entrant, Round, Tournament

Bar = Literal["still-in", "none-allowed", "used-up", "closed"]
"""Why a player cannot rebuy."""


class Ante(NamedTuple):
    now: int
    next: int
    seconds_to_next: int


class Floor(NamedTuple):
    round: Round
    left: int
    """Players who are still in."""
    entries: int
    """Everyone who has had a seat."""
    rebuys: Mapping[int, int]
    """By entrant id, for those who have had any."""
    ante: Ante
    entry_seconds: int
    """How much longer rebuys and latecomers are taken. 0 once they are not."""
    latecomers: tuple[Entrant, ...]
    """Checked in and never seated, whether or not it is too late."""
    due: Moves
    last_made: Moves

    @property
    def tokens(self) -> int:
        return tokens_given(self.round)

    @property
    def average_stack(self) -> int:
        return round(self.tokens / max(self.left, 1))

    @property
    def rebuys_open(self) -> bool:
        return bool(self.entry_seconds and self.round.settings.rebuys)

    def rebuy_bar(self, entrant_id: int) -> Bar | None:
        allowed = self.round.settings.rebuys
        if not allowed:
            return "none-allowed"
        if entrant_id not in self.round.out:
            return "still-in"
        if self.rebuys.get(entrant_id, 0) >= allowed:
            return "used-up"
        return None if self.entry_seconds else "closed"


def floor_of(event: Tournament, division: Division, now: datetime) -> Floor | None:
    """None in any other format, and until the tables are seated."""
    round_ = game_of(division)
    if round_ is None:
        return None
    seconds = 0 if division.finished else entry_seconds(round_, now)
    waiting = format_of(division).entitled(round_)
    late = tuple(entrant for entrant in division.entrants if entrant.id in waiting)
    entering = [entrant.id for entrant in late] if seconds else []
    return Floor(
        round=round_,
        left=len(round_.seats),
        entries=len(round_.drawn),
        rebuys=rebuys_in(division),
        ante=_ante(round_, now),
        entry_seconds=seconds,
        latecomers=late,
        due=moves.due(round_, entering, table_numbers.spare_numbers(event)),
        last_made=moves.last_made(round_),
    )


def game_of(division: Division) -> Round | None:
    round_ = division.latest
    return round_ if round_ and round_.stage.keeps_stacks else None


def rebuys_in(division: Division) -> Counter[int]:
    """By entrant id. Other formats have none."""
    happenings = (one for round_ in division.rounds for one in round_.happenings)
    return Counter(one.entrant_id for one in happenings if one.kind == "rebuy")


def tokens_given(round_: Round) -> int:
    rebuys = sum(one.kind == "rebuy" for one in round_.happenings)
    return round_.settings.purse * (len(round_.drawn) + rebuys)


def entry_seconds(round_: Round, now: datetime) -> int:
    """Entry also closes at the bell, and once a table is counted or scored live."""
    if round_.clock.state(now) == "over" or not all(table.open for table in round_.tables):
        return 0
    return max(math.ceil(60 * round_.settings.rebuy_minutes - round_.clock.elapsed(now)), 0)


def _ante(round_: Round, now: datetime) -> Ante:
    settings, played = round_.settings, round_.clock.elapsed(now)
    level = 60 * settings.ante_doubles
    return Ante(
        now=settings.ante * settings.stakes_factor(played),
        next=settings.ante * settings.stakes_factor(played + level),
        seconds_to_next=math.ceil(level - played % level),
    )
