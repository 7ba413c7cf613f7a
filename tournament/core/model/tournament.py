"""One year's event, with all its divisions."""

import datetime
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.model.clock import Clock
from tournament.core.model.division import Division
from tournament.core.model.entrants import Entrant
from tournament.core.model.rounds import Round, Table
from tournament.core.model.settings import Value
from tournament.core.model.years import Honour, SpinRecord
from tournament.core.names import same_name
from tournament.core.phrases import joined, phrase
from tournament.core.words import listed


class TableInRound(NamedTuple):
    """A table, with the round and division that it belongs to."""

    division: Division
    round: Round
    table: Table

    @property
    def clock(self) -> Clock:
        """Its own, or the one that its round shares."""
        return self.round.clock_at(self.table)


class Payment(NamedTuple):
    """It names a member, and so follows them into a team and out of it."""

    member_id: int
    number: int
    """The payer's at the time: all that is known of them once they are removed."""
    amount: int
    """In minor units. A refund is negative."""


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
    logo_id: str | None = None
    """Names the picture on its certificates, which is read only to print them."""
    payments: tuple[Payment, ...] = ()

    @property
    def language(self) -> str:
        """The room's, which is the same for every division."""
        return self.general.settings.language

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
                phrase(
                    "Nobody has the number {number}. Look it up in the list of players.",
                    number=number,
                )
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
        raise DreidelError(phrase("That division has just been removed. Choose another."))

    def division_called(self, name: str) -> Division:
        for division in self.named:
            if same_name(division.name, name):
                return division
        unknown = phrase("There is no division called “{name}”.", name=name)
        # Translators: this and the next follow “There is no division called…”.
        known = phrase("There are: {divisions}.", divisions=listed(d.name for d in self.named))
        remedy = known if self.named else phrase("Add it first.")
        raise DreidelError(joined(" ", [unknown, remedy]), field="division")

    def tables(self) -> Iterator[TableInRound]:
        for division in self.divisions:
            for round_ in division.rounds:
                for table in round_.tables:
                    yield TableInRound(division, round_, table)

    @cached_property
    def tables_by_id(self) -> dict[int, TableInRound]:
        return {placed.table.id: placed for placed in self.tables()}

    def table(self, table_id: int) -> TableInRound:
        if placed := self.tables_by_id.get(table_id):
            return placed
        raise DreidelError("That table has just been drawn again. Look at the new seating.")
