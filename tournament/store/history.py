"""Reading across the years: tournaments, honours, people and the longest spin."""

from collections import defaultdict
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import Connection, select, union

from tournament.core.model import FINAL, LAST_STANDING
from tournament.core.model.years import Appearance, Edition, Honour, SpinRecord
from tournament.core.names import name_key
from tournament.core.scoring import SCORINGS
from tournament.store.schema import division, entrant, game, member, round_, seat, tournament

_CHAMPIONS = select(entrant.c.id).where(entrant.c.place == 1)
# Not a join, for which SQLite goes through every seat in the file.
_FINAL_TABLES = select(game.c.id).where(
    game.c.round_id.in_(select(round_.c.id).filter_by(kind=FINAL.kind))
)
_FINALISTS = select(seat.c.entrant_id).where(seat.c.game_id.in_(_FINAL_TABLES))
# Last one standing has no final, but a last table, which holds the best places.
_LAST_TABLE = (
    select(entrant.c.id)
    .join_from(round_, entrant, entrant.c.division_id == round_.c.division_id)
    .where(round_.c.kind == LAST_STANDING.kind)
    .where(entrant.c.place <= round_.c.settings["table_size"].as_integer())
)
# Their scores are games won.
_MATCHES = (
    select(game.c.id)
    .join(round_)
    .where(round_.c.field.is_not(None), round_.c.settings["best_of"].as_integer() > 1)
)
# An appearance's own fields, which follow those of its contest.
_REGISTERED = dict(member.c.items(), member_id=member.c.id, place=entrant.c.place)
_APPEARANCES = select(
    entrant.c.division_id,
    *(_REGISTERED[field] for field in Appearance._fields if field in _REGISTERED),
).join(member)
_HONOURED = (
    select(entrant, member.c.person_id, member.c.name)
    .join(member)
    .where(entrant.c.id.in_(union(_CHAMPIONS, _FINALISTS, _LAST_TABLE)))
    .order_by(entrant.c.division_id, entrant.c.place, member.c.id)
)


class _Contest(NamedTuple):
    """A division of any year."""

    edition: Edition
    name: str | None
    scoring: str
    for_title: bool
    finished: bool


class History:
    """Every tournament's outline, read once within a transaction."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        rows = connection.execute(select(tournament)).all()
        editions = {
            row.id: Edition(
                row.id, row.name, row.hebrew_year, row.date and date.fromisoformat(row.date)
            )
            for row in rows
        }
        self.chosen: dict[int, dict[str, Any]] = {row.id: row.settings for row in rows}
        self.logo_ids: dict[int, str | None] = {row.id: row.logo_id for row in rows}
        self.editions = sorted(editions.values(), key=lambda edition: edition.order, reverse=True)
        self._contests: dict[int, _Contest] = {}
        divisions = connection.execute(select(division)).all()
        # A title typed in before its division was made is for whatever that division plays.
        played_as = {
            name_key(row.name): row.settings["scoring"]
            for row in divisions
            if row.name and "scoring" in row.settings
        }
        for row in divisions:
            chosen = self.chosen[row.tournament_id] | row.settings
            typed_in = editions[row.tournament_id].date is None
            usual = played_as.get(name_key(row.name or ""), "tokens") if typed_in else "tokens"
            self._contests[row.id] = _Contest(
                editions[row.tournament_id],
                row.name,
                chosen.get("scoring", usual),
                chosen.get("for_title", True),
                row.finished,
            )

    def honours(self) -> list[Honour]:
        """Champions and finalists of finished contests for the title, newest first."""
        by_edition = defaultdict(list)
        for row in self._connection.execute(_HONOURED):
            contest = self._contests[row.division_id]
            edition = contest.edition
            if contest.finished and contest.for_title and row.place:
                by_edition[edition.id].append(
                    Honour(
                        tournament_id=edition.id,
                        hebrew_year=edition.hebrew_year,
                        division=contest.name,
                        scoring=contest.scoring,
                        entrant_id=row.id,
                        person_id=row.person_id,
                        name=row.name,
                        team_name=row.team_name,
                        place=row.place,
                        typed_in=edition.date is None,
                    )
                )
        return [honour for edition in self.editions for honour in by_edition[edition.id]]

    def appearances(self, person_id: int | None = None) -> list[Appearance]:
        """Every registration, or one person's, newest first."""
        query = _APPEARANCES
        if person_id is not None:
            query = query.where(member.c.person_id == person_id)
        by_edition = defaultdict(list)
        for division_id, *details in self._connection.execute(query).all():
            edition, name, scoring, for_title, _ = self._contests[division_id]
            by_edition[edition.id].append(Appearance(edition, name, scoring, for_title, *details))
        return [found for edition in self.editions for found in by_edition[edition.id]]

    def spin_record(self, tournament_id: int) -> SpinRecord | None:
        """The longest spin of any year. The earlier of two equal spins keeps the record."""
        contests = [
            division_id
            for division_id, contest in self._contests.items()
            if SCORINGS[contest.scoring].keeps_record
            and (contest.for_title or contest.edition.id == tournament_id)
        ]
        if not contests:
            return None
        best = self._connection.execute(
            select(seat.c.score, entrant, member.c.name, member.c.family)
            .join_from(entrant, seat)
            .join(member)
            .where(entrant.c.division_id.in_(contests), seat.c.score > 0)
            .where(seat.c.game_id.not_in(_MATCHES))
            .order_by(seat.c.score.desc(), seat.c.id)
            .limit(1)
        ).first()
        if best is None:
            return None
        year = self._contests[best.division_id].edition.hebrew_year
        name = best.team_name or best.name
        return SpinRecord(best.score, name, year, best.id, bool(best.team_name), best.family)
