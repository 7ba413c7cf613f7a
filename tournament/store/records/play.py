"""Rounds, their tables and their clocks."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from itertools import chain

import sqlalchemy

from tournament.core import seating
from tournament.core.formats.answers import Draw, Tie
from tournament.core.model import Division, Entrant, Happening, Round, Table
from tournament.core.model.clock import Clock
from tournament.core.model.settings import OUTSIDE_PLAY, Settings, Value
from tournament.core.model.timers import Timer
from tournament.core.scoring import Result
from tournament.store.rows import Rows
from tournament.store.schema import (
    clock,
    game,
    happening,
    round_,
    seat,
    seatless,
    table_clock,
    tiebreak,
)

Plans = dict[str, tuple[seating.Tables, ...]]
"""The later heats that each class's draw foresaw. The key is "" where classes are mixed."""
ClockRow = tuple[sqlalchemy.Table, int]


class Rounds(Rows):
    def add(self, division: Division, draw: Draw, redraws: int) -> None:
        self._insert(
            round_,
            division_id=division.id,
            number=draw.number,
            kind=draw.stage.kind,
            settings=_for_play(division.settings),
            bye_id=draw.bye,
            redraws=redraws,
            plans={},
            field=draw.field or None,
        )

    def change_settings(self, which: Round, changes: Mapping[str, object]) -> None:
        self._update(round_, [which.id], settings={**_for_play(which.settings), **changes})

    def remove(self, which: Round) -> None:
        self._delete(round_, id=which.id)

    def leave_seatless(
        self, within: Round, entrant_ids: Iterable[int], *, absent: bool = False
    ) -> None:
        """They await a sheet or are absent, until they are next given a seat in that round."""
        for entrant_id in entrant_ids:
            self._delete(seatless, round_id=within.id, entrant_id=entrant_id)
            self._insert(seatless, round_id=within.id, entrant_id=entrant_id, absent=absent)

    def note(self, within: Round, happenings: Iterable[Happening]) -> None:
        self._insert_all(happening, [{"round_id": within.id, **h._asdict()} for h in happenings])

    def strike(self, within: Round, mistake: Happening) -> None:
        self._delete(
            happening, round_id=within.id, step=mistake.step, entrant_id=mistake.entrant_id
        )

    def break_tie(self, tie: Tie, order: Sequence[int]) -> None:
        self._insert(tiebreak, round_id=tie.round_id, tied=sorted(tie.entrants), ranked=order)

    def plans(self, which: Round) -> Plans:
        stored = self._value(round_, "plans", id=which.id)
        return {name: tuple(tuple(map(tuple, heat)) for heat in stored[name]) for name in stored}

    def save_plans(self, which: Round, plans: Plans) -> None:
        self._update(round_, [which.id], plans=plans)

    def rename_classes_in_plans(self, names: Mapping[str, str]) -> None:
        for id_, plans in self._values(round_, "plans").items():
            self._update(round_, [id_], plans={names.get(old, old): plans[old] for old in plans})


class Tables(Rows):
    def add(
        self, to: Round, class_name: str | None, numbers: Sequence[int], line_ups: seating.Tables
    ) -> None:
        games = [{"round_id": to.id, "number": n, "class_name": class_name} for n in numbers]
        seats = [
            {"game_id": game_id, "position": position, "entrant_id": entrant_id}
            for game_id, line_up in zip(self._insert_all(game, games), line_ups, strict=True)
            for position, entrant_id in enumerate(line_up, start=1)
        ]
        self._insert_all(seat, seats)
        for entrant_id in {*to.awaiting, *to.excused}.intersection(chain(*line_ups)):
            self._delete(seatless, round_id=to.id, entrant_id=entrant_id)

    def clear(self, table: Table) -> None:
        """Take away its seats, for others to be given in the same transaction."""
        self._delete(seat, game_id=table.id)

    def seat_last(self, table: Table, who: Entrant) -> None:
        last = self._highest(seat, "position", game_id=table.id)
        self._insert(seat, game_id=table.id, position=last + 1, entrant_id=who.id)
        self._delete(
            seatless, round_id=self._value(game, "round_id", id=table.id), entrant_id=who.id
        )

    def unseat(self, table: Table, who: Entrant) -> None:
        """A table left empty disappears."""
        self._delete(seat, game_id=table.id, entrant_id=who.id)
        if self._value(seat, "id", game_id=table.id) is None:
            self._delete(game, id=table.id)

    def swap(self, within: Round, one: Entrant, other: Entrant) -> None:
        first, second = (
            self._value(seat, "id", game_id=within.table_of[who.id].id, entrant_id=who.id)
            for who in (one, other)
        )
        self._update_each(seat, {first: {"entrant_id": other.id}, second: {"entrant_id": one.id}})

    def save_result(
        self, table: Table, result: Result, reason: str | None = None, *, has_pot: bool
    ) -> None:
        self._update(game, [table.id], pot=result.pot if has_pot else None, reason=reason)
        went_out = result.went_out or [None] * len(table.seats)
        for entrant_id, score, out in zip(table.line_up, result.scores, went_out, strict=True):
            theirs = {"game_id": table.id, "entrant_id": entrant_id}
            self._update_where(seat, theirs, score=score or 0, absent=score is None, went_out=out)

    def clear_result(self, table: Table) -> None:
        self._update(game, [table.id], pot=None, reason=None)
        self._update_where(seat, {"game_id": table.id}, score=None, absent=False, went_out=None)

    def set_day(self, table: Table, day: date) -> None:
        self._update(game, [table.id], day=day.isoformat())


class Clocks(Rows):
    """Outside undo."""

    def save(self, of: Timer, state: Clock) -> None:
        self._put(
            *_row_of(of),
            length=state.length,
            banked_ms=int(state.banked * 1000),
            running_since=state.running_since and state.running_since.isoformat(),
            started=state.started,
            ended=state.ended,
        )

    def wind_back(self, of: Timer) -> None:
        """With no clock stored there is a new one, of whatever length the round's settings give."""
        kept_in, id_ = _row_of(of)
        self._delete(kept_in, id=id_)

    def starts(self) -> dict[ClockRow, datetime]:
        """Since when each running clock has run."""
        return {
            (kept_in, id_): datetime.fromisoformat(text)
            for kept_in in (clock, table_clock)
            for id_, text in self._values(kept_in, "running_since").items()
        }

    def move_starts(self, starts: Mapping[ClockRow, datetime]) -> None:
        for (kept_in, id_), since in starts.items():
            self._update(kept_in, [id_], running_since=since.isoformat())


def _row_of(timer: Timer) -> ClockRow:
    return (table_clock, timer.table.id) if timer.table else (clock, timer.round.id)


def _for_play(settings: Settings) -> dict[str, Value]:
    """A round keeps no copy of free text, where a name could outlive being forgotten."""
    return {key: value for key, value in settings.as_dict().items() if key not in OUTSIDE_PLAY}
