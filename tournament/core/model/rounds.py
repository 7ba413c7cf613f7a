"""Rounds, their tables and their seats."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Literal, NamedTuple

from tournament.core.model.clock import Clock
from tournament.core.model.settings import Settings
from tournament.core.phrases import joined, phrase, phrase_as


class Seat(NamedTuple):
    entrant_id: int
    score: int | None = None
    """Tokens, or hundredths of a second. None until the table has a result."""
    absent: bool = False
    went_out: int | None = None
    """When the player went out, if that is known. Higher is later."""


class Table(NamedTuple):
    id: int
    number: int
    seats: tuple[Seat, ...]
    """In spinning order."""
    class_name: str | None = None
    pot: int | None = None
    reason: str | None = None
    """Why the count differs from what the table was given."""
    has_spins: bool = False
    day: date | None = None
    """When it was played, once it has a result in a format that goes on for days."""

    @property
    def recorded(self) -> bool:
        return self.seats[0].score is not None

    @property
    def open(self) -> bool:
        """Whether its seats may still change."""
        return not self.recorded and not self.has_spins

    @property
    def lone(self) -> bool:
        """Whether it has been left with one player, who cannot play there."""
        return len(self.seats) == 1 and not self.recorded

    @property
    def line_up(self) -> tuple[int, ...]:
        return tuple(seat.entrant_id for seat in self.seats)

    @property
    def title(self) -> str:
        return joined(" · ", [phrase("Table {table}", table=self.number), self.class_name])


class Stage(NamedTuple):
    """A kind of round. Each format lists its own."""

    kind: str
    """As it is stored, and as JSON gives it."""
    title: str
    short_title: str
    in_sentence: str
    """Like the titles, it has `{n}` for the round's place among those of its stage."""
    eliminates: bool = False
    """Whether the table alone decides who stays in, so that lasting longer counts."""
    final: bool = False
    initials: str = ""
    """For a crowded page, where even the short title is too wide."""
    table_clocks: bool = False
    """Whether each table starts when it is ready, and so has a clock of its own."""
    keeps_stacks: bool = False
    """Whether players carry one stack from table to table, until they are out."""

    def name(self, nth: int) -> str:
        return self.title.format(n=nth)


HEAT = Stage(
    "heat",
    phrase("Heat {n}"),
    phrase_as("narrow column", "Heat {n}"),
    "heat {n}",
    initials=phrase_as("initials of a heat", "H{n}"),
)
KNOCKOUT = Stage(
    "knockout",
    phrase("Knock-out {n}"),
    phrase_as("narrow column", "Knock-out {n}"),
    "knock-out {n}",
    eliminates=True,
    initials=phrase_as("initials of a knock-out", "KO{n}"),
)
FINAL = Stage("final", phrase("Final"), phrase("Final"), "the final", eliminates=True, final=True)
OPEN = Stage(
    "open",
    phrase("Round {n}"),
    phrase("Round {n}"),
    "round {n}",
    initials=phrase_as("initials of a round", "R{n}"),
    table_clocks=True,
)
LAST_STANDING = Stage(
    "last-standing",
    phrase("The game"),
    phrase_as("a player's tokens", "Stack"),
    "the game",
    eliminates=True,
    keeps_stacks=True,
)


class Happening(NamedTuple):
    """A player leaves a table, comes back or changes tables, while the round goes on."""

    step: int
    """Higher is later. What happened together has the same step."""
    kind: Literal["out", "rebuy", "move"]
    entrant_id: int
    source: int | None = None
    """The number of the table that they left."""
    target: int | None = None
    position: int | None = None
    """Of the seat that they went out from, counted from 0."""


@dataclass(frozen=True)
class Round:
    id: int
    number: int
    stage: Stage
    nth: int
    """Its place among the rounds of its stage."""
    settings: Settings
    """As they were when the round was seated."""
    tables: tuple[Table, ...]
    clock: Clock
    bye: int | None = None
    redraws: int = 0
    awaiting: tuple[int, ...] = ()
    """Those who lost their seats to a sheet as played, and are on no other yet."""
    excused: tuple[int, ...] = ()
    """Those marked absent, who are at no table."""
    table_clocks: Mapping[int, Clock] = field(default_factory=dict, hash=False)
    """By table id, those that have been set. Any other reads as `clock` does."""
    field: tuple[int, ...] = ()
    """In a bracket, all who were still in it when the round was seated, best first."""
    happenings: tuple[Happening, ...] = ()
    """Where stacks are kept, oldest first."""

    @property
    def name(self) -> str:
        return self.stage.name(self.nth)

    @property
    def mention(self) -> str:
        """Its name within a sentence: "Heat 2", but "the final"."""
        return self.name if "{n}" in self.stage.title else self.stage.in_sentence

    @property
    def short_name(self) -> str:
        return self.stage.short_title.format(n=self.nth)

    @property
    def initials(self) -> str:
        return self.stage.initials.format(n=self.nth) or self.short_name

    @cached_property
    def seats(self) -> dict[int, Seat]:
        return {seat.entrant_id: seat for table in self.tables for seat in table.seats}

    @cached_property
    def table_of(self) -> dict[int, Table]:
        return {seat.entrant_id: table for table in self.tables for seat in table.seats}

    @cached_property
    def missing(self) -> tuple[Table, ...]:
        """The tables that still owe a result."""
        return tuple(table for table in self.tables if not table.recorded)

    @cached_property
    def strays(self) -> tuple[int, ...]:
        """Those on no sheet, or alone at a table. A cut waits until each is placed or absent."""
        if self.stage.keeps_stacks:  # The moves see to them.
            return ()
        return (*self.awaiting, *(table.line_up[0] for table in self.missing if table.lone))

    @cached_property
    def drawn(self) -> frozenset[int]:
        """Everyone whose round this is, with a seat or without."""
        return frozenset((*self.seats, *self.awaiting, *self.excused, *self.out))

    @cached_property
    def out(self) -> dict[int, Happening]:
        """How each player who is out, and so has no seat, last went out."""
        outs = (one for one in self.happenings if one.kind == "out")
        return {one.entrant_id: one for one in outs if one.entrant_id not in self.seats}

    @property
    def counted(self) -> bool:
        """Whether any table has its result."""
        return len(self.missing) < len(self.tables)

    @cached_property
    def missing_by_class(self) -> dict[str | None, list[Table]]:
        classes: dict[str | None, list[Table]] = {}
        for table in self.missing:
            classes.setdefault(table.class_name, []).append(table)
        return classes

    @property
    def contenders(self) -> tuple[int, ...]:
        """Those at its tables, and in a bracket those with a bye."""
        return self.field or (*self.seats, *self.out)

    @cached_property
    def walkovers(self) -> tuple[Table, ...]:
        """A bracket's tables at which there was no game, because somebody was absent."""
        tables = self.tables if self.field else ()
        return tuple(table for table in tables if any(seat.absent for seat in table.seats))

    @property
    def has_results(self) -> bool:
        """Walkovers do not count: nothing has been played there."""
        played = len(self.missing) + len(self.walkovers) < len(self.tables)
        return played or any(one.kind == "out" for one in self.happenings)

    @property
    def deserted(self) -> bool:
        """Whether everyone seated past the heats was absent, so that there is nothing to keep."""
        replaceable = self.stage.eliminates and not (self.field or self.out)
        return replaceable and all(seat.absent for seat in self.seats.values())

    @property
    def unplayed(self) -> bool:
        """Whether it can be taken back without losing a result."""
        return not self.has_results or self.deserted

    def clock_at(self, table: Table) -> Clock:
        return self.table_clocks.get(table.id, self.clock)

    def table(self, number: int) -> Table | None:
        return next((table for table in self.tables if table.number == number), None)


class Tiebreak(NamedTuple):
    """A spin-off's order. Those in `tied` but not in `order` come after, and stay level."""

    round_id: int
    tied: frozenset[int]
    order: tuple[int, ...]
