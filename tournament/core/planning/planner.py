"""Proposes a format for a number of players and the time they have, and says what to expect."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from tournament.core.formats.answers import ExpectedRound
from tournament.core.game.simulation import Length, Odds, sample
from tournament.core.model import HEAT, KNOCKOUT
from tournament.core.model.settings import MAX_PLAYERS, Value, parse_settings
from tournament.core.planning.search import (
    CHANGEOVER_MINUTES,
    CLASS_SIZE,
    PRIZE_MINUTES,
    SHORT_ROUND,
    STEEP_CUT,
    Format,
    FormatSearch,
    largest_table,
)
from tournament.core.words import counted, listed, whole_number

MAX_MINUTES = 7 * 24 * 60
_PLANNED_KEYS = ("heats", "qualifiers", "table_size", "advance", "minutes", "final_minutes")
_ROUND_NOUNS = {HEAT: "heat", KNOCKOUT: "knock-out round"}


class Slot(NamedTuple):
    """A round, or the prizes. Changeovers are the gaps between slots."""

    name: str
    start: int
    minutes: int
    players: int
    tables: int


@dataclass(frozen=True)
class Plan:
    settings: Mapping[str, Value]
    rounds: int
    total_minutes: int
    tables: int
    """In the first round."""
    tokens: int
    dreidels: int
    timetable: tuple[Slot, ...]
    odds: Odds | None
    """At the first round's largest table. None for longest spin, or a game too long to sample."""
    length: Length | None
    """Of a game there with no bell. Given for a single game, or when the clock counts up."""
    summary: str
    notes: tuple[str, ...]

    @property
    def kit(self) -> str:
        things = ((self.tables, "table"), (self.dreidels, "dreidel"), (self.tokens, "token"))
        return f"Bring {listed(counted(*thing) for thing in things if thing[0])}, and a few spares."


def plan(players: int, minutes: int, chosen: Mapping[str, Value]) -> Plan:
    """The best format that keeps the `chosen` settings. `players` counts people, not teams."""
    players = whole_number(players, "The number of players", 2, MAX_PLAYERS, field="players")
    minutes = whole_number(minutes, "The time in minutes", 1, MAX_MINUTES, field="time")
    search = FormatSearch(players, minutes, parse_settings(chosen))
    best = search.best()

    settings, first = best.settings, best.rounds[0]
    bell = settings.final_minutes if first.stage.final else settings.minutes
    odds, length, tokens = None, None, 0
    if not settings.timed_spins:
        odds = sample(settings, largest_table(first), minutes=bell)
        length = search.length(largest_table(first)) if first.stage.final or not bell else None
        tokens = search.entrants * (settings.purse + (settings.second_chance == "stake"))
    return Plan(
        settings={key: getattr(settings, key) for key in _PLANNED_KEYS},
        rounds=len(best.rounds),
        total_minutes=best.total_minutes,
        tables=first.tables,
        tokens=tokens,
        dreidels=first.tables,
        timetable=tuple(_timetable(best.rounds)),
        odds=odds,
        length=length,
        summary=_summary(best, bell),
        notes=(*_game_notes(odds, length, bell), *_format_notes(search, best)),
    )


def _timetable(rounds: tuple[ExpectedRound, ...]) -> Iterator[Slot]:
    start = 0
    for round_ in rounds:
        yield Slot(round_.name, start, round_.minutes, round_.players, round_.tables)
        start += round_.minutes + CHANGEOVER_MINUTES
    yield Slot("Prizes", start - CHANGEOVER_MINUTES, PRIZE_MINUTES, 0, 0)


def _summary(best: Format, bell: int) -> str:
    first, total = best.rounds[0], counted(best.total_minutes, "minute")
    if first.stage.final:
        clock = f"of {counted(bell, 'minute')}" if bell else "with no clock"
        return f"One table, one game {clock}: {total} in all."
    stages = [
        f"a final of {best.rounds[-1].players}"
        if stage.final
        else counted(len(list(rounds)), _ROUND_NOUNS[stage])
        for stage, rounds in groupby(best.rounds, key=lambda round_: round_.stage)
    ]
    return f"{listed(stages)}, on {counted(first.tables, 'table')}: {total} in all."


def _game_notes(odds: Odds | None, length: Length | None, bell: int) -> Iterator[str]:
    if length:
        yield (
            f"With no bell, a game usually takes {_duration(length.usual)}; "
            f"one in twenty takes more than {_duration(length.worst)}."
        )
    if odds is None:
        return
    seats = len(odds.win_share)
    if bell:
        yield f"At a table of {seats}, on average {odds.mean_out:.1f} are out before the bell."
    if odds.tie_share >= 0.005:
        yield f"About {odds.tie_share:.0%} of games end in a tie for first."
    # With few games, luck alone would make one seat look favoured.
    if odds.games >= 500 and max(odds.win_share) > 2 * min(odds.win_share):
        yield (
            f"Seats matter under these rules: the best wins {max(odds.win_share):.0%} of games "
            f"and the worst {min(odds.win_share):.0%}."
        )


def _format_notes(search: FormatSearch, best: Format) -> Iterator[str]:
    settings, rounds = best
    if settings.team_size > 1:
        spare = search.players % settings.team_size
        over = f", with {counted(spare, 'player')} left over" if spare else ""
        yield f"That makes {search.entrants:,} teams of {settings.team_size}{over}."
    if settings.heats and settings.heats_by == "class":
        yield f"This assumes classes of about {CLASS_SIZE}, all playing at the same time."
    if settings.second_chance == "loan" and not settings.timed_spins:
        yield "The odds assume that nobody makes a loan."
    for before, after in pairwise(rounds):
        if before.players > 2 * STEEP_CUT * after.players:
            yield f"The cut is steep: only {after.players:,} of {before.players:,} go on."
    if not rounds[-1].stage.final:
        yield "There is no final: the heats decide the title."
    if "minutes" not in search.chosen and 0 < settings.minutes < SHORT_ROUND:
        yield "Time is tight, so play is short. More time would give everyone more spins."
    if (spare_minutes := search.time - best.total_minutes) >= 10:
        yield f"That leaves {_duration(spare_minutes)} to spare."


def _duration(minutes: int) -> str:
    return counted(minutes, "minute") if minutes < 120 else f"{round(minutes / 60):,} hours"
