"""One tournament, read in flat queries into frozen core values."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, exists, select

from tournament.core import model, seeding
from tournament.core.clock import Clock
from tournament.core.labels import told_apart
from tournament.core.progress import round_name
from tournament.core.settings import Settings, Value
from tournament.store import schema
from tournament.store.history import History
from tournament.store.schema import clock, division, entrant, game, live_game, member, round_, seat


def load(connection: Connection, tournament_id: int | None) -> model.Tournament | None:
    """That tournament, if it is there. Without an id, the one created last."""
    history = History(connection)
    candidates = [e for e in history.editions if e.date and tournament_id in (None, e.id)]
    edition = max(candidates, key=lambda edition: edition.id, default=None)
    if edition is None or edition.date is None:
        return None
    honours = history.honours()
    before = {other.id for other in history.editions if other.order < edition.order}
    earlier = [honour for honour in honours if honour.tournament_id in before]
    chosen = history.chosen[edition.id]
    rows = connection.execute(
        select(division).where(division.c.tournament_id == edition.id).order_by(division.c.id)
    ).all()
    entrants = _entrants(connection, [row.id for row in rows])
    general, *named = (
        _division(connection, row, chosen, entrants[row.id], earlier) for row in rows
    )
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
    )


def _entrants(connection: Connection, division_ids: list[int]) -> dict[int, list[model.Entrant]]:
    ours = entrant.c.division_id.in_(division_ids)
    other_member, other_entrant = member.alias(), entrant.alias()
    in_another_year = exists().where(
        other_member.c.person_id == member.c.person_id,
        other_entrant.c.id == other_member.c.entrant_id,
        other_entrant.c.division_id.not_in(division_ids),
    )
    details = (member.c[name] for name in model.Member._fields[:-1])
    query = select(member.c.entrant_id, *details, in_another_year).join(entrant).where(ours)
    members = defaultdict(list)
    for entrant_id, *fields in connection.execute(query.order_by(member.c.id)).all():
        members[entrant_id].append(model.Member(*fields))
    everyone = [
        model.Entrant(
            id_, number, division_id, tuple(members[id_]), team or members[id_][0].name, team, *rest
        )
        for id_, division_id, number, team, *rest in connection.execute(
            select(entrant).where(ours).order_by(entrant.c.number)
        ).all()
    ]
    labels = told_apart(everyone)
    by_division = defaultdict(list)
    for one in everyone:
        by_division[one.division_id].append(
            one._replace(label=labels[one.id]) if one.id in labels else one
        )
    return by_division


def _division(
    connection: Connection,
    row: Row[Any],
    chosen: Mapping[str, Value],
    entrants: Sequence[model.Entrant],
    earlier: Sequence[model.Honour],
) -> model.Division:
    settings = Settings.resolve({**chosen, **row.settings})
    defenders = seeding.defenders(earlier, row.name, settings.scoring)
    entrant_of = {member.person_id: one.id for one in entrants for member in one.members}
    seeds = seeding.seeds(earlier, row.name, settings.scoring, entrant_of)
    defending = {entrant_of.get(honour.person_id) for honour in defenders}
    pairs = select(schema.pair).join(entrant, entrant.c.id == schema.pair.c.first_id)
    tiebreaks = select(schema.tiebreak).join(round_).where(round_.c.division_id == row.id)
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
        rounds=_rounds(connection, row.id),
        grades=row.grades,
        chosen=row.settings,
        pairs=tuple(
            model.Pair(*pair)
            for pair in connection.execute(pairs.where(entrant.c.division_id == row.id))
        ),
        tiebreaks=tuple(
            model.Tiebreak(found.round_id, frozenset(found.tied), tuple(found.ranked))
            for found in connection.execute(tiebreaks.order_by(schema.tiebreak.c.id))
        ),
        finished=row.finished,
        defenders=defenders,
        champion_away=row.champion_away,
    )


def _rounds(connection: Connection, division_id: int) -> tuple[model.Round, ...]:
    query = (
        select(*(column for column in round_.c if column is not round_.c.plans), *clock.c[1:])
        .outerjoin(clock, clock.c.id == round_.c.id)
        .where(round_.c.division_id == division_id)
    )
    rows = connection.execute(query.order_by(round_.c.number)).all()
    tables = _tables(connection, [row.id for row in rows]) if rows else {}
    so_far: Counter[str] = Counter()
    rounds = []
    for row in rows:
        so_far[row.kind] += 1
        settings = Settings.resolve(row.settings)
        rounds.append(
            model.Round(
                id=row.id,
                number=row.number,
                kind=row.kind,
                name=round_name(row.kind, so_far[row.kind]),
                settings=settings,
                tables=tuple(tables.get(row.id, ())),
                clock=_clock(row) or settings.new_clock(final=row.kind == "final"),
                bye=row.bye_id,
                redraws=row.redraws,
            )
        )
    return tuple(rounds)


def _clock(row: Row[Any]) -> Clock | None:
    if row.banked_ms is None:
        return None
    since = datetime.fromisoformat(row.running_since) if row.running_since else None
    return Clock(row.length, row.banked_ms / 1000, since, row.started, row.ended)


def _tables(connection: Connection, round_ids: list[int]) -> dict[int, list[model.Table]]:
    ours = game.c.round_id.in_(round_ids)
    query = select(seat.c.game_id, *(seat.c[name] for name in model.Seat._fields)).join(game)
    seats = defaultdict(list)
    for game_id, *fields in connection.execute(query.where(ours).order_by(seat.c.position)).all():
        seats[game_id].append(model.Seat(*fields))
    games = select(game, live_game.c.line_up).outerjoin(live_game, live_game.c.id == game.c.id)
    tables = defaultdict(list)
    for id_, round_id, number, class_name, pot, reason, spun_by in connection.execute(
        games.where(ours).order_by(game.c.number)
    ).all():
        # Spins made for another line-up, since undone, do not count.
        has_spins = spun_by == [one.entrant_id for one in seats[id_]]
        table = model.Table(id_, number, tuple(seats[id_]), class_name, pot, reason, has_spins)
        tables[round_id].append(table)
    return tables
