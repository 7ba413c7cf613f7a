"""One tournament, read in flat queries into frozen core values.

Where rows are many they are unpacked, which is quicker, so those queries name every column.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from tournament.core import model
from tournament.core.formats.choosing import resolved
from tournament.core.history import seeding
from tournament.core.model.settings import Value
from tournament.core.model.years import Honour
from tournament.store import schema
from tournament.store.history import History
from tournament.store.loader.entrants import EntrantReader
from tournament.store.loader.rounds import RoundReader
from tournament.store.schema import division, entrant, round_

# Built once, because building a query takes longer than running it.
_DIVISIONS = select(division).filter_by(tournament_id=bindparam("tournament")).order_by("id")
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
_TIEBREAKS = (
    select(schema.tiebreak)
    .join(round_)
    .where(round_.c.division_id == bindparam("division"))
    .order_by(schema.tiebreak.c.id)
)


def load(
    connection: Connection, tournament_id: int | None, entrants: EntrantReader, rounds: RoundReader
) -> model.Tournament | None:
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
    rows = connection.execute(_DIVISIONS, {"tournament": edition.id}).all()
    entered = entrants.by_division(edition.id)
    divisions = [
        _division(connection, row, chosen, entered[row.id], earlier, rounds.of(row.id))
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


def _division(
    connection: Connection,
    row: Row[Any],
    chosen: Mapping[str, Value],
    entrants: Sequence[model.Entrant],
    earlier: Sequence[Honour],
    rounds: tuple[model.Round, ...],
) -> model.Division:
    settings = resolved({**chosen, **row.settings})
    people = {honour.person_id for honour in earlier}
    honoured = [(m, one) for one in entrants for m in one.members if m.person_id in people]
    spelled_now = {member.person_id: member.name for member, _ in honoured}
    defenders = tuple(
        honour._replace(name=spelled_now.get(honour.person_id, honour.name))
        for honour in seeding.defenders(earlier, row.name, settings.scoring)
    )
    entrant_of = {member.person_id: one.id for member, one in honoured}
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
        rounds=rounds,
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
