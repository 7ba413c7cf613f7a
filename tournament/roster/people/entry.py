"""One person found in a row, with the identifiers that tie rows together."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tournament.roster.model import Paid, Place, Proposed, Skipped
from tournament.roster.skips import Exclusion


class Identifiers(NamedTuple):
    """What a row says of who is who. It is compared, and never kept or shown."""

    identity: tuple[str, ...] = ()
    """Pupil numbers and birth dates."""
    born: str = ""
    """A whole date of birth, which twins share."""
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
    place: Place
    surname: str = ""
    family: str | None = None
    grade: str | None = None
    class_name: str | None = None
    age: int | None = None
    division: str | None = None
    team: str | None = None
    paid: Paid | None = None
    reason: Exclusion | Place | None = None
    """Why this person is skipped: what rules them out, or where they are listed already."""
    ids: Identifiers = field(default_factory=Identifiers)
    with_siblings: bool = False

    def proposed(self) -> Proposed:
        details = (self.family, self.grade, self.class_name, self.age, self.division)
        return Proposed(self.name, *details, *self.place, self.team, paid=self.paid)

    def skipped(self) -> Skipped | None:
        if self.reason is None:
            return None
        if isinstance(self.reason, Exclusion):
            sentence = self.reason.value.format(name=self.name)
        else:
            sentence = f"{self.name} is already in {self.reason}."
        cancelled = isinstance(self.reason, Exclusion) and self.reason is not Exclusion.STAFF
        return Skipped(self.place.row, sentence, self.place.sheet, self.proposed(), cancelled)
