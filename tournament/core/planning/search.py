"""Finds the format that a sensible organiser would choose for a field and a length of time."""

import math
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.formats.answers import ExpectedRound
from tournament.core.formats.choosing import resolved
from tournament.core.formats.rounds.shape import rounds_ahead
from tournament.core.game.simulation import SAMPLE_SPINS, Length, game_length
from tournament.core.model import KNOCKOUT
from tournament.core.model.settings import Settings, Value
from tournament.core.planning.changeovers import CHANGEOVER_MINUTES, PRIZE_MINUTES, typing_waits
from tournament.core.scoring import scoring_of
from tournament.core.words import counted

ONE_TABLE_PLAYERS = 10
CLASS_SIZE = 25  # assumed when heats are by class
SHORTEST_ROUND = 5
SHORT_ROUND = 8
_GOOD_ROUND = 12
_LONGEST_ROUND = 15
_LONGEST_CLOCK = 240
STEEP_CUT = 8  # players for each place in the next round


class Candidate(NamedTuple):
    """Settings that the search has tried, and the rounds that they lead to."""

    settings: Settings
    rounds: tuple[ExpectedRound, ...]
    """Each with the minutes allowed for it, even where its clock counts up."""

    @property
    def total_minutes(self) -> int:
        return self.playing_minutes + self.waiting_minutes + _overhead(len(self.rounds))

    @property
    def playing_minutes(self) -> int:
        return sum(round_.minutes for round_ in self.rounds)

    @property
    def waiting_minutes(self) -> int:
        return sum(typing_waits(self.rounds, self.settings))


def largest_table(round_: ExpectedRound) -> int:
    return math.ceil(round_.players / round_.tables)


def entrants_among(players: int, settings: Settings) -> int:
    if players < 2 * settings.team_size:
        raise DreidelError(
            f"{players} players do not make two teams of {settings.team_size}. "
            "Choose smaller teams.",
            field="players",
        )
    return players // settings.team_size


class FormatSearch:
    """Tries a fixed list of formats, all of which keep the `chosen` settings."""

    def __init__(self, players: int, time: int, chosen: Mapping[str, Value]) -> None:
        self.players, self.time, self.chosen = players, time, dict(chosen)
        self.base = resolved(chosen)
        self.has_pot = scoring_of(self.base).has_pot
        self.entrants = entrants_among(players, self.base)
        self.classes = math.ceil(players / CLASS_SIZE) if self.base.heats_by == "class" else 1
        self.length = cache(self._length)

    def best(self) -> Candidate:
        one_table = self._one_table()
        candidates = [one_table] if one_table else list(self._candidates())
        fitting = [candidate for candidate in candidates if candidate.total_minutes <= self.time]
        if not fitting:
            raise self._no_fit(min(candidates, key=lambda candidate: candidate.total_minutes))
        return min(fitting, key=self._drawbacks)

    def seats_needed(self, candidate: Candidate) -> int:
        """How many sets of tokens to bring."""
        return self.entrants

    def _one_table(self) -> Candidate | None:
        """One game for a small group: to the last player if there is time, else to a bell."""
        if self.players > ONE_TABLE_PLAYERS:
            return None
        shape = {"heats": 0, "table_size": self.entrants} | self.chosen
        bare = self._bare(shape)
        if bare.settings.heats or len(bare.rounds) > 1 or not self._cap_fits(bare):
            return None
        room = self.time - PRIZE_MINUTES
        if not self.has_pot:
            bell = _round_length(room)
        elif self.length(self.entrants).worst <= room:
            bell = 0
        else:
            bell = _round_length(room, _LONGEST_CLOCK)
        return self._timed({"minutes": bell} | shape)

    def _candidates(self) -> Iterator[Candidate]:
        shapes = [(shape, self._bare(shape)) for shape in self._shapes()]
        if self.has_pot:
            self.base.check_cap(min(self._full_table(bare) for _, bare in shapes))
        for shape, bare in shapes:
            if self._cap_fits(bare):
                yield self._fitted(shape, bare.rounds)

    def _options(self, key: str, *usual: int) -> tuple[int, ...]:
        return (int(self.chosen[key]),) if key in self.chosen else usual

    def _shapes(self) -> Iterator[dict[str, Value]]:
        wants_heats = "qualifiers" in self.chosen or self.base.heats_by == "class"
        for heats, size, advance in product(
            self._options("heats", *range(wants_heats, 4)),
            self._options("table_size", *range(2, 11)),
            self._options("advance", 2, 1),
        ):
            cuts = self._cuts(size, advance) if heats else (size,)
            for qualifiers in self._options("qualifiers", *cuts):
                shape = {"heats": heats, "qualifiers": qualifiers, "advance": advance}
                yield self.chosen | shape | {"table_size": size}

    def _cuts(self, size: int, advance: int) -> Iterator[int]:
        """No cut at all, then the numbers that fill a final, or whole knock-out tables."""
        yield 0
        going_on = min(size, max(2, 2 * self.entrants // 3))
        while True:
            yield max(1, going_on // self.classes)
            going_on = max(going_on // min(advance, size - 1) * size, 2 * going_on)
            if going_on > self.entrants / 2:
                return

    def _full_table(self, candidate: Candidate) -> int:
        allowed = min(candidate.settings.table_size, self.entrants)
        return max(allowed, *map(largest_table, candidate.rounds))

    def _cap_fits(self, candidate: Candidate) -> bool:
        needed = self.base.smallest_cap(self._full_table(candidate))
        return not (self.has_pot and 0 < self.base.pot_cap < needed)

    def _fitted(self, shape: dict[str, Value], rounds: tuple[ExpectedRound, ...]) -> Candidate:
        """Shorter heats hide less of the typing, so time is set aside until it is enough."""
        set_aside = 0
        while True:
            candidate = self._timed(self._share_time(rounds, self.time - set_aside) | shape)
            if candidate.waiting_minutes <= set_aside:
                return candidate
            set_aside = candidate.waiting_minutes

    def _share_time(self, rounds: tuple[ExpectedRound, ...], time: int) -> dict[str, Value]:
        """Equal rounds, with what is left over going to the final."""
        if "minutes" in self.chosen:
            return {}
        room = time - _overhead(len(rounds))
        if not rounds[-1].stage.final:
            return {"minutes": _round_length(room // len(rounds))}
        earlier = len(rounds) - 1
        if "final_minutes" in self.chosen:
            return {"minutes": _round_length((room - self._allowed(rounds[-1])) // (earlier or 1))}
        each = _round_length(room // len(rounds))
        return {"minutes": each, "final_minutes": _round_length(room - each * earlier)}

    def _bare(self, values: Mapping[str, Value]) -> Candidate:
        """The format before any time is allowed for rounds that have no clock."""
        settings = resolved(values)
        return Candidate(settings, self._rounds(settings))

    def _rounds(self, settings: Settings) -> tuple[ExpectedRound, ...]:
        return rounds_ahead(settings, self.entrants, self.classes)

    def _timed(self, values: Mapping[str, Value]) -> Candidate:
        settings, rounds = self._bare(values)
        return Candidate(settings, tuple(r._replace(minutes=self._allowed(r)) for r in rounds))

    def _allowed(self, round_: ExpectedRound) -> int:
        """The clock's minutes or, with no clock, as long as the round is likely to need."""
        if round_.minutes:
            return round_.minutes
        seats = largest_table(round_)
        return self.length(seats).worst if self.has_pot else max(SHORTEST_ROUND, seats)

    def _length(self, seats: int) -> Length:
        # Many sizes of table share the budget that a single game has to itself.
        spins = SAMPLE_SPINS if seats == self.entrants else SAMPLE_SPINS // 10
        return game_length(self.base, seats, spins=spins)

    def _drawbacks(self, candidate: Candidate) -> float:
        """What an organiser would hold against a format. The weights are a matter of taste."""
        settings, rounds = candidate
        shortest = min(round_.minutes for round_ in rounds)
        fields = [round_.players for round_ in rounds] + [1]
        cuts = [before / after for before, after in pairwise(fields)]
        return (
            max(0, _GOOD_ROUND - shortest) / 2
            + max(0, SHORT_ROUND - shortest) * 2
            + {0: 5, 1: 3, 2: 1}.get(settings.heats, 0)
            + (not rounds[-1].stage.final) * 6
            + sum(max(0, math.log2(cut / STEEP_CUT)) * 2 for cut in cuts)
            + sum(round_.stage is KNOCKOUT for round_ in rounds) / 2
            + abs(settings.table_size - self.base.table_size) * 1.5
            + (settings.advance != self.base.advance)
        )

    def _no_fit(self, shortest: Candidate) -> DreidelError:
        rounds = len(shortest.rounds)
        playing, waiting = shortest.playing_minutes, shortest.waiting_minutes
        between = f", {CHANGEOVER_MINUTES} for each changeover" if rounds > 1 else ""
        typing = f", {waiting:,} for entering results" if waiting else ""
        remedy = " or change the settings" if self.chosen else ""
        if waiting and self.base.results_by == "desk":
            remedy = " or take results from phones"
        return DreidelError(
            f"No format for {self.players:,} players fits in {counted(self.time, 'minute')}. "
            f"The shortest takes {playing:,} for {counted(rounds, 'round')}{between}{typing} "
            f"and {PRIZE_MINUTES} for prizes. "
            f"Allow at least {counted(shortest.total_minutes, 'minute')}{remedy}.",
            field="time",
        )


def _overhead(rounds: int) -> int:
    return (rounds - 1) * CHANGEOVER_MINUTES + PRIZE_MINUTES


def _round_length(room: int, longest: int = _LONGEST_ROUND) -> int:
    return max(SHORTEST_ROUND, min(room, longest))
