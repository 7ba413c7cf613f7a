"""A division's rounds and tables, of which only those that have changed are read again."""

import json
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import date, datetime
from functools import lru_cache

from sqlalchemy import Connection, Text, bindparam, func, select, type_coerce

from tournament.core import model
from tournament.core.formats import format_named
from tournament.core.model.clock import Clock
from tournament.core.model.settings import Settings
from tournament.store import schema
from tournament.store.schema import clock, game, live_game, round_, seat

_Ids = Mapping[str, str]
"""The parameters of a query that uses `_GIVEN`."""
_IDS = select(round_.c.id).filter_by(division_id=bindparam("division")).order_by(round_.c.number)
# As JSON, because SQLite limits the number of parameters.
_GIVEN = select(func.json_each(bindparam("ids")).table_valued("value"))
_WANTED = round_.c.id.in_(_GIVEN)
_SEATLESS = select(schema.seatless).join(round_).where(_WANTED).order_by("entrant_id")
_HAPPENINGS = (
    select(schema.happening.c.round_id, *schema.happening.c[model.Happening._fields])
    .join(round_)
    .where(_WANTED)
    .order_by(schema.happening.c.id)
)
_CLOCK_FIELDS = ("length", "banked_ms", "running_since", "started", "ended")
_ROUNDS = (
    select(*round_.c["id", "number", "kind", "bye_id", "redraws", "field"])
    .add_columns(type_coerce(round_.c.settings, Text), *clock.c[_CLOCK_FIELDS])
    .outerjoin(clock, clock.c.id == round_.c.id)
    .where(_WANTED)
    .order_by(round_.c.number)
)
_TABLE_CLOCKS = (
    select(game.c.round_id, game.c.id, *schema.table_clock.c[_CLOCK_FIELDS])
    .join_from(round_, game)
    .join(schema.table_clock, schema.table_clock.c.id == game.c.id)
    .where(_WANTED)
)
_TABLE_IDS = select(game.c.round_id, game.c.id).join(round_).where(_WANTED).order_by(game.c.number)
_GAMES = (
    select(*game.c["id", "number", "class_name", "pot", "reason", "day"])
    .add_columns(live_game.c.line_up)
    .outerjoin(live_game, live_game.c.id == game.c.id)
    .where(game.c.id.in_(_GIVEN))
)
_SEATS = (
    select(seat.c.game_id, *seat.c["entrant_id", "score", "absent", "went_out"])
    .where(seat.c.game_id.in_(_GIVEN))
    .order_by(seat.c.position)
)


class RoundReader:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._kept: dict[int, model.Round] = {}
        self._tables: dict[int, model.Table] = {}

    def forget(self) -> None:
        self._kept, self._tables = {}, {}

    def forget_table(self, table_id: int) -> None:
        self._tables.pop(table_id, None)

    def forget_round(self, round_id: int) -> None:
        self._kept.pop(round_id, None)

    def of(self, division_id: int) -> tuple[model.Round, ...]:
        kept = self._kept
        ids = self._connection.scalars(_IDS, {"division": division_id}).all()
        if wanted := _lacking(ids, kept):
            rounds = _rounds(self._connection, wanted, self._tables_by_round(wanted))
            kept |= {one.id: one for one in rounds}
        so_far: Counter[str] = Counter()
        for id_ in ids:
            kind = kept[id_].stage.kind
            so_far[kind] += 1
            if kept[id_].nth != so_far[kind]:
                kept[id_] = replace(kept[id_], nth=so_far[kind])
        return tuple(kept[id_] for id_ in ids)

    def _tables_by_round(self, rounds: _Ids) -> dict[int, list[model.Table]]:
        rows = self._connection.execute(_TABLE_IDS, rounds).all()
        if wanted := _lacking((id_ for _, id_ in rows), self._tables):
            self._tables |= {one.id: one for one in _tables(self._connection, wanted)}
        tables = defaultdict(list)
        for round_id, id_ in rows:
            tables[round_id].append(self._tables[id_])
        return tables


def _lacking(ids: Iterable[int], kept: Container[int]) -> _Ids | None:
    lacking = [id_ for id_ in ids if id_ not in kept]
    return {"ids": json.dumps(lacking)} if lacking else None


def _rounds(
    connection: Connection, wanted: _Ids, tables: Mapping[int, list[model.Table]]
) -> Iterator[model.Round]:
    """Each as if it were the first of its stage."""
    table_clocks = _table_clocks(connection, wanted)
    seatless: dict[tuple[int, bool], list[int]] = defaultdict(list)
    for one in connection.execute(_SEATLESS, wanted):
        seatless[one.round_id, one.absent].append(one.entrant_id)
    happenings = defaultdict(list)
    for id_, *fields in connection.execute(_HAPPENINGS, wanted):
        happenings[id_].append(model.Happening(*fields))
    rows = connection.execute(_ROUNDS, wanted).all()
    for id_, number, kind, bye, redraws, field, stored_settings, length, banked, *running in rows:
        settings, stage, fresh = _as_seated(stored_settings, kind)
        yield (
            model.Round(
                id=id_,
                number=number,
                stage=stage,
                nth=1,
                settings=settings,
                tables=tuple(tables.get(id_, ())),
                clock=fresh if banked is None else _clock(length, banked, *running),
                table_clocks=table_clocks.get(id_, {}),
                bye=bye,
                redraws=redraws,
                field=tuple(field or ()),
                awaiting=tuple(seatless.get((id_, False), ())),
                excused=tuple(seatless.get((id_, True), ())),
                happenings=tuple(happenings.get(id_, ())),
            )
        )


@lru_cache
def _as_seated(stored_settings: str, kind: str) -> tuple[Settings, model.Stage, Clock]:
    """Remembered, because a booth has a thousand rounds with the same settings."""
    settings = Settings.resolve(json.loads(stored_settings))
    stage = next(stage for stage in format_named(settings.format).stages if stage.kind == kind)
    return settings, stage, settings.new_clock(final=stage.final)


def _table_clocks(connection: Connection, wanted: _Ids) -> dict[int, dict[int, Clock]]:
    """By round, and then by table."""
    clocks: dict[int, dict[int, Clock]] = defaultdict(dict)
    for round_id, id_, *stored in connection.execute(_TABLE_CLOCKS, wanted).all():
        clocks[round_id][id_] = _clock(*stored)
    return clocks


def _clock(
    length: int | None, banked_ms: int, running_since: str | None, started: bool, ended: bool
) -> Clock:
    since = datetime.fromisoformat(running_since) if running_since else None
    return Clock(length, banked_ms / 1000, since, started, ended)


def _tables(connection: Connection, wanted: _Ids) -> Iterator[model.Table]:
    seats = defaultdict(list)
    for game_id, entrant_id, score, absent, went_out in connection.execute(_SEATS, wanted).all():
        seats[game_id].append(model.Seat(entrant_id, score, absent, went_out))
    games = connection.execute(_GAMES, wanted).all()
    for id_, number, class_name, pot, reason, day, line_up in games:
        # Spins made for another line-up, since undone, do not count.
        has_spins = line_up is not None and line_up == [one.entrant_id for one in seats[id_]]
        played = date.fromisoformat(day) if day else None
        yield model.Table(
            id_, number, tuple(seats[id_]), class_name, pot, reason, has_spins, played
        )
