"""Helpers' cards, and what their phones send. A submission is kept apart from the result."""

from collections.abc import Container, Iterable
from hashlib import sha256
from typing import Literal, NamedTuple

from tournament.core.model import Table, TableInRound, Tournament
from tournament.core.scoring import Result

Kind = Literal["result", "spin-off", "call", "walk-in"]
State = Literal["saved", "waiting", "dismissed"]
Status = State | Literal["undone"]
Call = Literal["help", "dispute", "player-missing", "supplies"]
Why = Call | Literal["wrong-sum", "differs", "title", "live", "checked"]


class Card(NamedTuple):
    code: str
    tournament_id: int
    table: int | None
    """None is the door's."""

    @property
    def role(self) -> Literal["table", "door"]:
        return "door" if self.table is None else "table"

    @property
    def path(self) -> str:
        return f"/c/{self.code}"


class Submission(NamedTuple):
    key: str
    """The id that the phone gave it."""
    table_number: int | None
    kind: Kind
    table_id: int | None = None
    line_up: tuple[int, ...] = ()
    """The table's players when it was sent; for a spin-off, the tied ones, best first."""
    result: Result | None = None
    eaten: bool = False
    """The helper says that the missing tokens were eaten or lost."""
    state: State = "waiting"
    why: Why | None = None
    id: int = 0

    def says_the_same(self, other: "Submission") -> bool:
        content = (self.table_number, self.kind, self.table_id, self.line_up, self.result, self.why)
        theirs = other.table_number, other.kind, other.table_id, other.line_up, other.result
        return content == (*theirs, other.why)


def game_id(table: Table) -> str:
    """Names a table together with its line-up, so that counts never land on other players."""
    return f"{table.id}-{sha256(repr(table.line_up).encode()).hexdigest()[:8]}"


def holds(table: Table, result: Result) -> bool:
    """Whether the table's saved result says all that this one does."""
    scores = tuple(None if seat.absent else seat.score for seat in table.seats)
    went_out = tuple(seat.went_out for seat in table.seats)
    same_order = not any(result.went_out or ()) or result.went_out == went_out
    return table.recorded and same_order and (scores, table.pot or 0) == result[:2]


def status_of(submission: Submission, event: Tournament) -> Status:
    """What has become of it, whatever the desk has done since."""
    if submission.table_id is None:
        return submission.state
    placed = event.tables_by_id.get(submission.table_id)
    if placed and _stands(submission, placed):
        return "dismissed" if submission.state == "dismissed" else "saved"
    if submission.state == "saved":
        return "undone"
    fits = placed and (submission.kind != "result" or placed.table.line_up == submission.line_up)
    return submission.state if fits else "dismissed"


def _stands(submission: Submission, placed: TableInRound) -> bool:
    if submission.result is None:
        return any(tiebreak.order == submission.line_up for tiebreak in placed.division.tiebreaks)
    return placed.table.line_up == submission.line_up and holds(placed.table, submission.result)


def games_to_send(tables: Iterable[TableInRound], sent: Container[int]) -> list[TableInRound]:
    """Of one table number's games, the one being played comes first.

    That is the one whose clock started last, or else the oldest. `sent` holds table ids.
    """
    unsent = [
        placed
        for placed in sorted(tables, key=lambda placed: placed.round.id)
        if not (placed.table.recorded or placed.table.id in sent or placed.division.finished)
    ]
    playing = [placed for placed in unsent if placed.round.clock.started][-1:]
    return playing + [placed for placed in unsent if placed not in playing]
