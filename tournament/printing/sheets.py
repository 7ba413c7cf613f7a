"""The pieces that every sheet is made of. A sheet is plain data, which its template draws."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from tournament.core.labels import public_labels, public_members
from tournament.core.model import Division, Entrant, Tournament
from tournament.core.names import plain
from tournament.printing.orders import Order

Data = dict[str, Any]
NO_CLASS = "No class"


class Job(NamedTuple):
    """One division's share of an order."""

    event: Tournament
    division: Division
    order: Order

    def covers(self, entrant: Entrant) -> bool:
        return self.order.class_name in (None, entrant.class_name)


def sheet(template: str, title: str, *context: str | None, **content: object) -> Data:
    """`context` is the division, class and round, as far as they apply."""
    parts = [part for part in context if part]
    return {"template": template, "title": title, "context": parts, **content}


def person(entrant: Entrant) -> Data:
    """An entrant in full, for the sheets that stay with the helpers."""
    return {
        "number": entrant.number,
        "name": entrant.label,
        "members": entrant.member_names,
        "crown": entrant.defending,
    }


class PublicNames:
    """A division's entrants as the sheets on the wall may show them."""

    def __init__(self, division: Division) -> None:
        self._division = division
        self._labels = public_labels(division)

    def person(self, entrant_id: int) -> Data:
        entrant = self._division.by_id[entrant_id]
        members = public_members(entrant, self._division.settings.public_names)
        return person(entrant) | {"name": self._labels[entrant_id], "members": members}


def entrant_noun(division: Division) -> str:
    return "team" if division.settings.team_size > 1 else "player"


def alphabetical(text: str | None) -> tuple[bool, str]:
    """A sort key that ignores case and accents, puts 9 before 10, and puts None last."""
    return text is None, re.sub(r"\d+", lambda digits: digits[0].zfill(9), plain(text or ""))


def by_name(entrants: Iterable[Entrant]) -> list[Entrant]:
    return sorted(entrants, key=lambda entrant: alphabetical(entrant.label))


def by_class(entrants: Iterable[Entrant]) -> dict[str | None, list[Entrant]]:
    classes: dict[str | None, list[Entrant]] = {}
    for entrant in sorted(by_name(entrants), key=lambda e: alphabetical(e.class_name)):
        classes.setdefault(entrant.class_name, []).append(entrant)
    return classes
