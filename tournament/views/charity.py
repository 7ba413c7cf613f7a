"""All that the public may see of the money."""

from typing import NamedTuple

from tournament.core.currencies import Currency
from tournament.core.model import Tournament
from tournament.core.money.accounts import accounts, has_money

_FEWEST_PAYERS = 3
"""With fewer, the total would tell what somebody paid."""


class Raised(NamedTuple):
    name: str | None
    currency: Currency
    total: int | None
    """In minor units. None while there is none to show."""

    @property
    def text(self) -> str | None:
        return self.currency.show(self.total) if self.total else None


def raised(event: Tournament) -> Raised | None:
    if not has_money(event):
        return None
    books = accounts(event)
    discreet = sum(row.paid > 0 for row in books.rows) >= _FEWEST_PAYERS
    total = books.charity if discreet and books.charity else None
    name = books.charity_name or None
    return Raised(name, books.currency, total) if name or total else None
