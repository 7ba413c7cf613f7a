"""Helpers' cards, and what their phones send. A submission is kept apart from the result."""

from collections.abc import Container, Iterable, Sequence
from hashlib import sha256
from typing import Literal, NamedTuple

from tournament.core.formats import format_of
from tournament.core.formats.answers import Tie
from tournament.core.formats.last_standing.floor import game_of, rebuys_in
from tournament.core.model import HEAT, Division, Entrant, Seat, Table, TableInRound, Tournament
from tournament.core.scoring import Result

Kind = Literal["result", "spin-off", "out", "call", "walk-in"]
State = Literal["saved", "waiting", "dismissed"]
Status = State | Literal["undone"]
Call = Literal["help", "dispute", "player-missing", "supplies"]
Why = Call | Literal["wrong-sum", "differs", "title", "live", "checked", "sat-differently"]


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
    """The table's players when it was sent; for a spin-off, the tied ones, best first; or
    those who are out."""
    result: Result | None = None
    eaten: bool = False
    """The helper says that the missing tokens were eaten or lost."""
    state: State = "waiting"
    why: Why | None = None
    id: int = 0
    heat_id: int | None = None
    """Set for a sheet as played. Its `line_up` is who really played, and it outlives its table."""
    rebuys: tuple[int, ...] = ()
    """How many each of those who are out had had, which tells one going out from the next."""

    def says_the_same(self, other: "Submission") -> bool:
        return self._replace(key=other.key, id=other.id, eaten=other.eaten) == other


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
    placed = table_for(submission, event)
    if placed and _stands(submission, placed):
        return "dismissed" if submission.state == "dismissed" else "saved"
    if submission.state == "saved":
        return "undone"
    as_drawn = submission.kind == "result" and not submission.heat_id
    fits = placed and (not as_drawn or placed.table.line_up == submission.line_up)
    return submission.state if fits else "dismissed"


def table_for(sent: Submission, event: Tournament) -> TableInRound | None:
    """Its table as it stands. Where other sheets have emptied that, the one it would make."""
    if sent.kind == "out":
        return _table_left(sent, event)
    if sent.heat_id is None:
        return event.tables_by_id.get(sent.table_id or 0)
    for division in event.divisions:
        for heat in division.heats:
            if heat.id == sent.heat_id and division.by_id.keys() >= set(sent.line_up):
                new = Table(
                    sent.table_id or 0, sent.table_number or 0, tuple(map(Seat, sent.line_up))
                )
                return TableInRound(division, heat, heat.table(new.number) or new)
    return None


def _table_left(sent: Submission, event: Tournament) -> TableInRound | None:
    """A report of who is out holds good after its table has been broken up."""
    for division in event.divisions:
        round_ = game_of(division)
        if round_ and round_.drawn.issuperset(sent.line_up):
            gone = Table(sent.table_id or 0, sent.table_number or 0, tuple(map(Seat, sent.line_up)))
            return TableInRound(division, round_, round_.table(gone.number) or gone)
    return None


def not_yet_out(sent: Submission, placed: TableInRound) -> list[Entrant]:
    """Of those that it reports. Whoever has rebought since did go out."""
    division, round_, _ = placed
    rebuys = rebuys_in(division)
    return [
        division.by_id[entrant_id]
        for entrant_id, had in zip(sent.line_up, sent.rebuys, strict=True)
        if entrant_id not in round_.out and rebuys[entrant_id] <= had
    ]


def classmates(placed: TableInRound) -> list[Entrant]:
    """Those whom a table's card may put on a sheet as played."""
    division, round_, table = placed
    return [
        entrant
        for entrant in (division.entrants if round_.stage is HEAT else ())
        if entrant.class_name == table.class_name or entrant.id in table.line_up
    ]


def tie_answered(placed: TableInRound, order: Sequence[int]) -> Tie | None:
    """The open tie at this table that this order would settle."""
    division, round_, table = placed
    ties = [] if division.finished else format_of(division).ties_at(round_, table)
    return next((t for t in ties if t.won_by(order) or t.fully_ordered_by(order, division)), None)


def _stands(submission: Submission, placed: TableInRound) -> bool:
    if submission.kind == "out":
        return not not_yet_out(submission, placed)
    if submission.result is None:
        # The same player may have won an earlier spin-off, or one that a correction set aside.
        since = (one for one in placed.division.tiebreaks if one.round_id >= placed.round.id)
        recorded = any(one.order == submission.line_up for one in since)
        return recorded and not tie_answered(placed, submission.line_up)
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
    playing = [placed for placed in unsent if placed.clock.started][-1:]
    return playing + [placed for placed in unsent if placed not in playing]


class Item(NamedTuple):
    submission: Submission
    placed: TableInRound | None
    """The table as it stands. A call for help has none."""


def waiting_items(submissions: Iterable[Submission], event: Tournament) -> list[Item]:
    """Oldest first. What was sent twice is listed once."""
    items: list[Item] = []
    for one in (one for one in submissions if status_of(one, event) == "waiting"):
        if not any(one.says_the_same(item.submission) for item in items):
            items.append(Item(one, table_for(one, event)))
    return items


def bearing_on(division: Division, items: Iterable[Item]) -> list[Item]:
    """The items that could change a division's next cut, or its champion."""
    return [item for item in items if item.placed and item.placed.division.id == division.id]
