"""Proposes a format for a number of players and the time they have, and says what to expect."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from tournament.core.formats.answers import ExpectedRound
from tournament.core.formats.typing_time import slow_to_type
from tournament.core.game.simulation import Length, Odds, sample
from tournament.core.model.settings import MAX_PLAYERS, RULE_KEYS, Settings, Value, parse_settings
from tournament.core.planning.changeovers import CHANGEOVER_MINUTES, PRIZE_MINUTES, typing_waits
from tournament.core.planning.notes import (
    EarlyExits,
    Note,
    PhonesWouldSave,
    SeatAhead,
    SpareTime,
    SteepCut,
    Teams,
    Ties,
    UnevenSeats,
)
from tournament.core.planning.search import (
    SHORT_ROUND,
    STEEP_CUT,
    Format,
    FormatSearch,
    largest_table,
)
from tournament.core.scoring import scoring_of
from tournament.core.words import whole_number

MAX_MINUTES = 7 * 24 * 60
_PLANNED_KEYS = ("heats", "qualifiers", "table_size", "advance", "minutes", "final_minutes")
_KEPT_KEYS = (
    *RULE_KEYS,
    "heats_by",
    "champion_bye",
    "scoring",
    "wildcards",
    "class_wildcards",
    "results_by",
)


class Slot(NamedTuple):
    """A round, or the prizes. Changeovers are the gaps between slots."""

    round: ExpectedRound | None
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
    bell: int
    """The minutes on the first round's clock; 0 when it counts up."""
    notes: tuple[Note, ...]


def kept_by_a_plan(settings: Settings) -> dict[str, Value]:
    """What planning a division anew leaves as it is."""
    return {key: getattr(settings, key) for key in _KEPT_KEYS}


def plan(players: int, minutes: int, chosen: Mapping[str, Value]) -> Plan:
    """The best format that keeps the `chosen` settings. `players` counts people, not teams."""
    players = whole_number(players, "The number of players", 2, MAX_PLAYERS, field="players")
    minutes = whole_number(minutes, "The time in minutes", 1, MAX_MINUTES, field="time")
    search = FormatSearch(players, minutes, parse_settings(chosen))
    best = search.best()

    settings, first = best.settings, best.rounds[0]
    bell = settings.final_minutes if first.stage.final else settings.minutes
    odds, length, tokens = None, None, 0
    if search.has_pot:
        odds = sample(settings, largest_table(first), minutes=bell)
        length = search.length(largest_table(first)) if first.stage.final or not bell else None
        tokens = search.entrants * (
            scoring_of(settings).purse + (settings.second_chance == "stake")
        )
    return Plan(
        settings={key: getattr(settings, key) for key in _PLANNED_KEYS},
        rounds=len(best.rounds),
        total_minutes=best.total_minutes,
        tables=first.tables,
        tokens=tokens,
        dreidels=first.tables,
        timetable=tuple(_timetable(best)),
        odds=odds,
        length=length,
        bell=bell,
        notes=(
            *_typing_notes(best),
            *_game_notes(odds, length, bell),
            *_format_notes(search, best),
        ),
    )


def _timetable(best: Format) -> Iterator[Slot]:
    start = 0
    for round_, wait in zip(best.rounds, typing_waits(best.rounds, best.settings), strict=True):
        yield Slot(round_, start, round_.minutes, round_.players, round_.tables)
        start += round_.minutes + wait + CHANGEOVER_MINUTES
    yield Slot(None, start - CHANGEOVER_MINUTES, PRIZE_MINUTES, 0, 0)


def _typing_notes(best: Format) -> Iterator[Note]:
    settings, rounds = best
    if settings.results_by == "desk" and best.waiting_minutes:
        yield PhonesWouldSave(best.waiting_minutes)
    if settings.heats > 1 and slow_to_type(rounds[0].tables, settings):
        yield SeatAhead(rounds[0].tables)


def _game_notes(odds: Odds | None, length: Length | None, bell: int) -> Iterator[Note]:
    if length:
        yield length
    if odds is None:
        return
    if bell:
        yield EarlyExits(len(odds.win_share), odds.mean_out)
    if odds.tie_share >= 0.005:
        yield Ties(odds.tie_share)
    # With few games, luck alone would make one seat look favoured.
    if odds.games >= 500 and max(odds.win_share) > 2 * min(odds.win_share):
        yield UnevenSeats(max(odds.win_share), min(odds.win_share))


def _format_notes(search: FormatSearch, best: Format) -> Iterator[Note]:
    settings, rounds = best
    if settings.team_size > 1:
        yield Teams(search.entrants, settings.team_size, search.players % settings.team_size)
    if settings.heats and settings.heats_by == "class":
        yield "classes-assumed"
    if settings.second_chance == "loan" and search.has_pot:
        yield "no-loans-assumed"
    for before, after in pairwise(rounds):
        if before.players > 2 * STEEP_CUT * after.players:
            yield SteepCut(before.players, after.players)
    if not rounds[-1].stage.final:
        yield "no-final"
    if "minutes" not in search.chosen and 0 < settings.minutes < SHORT_ROUND:
        yield "short-play"
    if (spare_minutes := search.time - best.total_minutes) >= 10:
        yield SpareTime(spare_minutes)
