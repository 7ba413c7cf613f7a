"""A list's Paid column. It gives totals, so only what is not yet on record is added."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from tournament.core.amounts import read_amount
from tournament.core.currencies import Currency
from tournament.core.errors import DreidelError
from tournament.core.model import Payment, Tournament
from tournament.core.money.accounts import Account, accounts, currency_of, has_money
from tournament.core.words import counted, listed
from tournament.roster.model import Paid, Proposed
from tournament.service.unit_of_work import UnitOfWork

ListedMember = tuple[Proposed, int]
"""A row, and the id of the member whom it names."""


class Unrecorded(NamedTuple):
    more: dict[int, int]
    """By entrant id."""
    unread: list[Proposed]


def unrecorded(event: Tournament, rows: Iterable[ListedMember]) -> Unrecorded:
    """What was refunded counts as on record, so that an old list cannot pay it again."""
    found = Unrecorded({}, [])
    if not has_money(event):
        return found
    entrant_of = {member.id: one.id for one in event.entrants for member in one.members}
    by_entrant = defaultdict(list)
    for row, member_id in rows:
        if row.paid and member_id in entrant_of:
            by_entrant[entrant_of[member_id]].append((row, row.paid))
    books = accounts(event)
    for entrant_id, cells in by_entrant.items():
        account, total = books.by_entrant[entrant_id], 0
        for row, paid in cells:
            try:
                total += _share(paid, books.currency)
            except DreidelError:
                found.unread.append(row)
        total = max(total, _fee_if_yes(account, [paid for _, paid in cells]))
        if total > account.received:
            found.more[entrant_id] = total - account.received
    return found


def record(work: UnitOfWork, rows: Iterable[ListedMember]) -> tuple[str, ...]:
    """Gives notes."""
    event = work.event
    more, unread = unrecorded(event, rows)
    notes = []
    if more:
        payers = (event.by_id[entrant_id] for entrant_id in more)
        work.payments.add(
            event.id, [Payment(e.members[0].id, e.number, more[e.id]) for e in payers]
        )
        total = currency_of(event).show(sum(more.values()))
        notes.append(f"Recorded {counted(len(more), 'payment')} from the list: {total}.")
    if unread:
        notes.append(
            f"The Paid column was not understood for {listed(row.name for row in unread)}. "
            "Record by hand what they paid."
        )
    return tuple(notes)


def _share(paid: Paid, currency: Currency) -> int:
    each, odd = divmod(read_amount(paid.amount or 0, currency), paid.among)
    return each + (paid.nth < odd)


def _fee_if_yes(account: Account, cells: Iterable[Paid]) -> int:
    """A team pays as one, however many of its rows say yes."""
    return account.entry_fee if any(paid.amount is None for paid in cells) else 0
