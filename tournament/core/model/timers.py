"""The clocks of a division, and what each one times: a whole round, or one table."""

from datetime import datetime
from typing import NamedTuple

from tournament.core.model.clock import Clock
from tournament.core.model.division import Division
from tournament.core.model.progress import awaited, timed_round
from tournament.core.model.rounds import Round, Table


class Timer(NamedTuple):
    round: Round
    table: Table | None = None
    """Set where the clock is that table's own."""

    @property
    def clock(self) -> Clock:
        return self.round.clock_at(self.table) if self.table else self.round.clock

    @property
    def name(self) -> str:
        return self.table.title if self.table else self.round.name

    @property
    def number(self) -> int | None:
        """Its table's."""
        return self.table.number if self.table else None

    @property
    def tables(self) -> tuple[Table, ...]:
        return (self.table,) if self.table else self.round.tables


def timer_of(round_: Round, table: Table) -> Timer:
    return Timer(round_, table if round_.stage.table_clocks else None)


def table_timers(division: Division) -> list[Timer]:
    """Of the tables in play that have their own clocks, by number."""
    rounds = (round_ for round_ in awaited(division) if round_.stage.table_clocks)
    found = [Timer(round_, table) for round_ in rounds for table in round_.missing]
    return sorted(found, key=lambda timer: timer.number or 0)


def timers(division: Division, now: datetime) -> list[Timer]:
    """Those on show: one for each table in play, or else the round's."""
    round_ = timed_round(division, now)
    return [Timer(round_)] if round_ and not round_.stage.table_clocks else table_timers(division)
