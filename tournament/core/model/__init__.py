"""One tournament as frozen values. Everything shown is a pure function of these."""

import datetime
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.model.clock import Clock
from tournament.core.model.settings import Settings, Value
from tournament.core.model.years import Honour, SpinRecord
from tournament.core.names import FORGOTTEN, same_name
from tournament.core.words import listed

Kind = Literal["heat", "knockout", "final"]
Link = Literal["automatic", "unsure", "confirmed"]
CROWN = "♛"


class Member(NamedTuple):
    """A person as registered this year."""

    id: int
    person_id: int
    name: str
    family: str | None = None
    grade: str | None = None
    class_name: str | None = None
    age: int | None = None
    link: Link = "automatic"
    returning: bool = False


class Entrant(NamedTuple):
    """Whoever takes one seat: a lone player or a team."""

    id: int
    number: int
    division_id: int
    members: tuple[Member, ...]
    label: str
    """The name, with whatever tells it from a namesake's: "David Cohen (4B)"."""
    team_name: str | None = None
    present: bool = True
    pin: int | None = None
    place: int | None = None
    """Stored at the finish, so that history is never ranked anew."""
    seed: int | None = None
    defending: bool = False

    @property
    def name(self) -> str:
        return self.team_name or self.members[0].name

    @property
    def family(self) -> str | None:
        return _shared({member.family for member in self.members})

    @property
    def grade(self) -> str | None:
        return _shared({member.grade for member in self.members if member.name != FORGOTTEN})

    @property
    def class_name(self) -> str | None:
        return _shared({member.class_name for member in self.members})

    @property
    def member_names(self) -> tuple[str, ...]:
        """A team's members; empty for a lone player."""
        return tuple(member.name for member in self.members) if self.team_name else ()


def _shared(values: set[str | None]) -> str | None:
    return values.pop() if len(values) == 1 else None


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

    @property
    def recorded(self) -> bool:
        return self.seats[0].score is not None

    @property
    def open(self) -> bool:
        """Whether its seats may still change."""
        return not self.recorded and not self.has_spins

    @property
    def line_up(self) -> tuple[int, ...]:
        return tuple(seat.entrant_id for seat in self.seats)

    @property
    def title(self) -> str:
        return f"Table {self.number}" + (f" · {self.class_name}" if self.class_name else "")


@dataclass(frozen=True)
class Round:
    id: int
    number: int
    kind: Kind
    name: str
    """Such as "Heat 2", "Knock-out 1" or "Final"."""
    settings: Settings
    """As they were when the round was seated."""
    tables: tuple[Table, ...]
    clock: Clock
    bye: int | None = None
    redraws: int = 0

    @property
    def short_name(self) -> str:
        return self.name.replace("Knock-out", "K-o")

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

    @property
    def has_results(self) -> bool:
        return len(self.missing) < len(self.tables)

    @property
    def deserted(self) -> bool:
        """Whether everyone seated past the heats was absent, so that there is nothing to keep."""
        return self.kind != "heat" and all(seat.absent for seat in self.seats.values())

    @property
    def unplayed(self) -> bool:
        """Whether it can be taken back without losing a result."""
        return not self.has_results or self.deserted

    def table(self, number: int) -> Table | None:
        return next((table for table in self.tables if table.number == number), None)


class Pair(NamedTuple):
    id: int
    first: int
    second: int
    together: bool


class Tiebreak(NamedTuple):
    """A spin-off's order. Those in `tied` but not in `order` had left, and come after the rest."""

    round_id: int
    tied: frozenset[int]
    order: tuple[int, ...]


@dataclass(frozen=True)
class Division:
    id: int
    name: str | None
    settings: Settings
    entrants: tuple[Entrant, ...]
    rounds: tuple[Round, ...] = ()
    grades: str | None = None
    chosen: Mapping[str, Value] = field(default_factory=dict)
    """The settings chosen for this division alone."""
    pairs: tuple[Pair, ...] = ()
    tiebreaks: tuple[Tiebreak, ...] = ()
    finished: bool = False
    defenders: tuple[Honour, ...] = ()
    """Who holds the title, registered or not."""
    champion_away: bool = False
    """The organiser has noted that the defending champion is not coming."""

    @cached_property
    def by_id(self) -> dict[int, Entrant]:
        return {entrant.id: entrant for entrant in self.entrants}

    @cached_property
    def ready_to_play(self) -> tuple[Entrant, ...]:
        """Those checked in, less anyone in a team event who has no team yet."""
        size = self.settings.team_size
        return tuple(e for e in self.entrants if e.present and len(e.members) == size)

    @property
    def heats(self) -> tuple[Round, ...]:
        return tuple(round_ for round_ in self.rounds if round_.kind == "heat")

    @property
    def past_heats(self) -> tuple[Round, ...]:
        """The knock-out rounds and the final."""
        return tuple(round_ for round_ in self.rounds if round_.kind != "heat")

    @property
    def latest(self) -> Round | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def last_scored(self) -> Round | None:
        return next((round_ for round_ in reversed(self.rounds) if round_.has_results), None)

    @property
    def titles_to_defend(self) -> int:
        """More than one where the title is shared. A team holds one."""
        return len({honour.entrant_id for honour in self.defenders})

    @property
    def holders(self) -> list[Entrant]:
        """The defenders who are registered."""
        return [entrant for entrant in self.entrants if entrant.defending]

    @property
    def champion(self) -> Entrant | None:
        return next((e for e in self.entrants if e.place == 1), None) if self.finished else None

    def has_seated(self, entrant_id: int) -> bool:
        """Whether any round gave them a seat or the bye."""
        return any(entrant_id in r.seats or entrant_id == r.bye for r in self.rounds)

    def labels(self, entrant_ids: Iterable[int]) -> str:
        return listed(self.by_id[entrant_id].label for entrant_id in entrant_ids)

    def prefixed(self, text: str) -> str:
        """The text, led by the division's name where it has one."""
        lead = f"{self.name}: " if self.name else ""
        return lead + text.removeprefix(lead)


class TableInRound(NamedTuple):
    """A table, with the round and division that it belongs to."""

    division: Division
    round: Round
    table: Table


@dataclass(frozen=True)
class Tournament:
    id: int
    name: str
    date: datetime.date
    hebrew_year: int
    chosen: Mapping[str, Value]
    """The settings chosen for all divisions."""
    general: Division
    """The unnamed division. Most events have no other."""
    named: tuple[Division, ...] = ()
    honours: tuple[Honour, ...] = ()
    """Every title in the file, newest first."""
    spin_record: SpinRecord | None = None

    @property
    def all_divisions(self) -> tuple[Division, ...]:
        """With the unnamed one even where it only holds those who fit no other."""
        return (self.general, *self.named)

    @cached_property
    def divisions(self) -> tuple[Division, ...]:
        """Those in play. Named ones of the same contest replace an unnamed one not yet begun."""
        scoring = self.general.settings.scoring
        begun = self.general.rounds or self.general.finished
        replaced = not begun and any(d.settings.scoring == scoring for d in self.named)
        return self.named if replaced else self.all_divisions

    @property
    def unplaced(self) -> tuple[Entrant, ...]:
        """Players who fit no division, and so get no seat."""
        return () if self.divisions[0] is self.general else self.general.entrants

    @cached_property
    def entrants(self) -> tuple[Entrant, ...]:
        everyone = (e for division in self.all_divisions for e in division.entrants)
        return tuple(sorted(everyone, key=lambda entrant: entrant.number))

    @cached_property
    def by_number(self) -> dict[int, Entrant]:
        return {entrant.number: entrant for entrant in self.entrants}

    def entrant(self, number: int) -> Entrant:
        if number not in self.by_number:
            raise DreidelError(
                f"Nobody has the number {number}. Look it up in the list of players."
            )
        return self.by_number[number]

    @cached_property
    def by_id(self) -> dict[int, Entrant]:
        return {entrant.id: entrant for entrant in self.entrants}

    def current(self, shown: Entrant) -> Entrant:
        """The entrant that was shown, as they are now. Their number may since be another's."""
        entrant = self.by_id.get(shown.id)
        if entrant is None:
            raise DreidelError(
                f"Another window has just removed {shown.label}. Nothing was changed."
            )
        if (entrant.name, entrant.member_names) != (shown.name, shown.member_names):
            raise DreidelError(f"Another window has just changed {shown.label}. Look again.")
        return entrant

    def division(self, division_id: int) -> Division:
        for division in self.all_divisions:
            if division.id == division_id:
                return division
        raise DreidelError("That division has just been removed. Choose another.")

    def division_called(self, name: str) -> Division:
        for division in self.named:
            if same_name(division.name, name):
                return division
        known = (
            f"There are: {listed(d.name for d in self.named)}." if self.named else "Add it first."
        )
        raise DreidelError(f"There is no division called “{name}”. {known}", field="division")

    def tables(self) -> Iterator[TableInRound]:
        for division in self.divisions:
            for round_ in division.rounds:
                for table in round_.tables:
                    yield TableInRound(division, round_, table)

    def table(self, table_id: int) -> TableInRound:
        for placed in self.tables():
            if placed.table.id == table_id:
                return placed
        raise DreidelError("That table has just been drawn again. Look at the new seating.")
