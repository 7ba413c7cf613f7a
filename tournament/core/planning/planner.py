"""Proposes a format for a number of players and the time they have, and says what to expect."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from tournament.core.formats import format_named
from tournament.core.formats.answers import ExpectedRound
from tournament.core.formats.bracket.format import Bracket
from tournament.core.formats.choosing import applies, format_chosen, suited
from tournament.core.formats.typing_time import slow_to_type
from tournament.core.game.simulation import Length, Odds, game_length, sample
from tournament.core.model import LAST_STANDING, OPEN
from tournament.core.model.settings import (
    MAX_PLAYERS,
    RULE_KEYS,
    SETTINGS,
    Settings,
    Value,
    parse_settings,
)
from tournament.core.planning.bracket import BracketSearch
from tournament.core.planning.changeovers import CHANGEOVER_MINUTES, PRIZE_MINUTES, typing_waits
from tournament.core.planning.last_standing import Schedule, schedule
from tournament.core.planning.notes import (
    EarlyExits,
    GamesEach,
    LastAnte,
    Matches,
    Note,
    PhonesWouldSave,
    SeatAhead,
    SpareTime,
    SteepCut,
    Teams,
    Ties,
    UnevenSeats,
)
from tournament.core.planning.open_play import Pace, pace
from tournament.core.planning.search import (
    SHORT_ROUND,
    STEEP_CUT,
    Candidate,
    FormatSearch,
    entrants_among,
    largest_table,
)
from tournament.core.scoring import scoring_of
from tournament.core.seating.sizes import table_sizes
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
    "format",
    "best_of",
)
_WORTH_SAYING = 10  # minutes to spare
_SEARCHES = {Bracket.key: BracketSearch}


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
    time: int
    """The minutes that were allowed."""
    rounds: int
    total_minutes: int
    tables: int
    """The most in use at once."""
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
    pace: Pace | None = None
    """For open play, which has no rounds for everyone."""
    schedule: Schedule | None = None
    """For last one standing, which the rising ante brings to an end."""


def kept_by_a_plan(settings: Settings) -> dict[str, Value]:
    """What planning a division anew leaves as it is."""
    if format_named(settings.format).keeps_stacks:
        return _values(settings, (key for key in SETTINGS if key != "ante_doubles"))
    keys = SETTINGS if format_named(settings.format).open_ended else _KEPT_KEYS
    return _values(settings, keys)


def plan(players: int, minutes: int, chosen: Mapping[str, Value]) -> Plan:
    """The best format that keeps the `chosen` settings. `players` counts people, not teams."""
    players = whole_number(players, "The number of players", 2, MAX_PLAYERS, field="players")
    minutes = whole_number(minutes, "The time in minutes", 1, MAX_MINUTES, field="time")
    chosen = parse_settings(chosen)
    settings = suited({}, chosen)
    if format_chosen(chosen).open_ended:
        settings.check_cap(settings.table_size)
        return _open_plan(
            players, minutes, pace(entrants_among(players, settings), minutes, settings, chosen)
        )
    if format_named(settings.format).keeps_stacks:
        settings.check_cap(settings.table_size)
        entrants = entrants_among(players, settings)
        return _standing_plan(players, minutes, schedule(entrants, minutes, settings, chosen))
    return _plan_of_rounds(_SEARCHES.get(settings.format, FormatSearch)(players, minutes, chosen))


def _plan_of_rounds(search: FormatSearch) -> Plan:
    best = search.best()
    settings, first = best.settings, best.rounds[0]
    bell = settings.final_minutes if first.stage.final else settings.minutes
    tables = max(round_.tables for round_ in best.rounds)
    odds, length = None, None
    if search.has_pot and (settings.best_of == 1 or not first.stage.eliminates):
        odds = sample(settings, largest_table(first), minutes=bell)
        length = search.length(largest_table(first)) if first.stage.final or not bell else None
    return Plan(
        settings=_values(settings, _PLANNED_KEYS),
        time=search.time,
        rounds=len(best.rounds),
        total_minutes=best.total_minutes,
        tables=tables,
        tokens=_tokens(settings, search.seats_needed(best)),
        dreidels=tables,
        timetable=tuple(_timetable(best.rounds, typing_waits(best.rounds, settings))),
        odds=odds,
        length=length,
        bell=bell,
        notes=(
            *_typing_notes(best),
            *_game_notes(odds, length, bell),
            *_format_notes(search, best),
        ),
    )


def _open_plan(players: int, time: int, pace: Pace) -> Plan:
    settings, entrants = pace.settings, players // pace.settings.team_size
    games = ExpectedRound(OPEN, pace.seats, pace.tables, pace.minutes)
    rounds = (games, pace.final) if pace.final else (games,)
    # No game waits for another's result, so the desk holds nobody up.
    timetable = tuple(_timetable(rounds, [0] * len(rounds)))
    odds, length = None, None
    if scoring_of(settings).has_pot:
        odds = sample(settings, largest_table(games), minutes=settings.minutes)
        length = None if settings.minutes else game_length(settings, largest_table(games))
    return Plan(
        settings=_values(settings, _PLANNED_KEYS),
        time=time,
        rounds=pace.sittings + len(rounds) - 1,
        total_minutes=timetable[-1].start + PRIZE_MINUTES,
        tables=pace.tables,
        tokens=_tokens(settings, max(round_.players for round_ in rounds)),
        dreidels=pace.tables,
        timetable=timetable,
        odds=odds,
        length=length,
        bell=settings.minutes,
        notes=(
            GamesEach(pace.sittings * pace.seats // entrants),
            *_game_notes(odds, length, settings.minutes),
            *_team_notes(players, settings),
        ),
        pace=pace,
    )


def _standing_plan(players: int, time: int, schedule: Schedule) -> Plan:
    settings, entrants = schedule.settings, players // schedule.settings.team_size
    tables = len(table_sizes(entrants, settings.table_size))
    play = ExpectedRound(LAST_STANDING, entrants, tables, schedule.minutes)
    total = schedule.minutes + PRIZE_MINUTES
    notes: list[Note] = [LastAnte(schedule.last_ante), *_team_notes(players, settings)]
    if not schedule.steady:
        notes.append("unsteady")
    if settings.rebuys:
        notes.append("rebuys-assumed")
    if time - total >= _WORTH_SAYING:
        notes.append(SpareTime(time - total))
    return Plan(
        settings=_values(settings, ("ante_doubles", "tokens", "table_size", "minutes")),
        time=time,
        rounds=1,
        total_minutes=total,
        tables=tables,
        tokens=schedule.tokens,
        dreidels=tables,
        timetable=tuple(_timetable([play], [0])),
        odds=None,
        length=None,
        bell=settings.minutes,
        notes=tuple(notes),
        schedule=schedule,
    )


def _values(settings: Settings, keys: Iterable[str]) -> dict[str, Value]:
    format_ = format_named(settings.format)
    return {key: getattr(settings, key) for key in keys if applies(key, format_)}


def _tokens(settings: Settings, seats: int) -> int:
    scoring = scoring_of(settings)
    return seats * (scoring.purse + (settings.second_chance == "stake")) if scoring.has_pot else 0


def _timetable(rounds: Sequence[ExpectedRound], waits: Iterable[int]) -> Iterator[Slot]:
    start = 0
    for round_, wait in zip(rounds, waits, strict=True):
        yield Slot(round_, start, round_.minutes, round_.players, round_.tables)
        start += round_.minutes + wait + CHANGEOVER_MINUTES
    yield Slot(None, start - CHANGEOVER_MINUTES, PRIZE_MINUTES, 0, 0)


def _typing_notes(best: Candidate) -> Iterator[Note]:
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


def _team_notes(players: int, settings: Settings) -> Iterator[Note]:
    if (size := settings.team_size) > 1:
        yield Teams(players // size, size, players % size)


def _format_notes(search: FormatSearch, best: Candidate) -> Iterator[Note]:
    settings, rounds = best
    yield from _team_notes(search.players, settings)
    if settings.best_of > 1:
        yield Matches(settings.best_of)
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
    if (spare_minutes := search.time - best.total_minutes) >= _WORTH_SAYING:
        yield SpareTime(spare_minutes)
