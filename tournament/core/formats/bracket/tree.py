"""The whole bracket, worked out from its field and the results so far."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from tournament.core.formats import ranking
from tournament.core.formats.answers import Stake, Tie
from tournament.core.formats.bracket import shape
from tournament.core.model import Division, Round, Table


class Slot(NamedTuple):
    """A line of the bracket."""

    entrant_id: int | None = None
    awaited: bool = False
    """Whether a result has yet to fill it. Otherwise an empty line stays empty."""


class Match(NamedTuple):
    sides: tuple[Slot, Slot]
    winner: Slot
    round: Round | None = None
    table: Table | None = None
    tie: Tie | None = None

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(side.entrant_id for side in self.sides if side.entrant_id)


class Tree:
    """`field` is best first. Only `rounds` count, so that it can be seen as it once stood."""

    def __init__(self, division: Division, field: Sequence[int], rounds: Sequence[Round]) -> None:
        self.division, self.field = division, tuple(field)
        self.depth = shape.depth(len(field))
        ranks = enumerate(shape.lines(len(field)))
        self._line_of = {field[rank]: line for line, rank in ranks if rank < len(field)}
        self.rounds = {self._meeting(*round_.tables[0].line_up): round_ for round_ in rounds}
        """By level, from 0. A level at which nobody was left an opponent has no round."""

    @cached_property
    def levels(self) -> list[list[Match]]:
        """Matches `2n` and `2n + 1` lead to match `n` of the next level."""
        levels: list[list[Match]] = []
        for level in range(self.depth):
            slots = self._slots(level, levels)
            sides = zip(slots[::2], slots[1::2], strict=True)
            levels.append([self._match(level, pair) for pair in sides])
        return levels

    @cached_property
    def reached(self) -> dict[int, int]:
        """Each player's furthest level. The champion's is `depth`."""
        reached = dict.fromkeys(self.field, 0)
        for level, matches in enumerate(self.levels):
            reached |= {i: level for match in matches for i in match.players}
        return reached | ({self.champion: self.depth} if self.champion else {})

    @property
    def champion(self) -> int | None:
        return self.levels[-1][0].winner.entrant_id if self.levels else None

    @cached_property
    def still_in(self) -> tuple[int, ...]:
        """Best first."""
        undecided = {i for match in self._matches() if match.winner.awaited for i in match.players}
        return tuple(i for i in self.field if i in undecided or i == self.champion)

    @property
    def ties(self) -> tuple[Tie, ...]:
        return tuple(match.tie for match in self._matches() if match.tie and match.winner.awaited)

    @cached_property
    def next_level(self) -> int | None:
        """The first with a match that is neither seated nor a bye."""
        later = range(max(self.rounds, default=-1) + 1, self.depth)
        return next((n for n in later if any(m.winner.awaited for m in self.levels[n])), None)

    @property
    def next_pairs(self) -> tuple[tuple[int, ...], ...]:
        matches = () if self.next_level is None else self.levels[self.next_level]
        return tuple(match.players for match in matches if len(match.players) == 2)

    def _matches(self) -> Iterator[Match]:
        """From the latest round on: nothing before it can change who is in."""
        for matches in self.levels[max(self.rounds, default=0) :]:
            yield from matches

    def _meeting(self, one: int, other: int) -> int:
        """The one level at which two players can meet."""
        return (self._line_of[one] ^ self._line_of[other]).bit_length() - 1

    def _slots(self, level: int, before: list[list[Match]]) -> list[Slot]:
        """A round that is seated stands, even if a result before it has been corrected since."""
        seated = next((round_ for n, round_ in self.rounds.items() if n >= level), None)
        if level and seated is None:
            return [match.winner for match in before[-1]]
        players = seated.field if level and seated else self.field
        on_line = {self._line_of[i] >> level: i for i in players}
        return [Slot(on_line.get(line)) for line in range(2 ** (self.depth - level))]

    def _match(self, level: int, sides: tuple[Slot, Slot]) -> Match:
        match = Match(sides, Slot(awaited=True), self.rounds.get(level))
        if any(side.awaited for side in sides):
            return match
        if len(match.players) < 2:
            return match._replace(winner=Slot(next(iter(match.players), None)))
        if match.round is None:
            return match
        round_, table = match.round, match.round.table_of[match.players[0]]
        match = match._replace(table=table)
        if not table.recorded:
            return match
        order = ranking.table_ranking(self.division, round_, table)
        top = next(iter(ranking.among(order, ranking.who_played(table))), ())
        if len(top) == 2:
            stake = Stake("title") if round_.stage.final else Stake("places", 1, table.number)
            match = match._replace(tie=Tie(round_.id, top, stake))
            if not round_.stage.final:  # Whoever has left gives up the spin-off.
                top = tuple(i for i in top if self.division.by_id[i].present)
        return match if len(top) == 2 else match._replace(winner=Slot(next(iter(top), None)))
