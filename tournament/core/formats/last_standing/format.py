"""Last one standing, as the rest of the program sees it."""

from collections.abc import Mapping

from tournament.core.formats import ranking
from tournament.core.formats.answers import (
    Cut,
    Draw,
    Edge,
    ExpectedRound,
    Stake,
    Step,
    Tie,
    edge_at_a_table,
)
from tournament.core.formats.base import Format
from tournament.core.formats.last_standing import moves
from tournament.core.formats.ranking import Group, Tally
from tournament.core.model import LAST_STANDING, Entrant, Round, Table
from tournament.core.model.settings import Settings
from tournament.core.phrases import phrase


class LastStanding(Format):
    key = "last-standing"
    title = phrase("Last one standing")
    stages = (LAST_STANDING,)
    own_settings = ("rebuys", "rebuy_minutes")
    defaults = {"ante_doubles": 5, "tokens": 18, "minutes": 0, "heats": 0, "qualifiers": 0}
    keeps_stacks = True

    def next_step(self) -> Step:
        division, round_ = self.division, self.division.latest
        if division.finished:
            return Step("done")
        if round_ is None:
            return self._first_step()
        if len(round_.seats) > 1 and round_.missing:
            due = moves.due(round_).moves
            return Step("seat", LAST_STANDING, moves=len(due)) if due else Step("results")
        if not (order := self.order()):  # It is being drawn.
            return Step("results")
        if len(order[0]) == 1:
            return Step("finish", champion=order[0][0])
        return Step("tie", cut=Cut(ties=(Tie(round_.id, order[0], Stake("title")),)))

    def _first_step(self) -> Step:
        here = self.division.ready_to_play
        if len(here) > 1:
            return Step("seat", LAST_STANDING)
        if self.division.teams_unfit:
            return Step("check-in", obstacle="teams-unfit")
        return Step("check-in", champion=here[0].id if here else None)

    def title_played(self) -> bool:
        return self.next_step().action in ("finish", "tie", "done")

    # Seating

    def draws(self, *, ahead: bool) -> list[Draw]:
        here = self.division.ready_to_play
        if self.division.rounds or len(here) < 2:
            return []
        return [Draw(1, LAST_STANDING, {None: here})]

    def entitled(self, round_: Round) -> set[int]:
        return super().entitled(round_) - round_.drawn

    def tables_open_to(self, round_: Round, entrant: Entrant) -> list[Table]:
        """None: latecomers are seated by the moves, for as long as the clock allows."""
        return []

    # Ranking

    def tallies(self) -> dict[int, Tally]:
        """Whoever is in the game has played, whether or not their stack is ever counted."""
        begun = [round_ for round_ in self.division.rounds if round_.has_results]
        played = {i: Tally(played=True) for round_ in begun for i in round_.drawn}
        return played | ranking.tallies(self.division, begun)

    def order(self) -> list[Group]:
        round_ = self.division.latest
        if round_ is None or not round_.tables:
            return []
        out = ranking.ranked({i: (how.step,) for i, how in round_.out.items()})
        return [*self._still_in(round_), *out]

    def _still_in(self, round_: Round) -> list[Group]:
        """They are level until every table has been counted."""
        if round_.missing:
            return [tuple(round_.seats)]
        measures = {i: ranking.seat_measures(seat) for i, seat in round_.seats.items()}
        return ranking.settled(ranking.ranked(measures), self.division, round_)

    def edge(self, ahead: int, behind: int, tallies: Mapping[int, Tally]) -> Edge | None:
        seats = self.division.rounds[0].seats if self.division.rounds else {}
        mine, theirs = seats.get(ahead), seats.get(behind)
        if not (mine and theirs) or mine.score != theirs.score or theirs.absent:
            return None
        return edge_at_a_table(mine, theirs)

    def open_ties(self) -> list[Tie]:
        round_ = self.division.latest
        if round_ is None or round_.missing:
            return []
        level = (group for group in self._still_in(round_) if len(group) > 1)
        return [*super().open_ties(), *(Tie(round_.id, g, Stake("standings")) for g in level)]

    # The evening

    def planned_rounds(self) -> list[ExpectedRound]:
        return self._round_of(self.division.seats_for(self.division.entrants))

    def rounds_to_come(self) -> list[ExpectedRound]:
        division = self.division
        if division.rounds or division.finished:
            return []
        here = len(division.ready_to_play)
        return self._round_of(here) if here > 1 else self.planned_rounds()

    def _round_of(self, players: int) -> list[ExpectedRound]:
        if players < 2:
            return []
        tables = self.tables_for(players)
        return [ExpectedRound(LAST_STANDING, players, tables, self.settings.minutes)]

    @classmethod
    def objections(cls, settings: Settings) -> dict[str, str]:
        found = {}
        if settings.scoring != "tokens":
            found["scoring"] = (
                "Nobody runs out of tokens in a longest-spin contest, so nobody would go out. "
                "Set scoring to tokens, or choose another format."
            )
        if not settings.ante_doubles:
            found["ante_doubles"] = (
                "With a fixed ante, last one standing takes many hours. "
                "Set ante_doubles to the minutes between doublings, such as 5."
            )
        if settings.laps:
            found["laps"] = (
                "Last one standing goes on until one player is left, so it has no limit of laps. "
                "Set laps to 0, and set minutes if it must end on time."
            )
        return found
