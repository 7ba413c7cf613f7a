"""Open play, as the rest of the program sees it."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice

from tournament.core import seating
from tournament.core.formats import ranking
from tournament.core.formats.answers import (
    Cut,
    Draw,
    Edge,
    Measure,
    Stake,
    Status,
    Step,
    Tie,
    Upset,
    edge_at_a_table,
)
from tournament.core.formats.base import Format
from tournament.core.formats.draws import request_for
from tournament.core.formats.open_play import queue
from tournament.core.formats.open_play.leaderboard import Leaderboard
from tournament.core.formats.ranking import Group, Tally
from tournament.core.formats.rounds.corrections import upset_by
from tournament.core.model import FINAL, OPEN, Division, Entrant, Round, Table
from tournament.core.model.progress import awaited
from tournament.core.model.settings import Settings
from tournament.core.phrases import phrase

_REMEMBERED = 12
"""How many of its players' earlier rounds a draw looks at, to mix them and share the first spin."""


class OpenPlay(Format):
    key = "open"
    title = phrase("Open play")
    stages = (OPEN, FINAL)
    own_settings = ("rank_by", "after_game", "qualifiers")
    defaults = {"heats": 0, "qualifiers": 0}
    open_ended = True

    @cached_property
    def _board(self) -> Leaderboard:
        return Leaderboard(self.division)

    @cached_property
    def _final(self) -> Round | None:
        latest = self.division.latest
        return latest if latest and latest.stage.final else None

    def next_step(self) -> Step:
        division = self.division
        if division.finished or self._final:
            return self.closing_step()
        players = queue.next_up(division)
        if players and queue.worth_seating_now(division):
            return Step("seat", OPEN, len(division.rounds) + 1, waiting=len(players))
        if awaited(division):
            return Step("results")
        if division.teams_unfit:
            return Step("check-in", obstacle="teams-unfit")
        return Step("check-in", obstacle="short-queue" if division.rounds else "too-few")

    def closing_step(self) -> Step:
        if self.division.finished:
            return Step("done")
        if awaited(self.division):
            return Step("results")
        if self._final and self._final.deserted:
            return Step("check-in", obstacle="deserted")
        order = self.order()
        if not order:
            here = self.division.ready_to_play
            return self.next_step()._replace(champion=here[0].id if len(here) == 1 else None)
        if not self._final and self.has_a_final(self.settings):
            return self._final_step()
        if len(order[0]) == 1:
            return Step("finish", champion=order[0][0])
        return Step("tie", cut=Cut(ties=(self._tie(order[0], Stake("title")),)))

    def _final_step(self) -> Step:
        cut = self.cut(self.division.ready_ids)
        if cut.ties:
            return Step("tie", cut=cut)
        if len(cut.going_on) < 2:
            return Step("check-in", cut=self.cut(self.division.by_id), obstacle="finalists-away")
        return Step("seat", FINAL, cut=cut, after_cut=True)

    def title_played(self) -> bool:
        final = self._final
        return self.division.finished or bool(final and not final.unplayed)

    # Seating

    def queue(self) -> list[Entrant]:
        return queue.waiting(self.division)

    def draws(self, *, ahead: bool) -> list[Draw]:
        players = queue.next_up(self.division)
        return [self.draw_of(players)] if players else []

    def draws_ahead(self) -> list[Draw]:
        return []

    def closing_draws(self) -> list[Draw]:
        step = self.closing_step()
        if step.stage is not FINAL:
            return []
        players = tuple(self.division.by_id[i] for i in sorted(step.cut.going_on))
        return [Draw(len(self.division.rounds) + 1, FINAL, {None: players})]

    def draw_of(self, players: Sequence[Entrant]) -> Draw:
        return Draw(len(self.division.rounds) + 1, OPEN, {None: tuple(players)})

    def arrange(
        self,
        round_: Round,
        players: Sequence[Entrant],
        numbers: Sequence[int],
        plan: tuple[seating.Tables, ...],
    ) -> seating.Draw:
        playing = {player.id for player in players}
        theirs = (r for r in reversed(self.division.rounds) if not playing.isdisjoint(r.seats))
        recent = replace(self.division, rounds=tuple(islice(theirs, _REMEMBERED))[::-1])
        return seating.draw(request_for(recent, round_, players, numbers))

    def entitled(self, round_: Round) -> set[int]:
        if round_.stage.final:
            return set(self.cut(self.division.ready_ids).going_on) - round_.seats.keys()
        return {entrant.id for entrant in self.queue()} - round_.seats.keys()

    def tables_open_to(self, round_: Round, entrant: Entrant) -> list[Table]:
        """Whoever arrives during a game is not late, but next."""
        return super().tables_open_to(round_, entrant) if round_.stage.final else []

    def first_tables(self) -> dict[str | None, int]:
        """Where players leave, they never all sit down at once."""
        if self.settings.after_game == "stay" or not self.division.rounds:
            return super().first_tables()
        return {None: max(len(round_.tables) for round_ in self.division.rounds)}

    # Ranking

    @property
    def ranked_by(self) -> Measure:
        return self._board.measures[0]

    def ranked(self, tallies: Mapping[int, Tally]) -> list[Group]:
        return self._board.ranked(tallies)

    def tallies(self) -> dict[int, Tally]:
        return self._board.tallies

    def order(self) -> list[Group]:
        final = self._final
        if final is None:
            return self._board.order
        if final.missing:
            finalists = self._board.among(final.seats)
        else:
            finalists = ranking.table_ranking(self.division, final, final.tables[0])
        return finalists + self._board.among(self.division.by_id.keys() - final.seats.keys())

    def cut(self, here: Container[int]) -> Cut:
        return self._board.cut(here) if self.has_a_final(self.settings) else Cut()

    def statuses(self) -> Mapping[int, Status]:
        final = self._final
        if self.division.finished:
            return {}
        if final and final.missing:
            return dict.fromkeys(final.seats, "through")
        cut = self.closing_step().cut if final else self.cut(self.division.by_id)
        status: dict[int, Status] = {i: "tied" for tie in cut.ties for i in tie.entrants}
        return status | dict.fromkeys(cut.through, "through")

    def edge(self, ahead: int, behind: int, tallies: Mapping[int, Tally]) -> Edge | None:
        seats = self._final.seats if self._final else {}
        if ahead not in seats:
            return self._board.edge(ahead, behind)
        mine, theirs = seats[ahead], seats.get(behind)
        if theirs is None or mine.score is None or mine.score != theirs.score or theirs.absent:
            return None
        return edge_at_a_table(mine, theirs)

    def open_ties(self) -> list[Tie]:
        level = (self._tie(group, Stake("standings")) for group in self.order() if len(group) > 1)
        return [*self.closing_step().cut.ties, *level]

    def _tie(self, group: Group, stake: Stake) -> Tie:
        final = self._final
        if final and final.has_results and group[0] in final.seats:
            return Tie(final.id, group, stake)
        return self._board.tie(group, stake)

    def upset(self, before: Division, corrected: Round) -> Upset | None:
        if self._final is None or corrected.stage.final:
            return None
        return upset_by(self.division, self._final, Leaderboard(before).cut, self._board.cut)

    # Settings

    def fixed_settings(self) -> dict[str, Round]:
        closed = dict.fromkeys(("rank_by", "qualifiers"), self._final) if self._final else {}
        return super().fixed_settings() | closed

    @classmethod
    def objections(cls, settings: Settings) -> dict[str, str]:
        if settings.qualifiers <= settings.table_size:
            return {}
        return {
            "qualifiers": f"Open play ends with one final table, and {settings.qualifiers} "
            f"qualifiers do not fit its {settings.table_size} seats. Lower qualifiers, or raise "
            "table_size."
        }

    @classmethod
    def has_a_final(cls, settings: Settings) -> bool:
        return settings.qualifiers > 1
