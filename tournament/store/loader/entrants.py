"""A tournament's entrants, read again only as far as they have changed."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, bindparam, exists, select

from tournament.core import model
from tournament.core.model.labels import labelled
from tournament.store.schema import division, entrant, member

STATE = ("present", "pin", "place", "turn", "was_here")
"""The columns that bear on nobody else. A name or a number can change another's label."""
_MOST_READ_SINGLY = 500


def _named(
    fields: Sequence[str], table: Table, **others: ColumnElement[Any]
) -> list[ColumnElement[Any]]:
    return [others[field] if field in others else table.c[field] for field in fields]


_DIVISION_IDS = select(division.c.id).filter_by(tournament_id=bindparam("tournament"))
_ENTERED = entrant.c.division_id.in_(_DIVISION_IDS)
_ENTRANTS = (
    select(*entrant.c["id", "number", "division_id", "team_name"], *entrant.c[STATE])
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
_STATES = select(entrant.c.id, *entrant.c[STATE]).where(
    entrant.c.id.in_(bindparam("ids", expanding=True))
)


class EntrantReader:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._tournament_id: int | None = None
        self._kept: dict[int, model.Entrant] = {}
        self._stale: set[int] = set()

    def forget(self) -> None:
        self._tournament_id = None

    def forget_state(self, entrant_id: int) -> None:
        if entrant_id in self._kept:
            self._stale.add(entrant_id)

    def by_division(self, tournament_id: int) -> dict[int, list[model.Entrant]]:
        if tournament_id != self._tournament_id or len(self._stale) > _MOST_READ_SINGLY:
            self._kept = {one.id: one for one in self._everyone(tournament_id)}
        elif self._stale:
            for id_, *state in self._connection.execute(_STATES, {"ids": list(self._stale)}):
                self._kept[id_] = self._kept[id_]._replace(**dict(zip(STATE, state, strict=True)))
        self._tournament_id, self._stale = tournament_id, set()
        by_division = defaultdict(list)
        for one in self._kept.values():
            by_division[one.division_id].append(one)
        return by_division

    def _everyone(self, tournament_id: int) -> list[model.Entrant]:
        ours = {"tournament": tournament_id}
        members = defaultdict(list)
        for entrant_id, *fields in self._connection.execute(_MEMBERS, ours).all():
            members[entrant_id].append(model.Member(*fields))
        everyone = []
        rows = self._connection.execute(_ENTRANTS, ours).all()
        for id_, number, division_id, team_name, *state in rows:
            team = tuple(members[id_])
            label = team_name or team[0].name
            everyone.append(model.Entrant(id_, number, division_id, team, label, team_name, *state))
        return labelled(everyone)
