"""One person found in a row, with the clues that tie rows together."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from tournament.core.words import listed
from tournament.roster.model import Proposed


class Clues(NamedTuple):
    """What a row says of who is who. It is compared, and never kept or shown."""

    identity: tuple[str, ...] = ()
    """Pupil numbers and birth dates."""
    accounts: frozenset[str] = frozenset()
    """Household and order numbers."""
    by_order: bool = False
    """The accounts are orders, of which a household may place several."""
    contacts: frozenset[str] = frozenset()
    """A parent's e-mail, phone or address; failing those, the parent's name."""
    own_contacts: frozenset[str] = frozenset()
    """An e-mail, phone or address that may be the player's own."""
    submitted: bool = False
    """The row is a form's answer, which people send twice."""
    per_contact: bool = False
    """The list has a row for each of a pupil's contacts."""
    marker: str = ""
    """The line's number in a chat's list."""


@dataclass(eq=False)
class Entry:
    name: str
    row: int
    sheet: str | None
    surname: str = ""
    family: str | None = None
    grade: str | None = None
    class_name: str | None = None
    age: int | None = None
    division: str | None = None
    reason: str | None = None
    """Why this person is skipped, worded to follow their name."""
    clues: Clues = field(default_factory=Clues)
    with_siblings: bool = False

    @property
    def place(self) -> str:
        return f"row {self.row} of “{self.sheet}”" if self.sheet else f"row {self.row}"

    def proposed(self) -> Proposed:
        details = (self.family, self.grade, self.class_name, self.age, self.division)
        return Proposed(self.name, *details, self.row, self.sheet)


class Doubts:
    """Warnings, each said once with the rows that it applies to."""

    def __init__(self) -> None:
        self._places: defaultdict[str, dict[str, None]] = defaultdict(dict)

    def add(self, doubt: str, about: Entry) -> None:
        self._places[doubt][about.place] = None

    def worded(self) -> list[str]:
        return [f"{doubt}: see {listed(rows, most=6)}." for doubt, rows in self._places.items()]
