"""One tournament, read in flat queries into frozen core values.

Where rows are many they are unpacked, which is quicker, so those queries name every column.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from functools import lru_cache
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    Table,
    Text,
    bindparam,
    exists,
    select,
    type_coerce,
)

from tournament.core import model
from tournament.core.formats import format_named
from tournament.core.formats.choosing import resolved
from tournament.core.history import seeding
from tournament.core.model.clock import Clock
from tournament.core.model.labels import labelled
from tournament.core.model.settings import Settings, Value
from tournament.core.model.years import Honour
from tournament.store import schema
from tournament.store.history import History
from tournament.store.schema import clock, division, entrant, game, live_game, member, round_, seat


def _named(
    fields: Sequence[str], table: Table, **others: ColumnElement[Any]
) -> list[ColumnElement[Any]]:
    return [others[field] if field in others else table.c[field] for field in fields]


# Built once, because building a query takes longer than running it.
_DIVISIONS = select(division).filter_by(tournament_id=bindparam("tournament")).order_by("id")
_DIVISION_IDS = _DIVISIONS.with_only_columns(division.c.id).order_by(None)
_ENTERED = entrant.c.division_id.in_(_DIVISION_IDS)
_ENTRANTS = (
    select(*entrant.c["id", "number", "division_id", "team_name", "present", "pin", "place"])
    .add_columns(entrant.c.turn, entrant.c.was_here)
    .where(_ENTERED)
    .order_by(entrant.c.number)
)
_other_member, _other_entrant = member.alias(), entrant.alias()
_IN_ANOTHER_YEAR = exists().where(
    _other_member.c.person_id == member.c.person_id,
    _other_entrant.c.id == _other_member.c.entrant_id,
    _other_entrant.c.division_id.not_in(_DIVISION_IDS),
)
_MEMBERS = (
    select(member.c.entrant_id, *_named(model.Member._fields, member, returning=_IN_ANOTHER_YEAR))
    .join(entrant)
    .where(_ENTERED)
    .order_by(member.c.id)
)
_PAYMENTS = (
    select(*schema.payment.c[model.Payment._fields])
    .filter_by(tournament_id=bindparam("tournament"))
    .order_by(schema.payment.c.id)
)
_PAIRS = (
    select(schema.pair)
    .join(entrant, entrant.c.id == schema.pair.c.first_id)
    .where(entrant.c.division_id == bindparam("division"))
)
_PLAYED = round_.c.division_id == bindparam("division")
_TIEBREAKS = select(schema.tiebreak).join(round_).where(_PLAYED).order_by(schema.tiebreak.c.id)
_SEATLESS = select(schema.seatless).join(round_).where(_PLAYED).order_by("entrant_id")
_HAPPENINGS = (
    select(schema.happening.c.round_id, *schema.happening.c[model.Happening._fields])
    .join(round_)
    .where(_PLAYED)
    .order_by(schema.happening.c.id)
)
_CLOCK_FIELDS = ("length", "banked_ms", "running_since", "started", "ended")
_ROUNDS = (
    select(*round_.c["id", "number", "kind", "bye_id", "redraws", "field"])
    .add_columns(type_coerce(round_.c.settings, Text), *clock.c[_CLOCK_FIELDS])
    .outerjoin(clock, clock.c.id == round_.c.id)
    .where(_PLAYED)
    .order_by(round_.c.number)
)
_TABLE_CLOCKS = (
    select(game.c.round_id, game.c.id, *schema.table_clock.c[_CLOCK_FIELDS])
    .join_from(round_, game)
    .join(schema.table_clock, schema.table_clock.c.id == game.c.id)
    .where(_PLAYED)
)
_GAMES = (
    select(*game.c["id", "round_id", "number", "class_name", "pot", "reason", "day"])
    .add_columns(live_game.c.line_up)
    .join_from(round_, game)
    .outerjoin(live_game, live_game.c.id == game.c.id)
    .where(_PLAYED)
    .order_by(game.c.number)
)
_SEATS = (
    select(seat.c.game_id, *seat.c["entrant_id", "score", "absent", "went_out"])
    .join_from(round_, game)
    .join(seat)
    .where(_PLAYED)
    .order_by(seat.c.position)
)


def load(
    connection: Connection, tournament_id: int | None, kept: Mapping[int, tuple[model.Round, ...]]
) -> model.Tournament | None:
    """That tournament, if it is there. Without an id, the one created last.

    `kept` are rounds that need not be read again, by division id.
    """
    history = History(connection)
    candidates = [e for e in history.editions if e.date and tournament_id in (None, e.id)]
    edition = max(candidates, key=lambda edition: edition.id, default=None)
    if edition is None or edition.date is None:
        return None
    honours = history.honours()
    before = {other.id for other in history.editions if other.order < edition.order}
    earlier = [honour for honour in honours if honour.tournament_id in before]
    chosen = history.chosen[edition.id]
    rows = connection.execute(_DIVISIONS, {"tournament": edition.id}).all()
    entrants = _entrants(connection, edition.id)
    divisions = [
        _division(connection, row, chosen, entrants[row.id], earlier, kept.get(row.id))
        for row in rows
    ]
    general, *named = (seeding.with_defenders_elsewhere(one, divisions) for one in divisions)
    return model.Tournament(
        id=edition.id,
        name=edition.name,
        date=edition.date,
        hebrew_year=edition.hebrew_year,
        chosen=chosen,
        general=general,
        named=tuple(named),
        honours=tuple(honour for honour in honours if honour.place == 1),
        spin_record=history.spin_record(edition.id),
        logo_id=history.logo_ids[edition.id],
        payments=tuple(
            model.Payment(*row) for row in connection.execute(_PAYMENTS, {"tournament": edition.id})
        ),
    )


def _entrants(connection: Connection, tournament_id: int) -> dict[int, list[model.Entrant]]:
    ours = {"tournament": tournament_id}
    members = defaultdict(list)
    for entrant_id, *fields in connection.execute(_MEMBERS, ours).all():
        members[entrant_id].append(model.Member(*fields))
    everyone = []
    rows = connection.execute(_ENTRANTS, ours).all()
    for id_, number, division_id, team_name, *state in rows:
        team = tuple(members[id_])
        label = team_name or team[0].name
        everyone.append(model.Entrant(id_, number, division_id, team, label, team_name, *state))
    by_division = defaultdict(list)
    for one in labelled(everyone):
        by_division[one.division_id].append(one)
    return by_division


def _division(
    connection: Connection,
    row: Row[Any],
    chosen: Mapping[str, Value],
    entrants: Sequence[model.Entrant],
    earlier: Sequence[Honour],
    rounds: tuple[model.Round, ...] | None,
) -> model.Division:
    settings = resolved({**chosen, **row.settings})
    spelled_now = {member.person_id: member.name for one in entrants for member in one.members}
    defenders = tuple(
        honour._replace(name=spelled_now.get(honour.person_id, honour.name))
        for honour in seeding.defenders(earlier, row.name, settings.scoring)
    )
    entrant_of = {member.person_id: one.id for one in entrants for member in one.members}
    seeds = seeding.seeds(earlier, row.name, settings.scoring, entrant_of)
    defending = {entrant_of.get(honour.person_id) for honour in defenders}
    ours = {"division": row.id}
    return model.Division(
        id=row.id,
        name=row.name,
        settings=settings,
        entrants=tuple(
            one._replace(seed=seeds[one.id], defending=one.id in defending)
            if one.id in seeds
            else one
            for one in entrants
        ),
        rounds=rounds or _rounds(connection, row.id),
        grades=row.grades,
        chosen=row.settings,
        pairs=tuple(
            model.Pair(pair.id, pair.first_id, pair.second_id, pair.together)
            for pair in connection.execute(_PAIRS, ours)
        ),
        tiebreaks=tuple(
            model.Tiebreak(found.round_id, frozenset(found.tied), tuple(found.ranked))
            for found in connection.execute(_TIEBREAKS, ours)
        ),
        finished=row.finished,
        defenders=defenders,
        champion_away=row.champion_away,
    )


def _rounds(connection: Connection, division_id: int) -> tuple[model.Round, ...]:
    rows = connection.execute(_ROUNDS, {"division": division_id}).all()
    tables = _tables(connection, division_id) if rows else {}
    table_clocks = _table_clocks(connection, division_id) if rows else {}
    seatless: dict[tuple[int, bool], list[int]] = defaultdict(list)
    for one in connection.execute(_SEATLESS, {"division": division_id}) if rows else ():
        seatless[one.round_id, one.absent].append(one.entrant_id)
    happenings = defaultdict(list)
    for id_, *fields in connection.execute(_HAPPENINGS, {"division": division_id}) if rows else ():
        happenings[id_].append(model.Happening(*fields))
    so_far: Counter[str] = Counter()
    rounds = []
    for id_, number, kind, bye, redraws, field, stored_settings, length, banked, *running in rows:
        so_far[kind] += 1
        settings, stage, fresh = _as_seated(stored_settings, kind)
        rounds.append(
            model.Round(
                id=id_,
                number=number,
                stage=stage,
                nth=so_far[kind],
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
    return tuple(rounds)


@lru_cache
def _as_seated(stored_settings: str, kind: str) -> tuple[Settings, model.Stage, Clock]:
    """Remembered, because a booth has a thousand rounds with the same settings."""
    settings = Settings.resolve(json.loads(stored_settings))
    stage = next(stage for stage in format_named(settings.format).stages if stage.kind == kind)
    return settings, stage, settings.new_clock(final=stage.final)


def _table_clocks(connection: Connection, division_id: int) -> dict[int, dict[int, Clock]]:
    """By round, and then by table."""
    clocks: dict[int, dict[int, Clock]] = defaultdict(dict)
    for round_id, id_, *stored in connection.execute(
        _TABLE_CLOCKS, {"division": division_id}
    ).all():
        clocks[round_id][id_] = _clock(*stored)
    return clocks


def _clock(
    length: int | None, banked_ms: int, running_since: str | None, started: bool, ended: bool
) -> Clock:
    since = datetime.fromisoformat(running_since) if running_since else None
    return Clock(length, banked_ms / 1000, since, started, ended)


def _tables(connection: Connection, division_id: int) -> dict[int, list[model.Table]]:
    ours = {"division": division_id}
    seats = defaultdict(list)
    for game_id, entrant_id, score, absent, went_out in connection.execute(_SEATS, ours).all():
        seats[game_id].append(model.Seat(entrant_id, score, absent, went_out))
    games = connection.execute(_GAMES, ours).all()
    tables = defaultdict(list)
    for id_, round_id, number, class_name, pot, reason, day, line_up in games:
        # Spins made for another line-up, since undone, do not count.
        has_spins = line_up is not None and line_up == [one.entrant_id for one in seats[id_]]
        played = date.fromisoformat(day) if day else None
        table = model.Table(
            id_, number, tuple(seats[id_]), class_name, pot, reason, has_spins, played
        )
        tables[round_id].append(table)
    return tables
