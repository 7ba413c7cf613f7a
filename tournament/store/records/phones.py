"""Cards and submissions. Both are outside undo."""

from collections.abc import Iterable

from sqlalchemy import ColumnElement, select

from tournament.core.phones import Card, State, Submission
from tournament.core.scoring import Result
from tournament.store.rows import Rows
from tournament.store.schema import card, submission

_VALID = select(card).filter_by(void=False).order_by(card.c.table_number, card.c.id)


class Cards(Rows):
    def of(self, tournament_id: int) -> list[Card]:
        """The door's, then the tables' in order."""
        return self._read(card.c.tournament_id == tournament_id)

    def with_code(self, code: str) -> Card | None:
        return next(iter(self._read(card.c.id == code)), None)

    def add(self, new: Card) -> None:
        self._put(card, new.code, tournament_id=new.tournament_id, table_number=new.table)

    def void(self, lost: Card) -> None:
        self._update_where(card, {"id": lost.code}, void=True)

    def _read(self, condition: ColumnElement[bool]) -> list[Card]:
        rows = self._connection.execute(_VALID.where(condition))
        return [Card(row.id, row.tournament_id, row.table_number) for row in rows]


class Submissions(Rows):
    def add(self, sender: Card, new: Submission) -> None:
        result = new.result and new.result._asdict()
        self._insert(
            submission,
            tournament_id=sender.tournament_id,
            table_number=new.table_number,
            key=new.key,
            kind=new.kind,
            game_id=new.table_id,
            content={
                "line_up": new.line_up,
                "result": result,
                "eaten": new.eaten,
                "heat": new.heat_id,
                "rebuys": new.rebuys,
            },
            state=new.state,
            why=new.why,
        )

    def settle(self, which: Iterable[Submission], state: State) -> None:
        self._update(submission, (one.id for one in which), state=state)

    def sent_from(self, sender: Card) -> list[Submission]:
        """By this card, or by one that it has replaced."""
        return self._read(tournament_id=sender.tournament_id, table_number=sender.table)

    def waiting(self, tournament_id: int) -> list[Submission]:
        return self._read(tournament_id=tournament_id, state="waiting")

    def of(self, tournament_id: int) -> list[Submission]:
        return self._read(tournament_id=tournament_id)

    def _read(self, **match: object) -> list[Submission]:
        query = select(submission).filter_by(**match).order_by(submission.c.id)
        return [
            Submission(
                key=row.key,
                table_number=row.table_number,
                kind=row.kind,
                table_id=row.game_id,
                line_up=tuple(row.content["line_up"]),
                result=(stored := row.content["result"])
                and Result(
                    tuple(stored["scores"]),
                    stored["pot"],
                    stored["went_out"] and tuple(stored["went_out"]),
                ),
                eaten=row.content["eaten"],
                state=row.state,
                why=row.why,
                id=row.id,
                heat_id=row.content.get("heat"),
                rebuys=tuple(row.content.get("rebuys", ())),
            )
            for row in self._connection.execute(query)
        ]
