"""The pieces that every sheet is made of. A sheet is plain data, which its template draws."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from tournament.core.formats import format_of
from tournament.core.formats.answers import ExpectedRound
from tournament.core.model import Division, Entrant, Tournament
from tournament.core.model.labels import shown_name
from tournament.core.names import alphabetical
from tournament.core.phrases import Phrase, phrase
from tournament.printing.data import Data
from tournament.printing.orders import Order
from tournament.views.public_names import PublicNames
from tournament.views.short_names import surname

NO_CLASS = phrase("No class")
BLANK = "_" * 12
DATE_LINE = phrase("Date {blank}", blank=BLANK)


class Job(NamedTuple):
    """One division's share of an order."""

    event: Tournament
    division: Division
    order: Order

    def covers(self, entrant: Entrant) -> bool:
        return self.order.class_name in (None, entrant.class_name)

    @property
    def last_day(self) -> date:
        """Of an event that may go on for days."""
        rounds = self.division.rounds if format_of(self.division).open_ended else ()
        days = (table.day for round_ in rounds for table in round_.tables if table.day)
        return max(days, default=self.event.date)

    @property
    def planned_heats(self) -> list[ExpectedRound]:
        """The rounds that everyone is to play, and so can be printed beforehand."""
        return [r for r in format_of(self.division).planned_rounds() if not r.stage.eliminates]


def sheet(template: str, title: str, *context: str | None, **content: object) -> Data:
    """`context` is the division, class and round, as far as they apply."""
    parts = [part for part in context if part]
    return {"template": template, "title": title, "context": parts, **content}


def person(entrant: Entrant) -> Data:
    """An entrant in full, for the sheets that stay with the helpers."""
    return {
        "number": entrant.shown_number,
        "name": entrant.label,
        "members": tuple(map(shown_name, entrant.member_names)),
        "crown": entrant.defending,
        "defending": entrant.defending,
    }


def public_person(names: PublicNames, entrant: Entrant) -> Data:
    """An entrant as the sheets on the wall may show them."""
    return person(entrant) | {
        "name": names.labels[entrant.id],
        "members": names.members(entrant),
        "crown": names.wears_crown(entrant),
    }


def entrant_heading(division: Division) -> Phrase:
    """Over a column of names."""
    return phrase("Team") if division.settings.team_size > 1 else phrase("Player")


def by_name(
    job: Job, entrants: Iterable[Entrant], names: PublicNames | None = None
) -> list[Entrant]:
    """A public list is sorted by what it shows, so that its order gives away no surname."""

    def key(entrant: Entrant) -> tuple[object, ...]:
        shown = names.labels[entrant.id] if names else entrant.label
        by_surname = job.order.sort == "surname" and not entrant.team_name
        return alphabetical(surname(shown) if by_surname else shown), alphabetical(shown)

    return sorted(entrants, key=key)
