"""Entrants, their members, and the people whom those are from year to year."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import select

from tournament.core.model import Entrant, Link, Pair
from tournament.core.model.entrants import Details
from tournament.store import traces
from tournament.store.rows import Rows
from tournament.store.schema import entrant, member, pair, person


class NewPlayer(NamedTuple):
    division_id: int
    number: int
    details: Details
    person_id: int | None
    """None for someone who has never played."""
    link: Link = "automatic"
    present: bool = False
    place: int | None = None


class Entrants(Rows):
    def add(self, players: Sequence[NewPlayer]) -> None:
        own = ("division_id", "number", "present", "place")
        turn = self._next_turn()
        rows = [{key: getattr(p, key) for key in own} | {"turn": turn} for p in players]
        ids = self._insert_all(entrant, rows)
        new_people = iter(self._insert_all(person, [{} for p in players if not p.person_id]))
        members = [
            p.details._asdict()
            | {"entrant_id": id_, "person_id": p.person_id or next(new_people), "link": p.link}
            for p, id_ in zip(players, ids, strict=True)
        ]
        self._insert_all(member, members)

    def set_present(self, ids: Iterable[int], present: bool) -> None:
        """Whoever arrives joins the queue. Those who are here already keep their turn."""
        wanted = set(ids)
        if present:
            away = select(entrant.c.id).filter_by(present=False)
            self.send_to_back(wanted.intersection(self._connection.scalars(away)))
        else:
            here = self._connection.scalars(select(entrant.c.id).filter_by(present=True))
            self._update(entrant, wanted.intersection(here), was_here=True)
        self._update(entrant, wanted, present=present)

    def send_to_back(self, ids: Iterable[int]) -> None:
        self._update(entrant, ids, turn=self._next_turn())

    def _next_turn(self) -> int:
        return self._highest(entrant, "turn") + 1

    def move(self, ids: Iterable[int], division_id: int) -> None:
        self._update(entrant, ids, division_id=division_id)

    def remove(self, entrant_id: int) -> None:
        self._delete(entrant, id=entrant_id)

    def pin(self, who: Entrant, table_number: int | None) -> None:
        self._update(entrant, [who.id], pin=table_number)

    def pair(self, first: Entrant, second: Entrant, *, together: bool) -> None:
        self._insert(pair, first_id=first.id, second_id=second.id, together=together)

    def unpair(self, which: Pair) -> None:
        self._delete(pair, id=which.id)

    def join(self, teams: Mapping[str, Sequence[Entrant]]) -> None:
        """Make each named team. Its first player becomes the team, and takes in the rest."""
        firsts = {
            players[0].id: {
                "team_name": name,
                "present": any(player.present for player in players),
                "was_here": any(player.was_here for player in players),
            }
            for name, players in teams.items()
        }
        joining = [(player, first) for first, *rest in teams.values() for player in rest]
        self._update_each(entrant, firsts)
        self._update_each(
            member, {player.members[0].id: {"entrant_id": first.id} for player, first in joining}
        )
        self._delete_each(entrant, [player.id for player, _ in joining])

    def rename_team(self, team: Entrant, name: str) -> None:
        self._update(entrant, [team.id], team_name=name)

    def split(self, team: Entrant, next_number: int) -> None:
        """The first member keeps the team's number."""
        self._update(entrant, [team.id], team_name=None)
        for number, one in enumerate(team.members[1:], start=next_number):
            alone = self._insert(
                entrant,
                division_id=team.division_id,
                number=number,
                present=team.present,
                turn=team.turn,
                was_here=team.was_here,
            )
            self._update(member, [one.id], entrant_id=alone)


class Members(Rows):
    def entrant_ids(self) -> dict[int, int]:
        """By member, in every year."""
        return self._values(member, "entrant_id")

    def traces(self) -> list[traces.Trace]:
        return traces.traces(self._connection.exec_driver_sql)

    def edit(self, ids: Iterable[int], details: Details) -> None:
        self._update(member, ids, **details._asdict())

    def erase(self, ids: Iterable[int], blank: Details, *, keep_class: bool) -> None:
        values = blank._asdict()
        if keep_class:
            del values["class_name"]
        self._update(member, ids, link="confirmed", **values)

    def set_link(self, ids: Iterable[int], link: Link) -> None:
        self._update(member, ids, link=link)

    def relink(self, ids: Iterable[int], person_id: int | None, link: Link) -> None:
        """To that person, or to a new one."""
        self._update(member, ids, person_id=person_id or self._insert(person), link=link)

    def remove_person(self, person_id: int) -> None:
        self._delete(person, id=person_id)
