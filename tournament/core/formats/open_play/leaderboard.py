"""The order that open play's games give, and who goes on from it to a final."""

from collections.abc import Container, Mapping
from functools import cached_property
from operator import attrgetter

from tournament.core.formats import ranking
from tournament.core.formats.answers import Cut, Edge, Measure, Stake, Tie
from tournament.core.formats.ranking import Group, Tally
from tournament.core.formats.rounds.cuts import take
from tournament.core.model import OPEN, Division, Round

MEASURES: dict[str, tuple[Measure, ...]] = {
    "total": ("total", "wins", "best"),
    "best": ("best", "total", "wins"),
    "wins": ("wins", "total", "best"),
}
"""By `rank_by`, in their order of importance."""
_EDGES: dict[Measure, Edge] = {"total": "better-total", "best": "better-game", "wins": "more-wins"}


class Leaderboard:
    def __init__(self, division: Division) -> None:
        self.division = division
        self.measures = MEASURES[division.settings.rank_by]
        self.rounds = [round_ for round_ in division.rounds if round_.stage is OPEN]

    @cached_property
    def tallies(self) -> dict[int, Tally]:
        return ranking.tallies(self.division, self.rounds)

    def ranked(self, tallies: Mapping[int, Tally]) -> list[Group]:
        """Whoever was only ever absent has no place."""
        measured = attrgetter(*self.measures)
        return ranking.ranked({i: measured(tally) for i, tally in tallies.items() if tally.played})

    @cached_property
    def order(self) -> list[Group]:
        return [part for group in self.ranked(self.tallies) for part in self._settled(group)]

    def among(self, wanted: Container[int]) -> list[Group]:
        groups = ranking.among(self.order, wanted)
        return [part for group in groups for part in self._settled(group)]

    def tie(self, group: Group, stake: Stake) -> Tie:
        return Tie(self._last_round_of(group).id, group, stake)

    def cut(self, here: Container[int]) -> Cut:
        if not self.order:
            return Cut()
        places = self.division.settings.qualifiers
        cut = take(self.order, places, here, self.rounds[-1], Stake("places"))
        return cut._replace(ties=tuple(self.tie(tie.entrants, tie.stake) for tie in cut.ties))

    def edge(self, ahead: int, behind: int) -> Edge | None:
        mine, theirs = (self.tallies.get(i, Tally()) for i in (ahead, behind))
        apart = [m for m in self.measures if getattr(mine, m) != getattr(theirs, m)]
        if not apart:
            return "spin-off"
        return None if apart[0] == self.measures[0] else _EDGES[apart[0]]

    def _settled(self, group: Group) -> list[Group]:
        tied = frozenset(group)
        if not any(tiebreak.tied == tied for tiebreak in self.division.tiebreaks):
            return [group]
        first, *rest = ranking.settled([group], self.division, self._last_round_of(group))
        # Those not named are still level, and may have spun off since.
        return [first, *(part for left in rest for part in self._settled(left))]

    def _last_round_of(self, group: Group) -> Round:
        """A spin-off belongs to it, and so holds until one of those players plays again."""
        latest = max(self._last_played[entrant_id] for entrant_id in group)
        return self.division.rounds[latest - 1]

    @cached_property
    def _last_played(self) -> dict[int, int]:
        return {
            seat.entrant_id: round_.number
            for round_ in self.rounds
            for table in round_.tables
            for seat in table.seats
            if seat.score is not None and not seat.absent
        }
