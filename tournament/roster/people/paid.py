"""What a row says that its players have paid."""

from collections import defaultdict

from tournament.core.names import MAX_LENGTH, tidy
from tournament.roster.cells.markers import CROSS
from tournament.roster.model import Paid
from tournament.roster.people.entry import Entry
from tournament.spelling.vocabulary import words

_TICKS = ("✓", "✔", "✅", "☑")


def paid_in(cell: str, column: int) -> Paid | None:
    text = tidy(cell[:MAX_LENGTH])
    if any(map(str.isdigit, text)) and text != "1":
        return Paid(text, column)
    if any(words("cells", answer).cover(text) for answer in ("yes", "paid")) or text[:1] in _TICKS:
        return Paid(None, column)
    unpaid = any(words("cells", answer).begin(text) for answer in ("no", "unpaid"))
    if unpaid or CROSS.match(text) or not any(map(str.isalpha, text)):
        return None
    return Paid(text, column)


def share_payments(people: list[Entry]) -> None:
    """One amount beside several names was paid once, for them all."""
    sharing = defaultdict(list)
    for person in people:
        if person.paid and not person.reason:
            sharing[person.paid].append(person)
    for paid, group in sharing.items():
        for nth, person in enumerate(group):
            person.paid = paid._replace(among=len(group), nth=nth)
