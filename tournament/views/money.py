"""The totals and the prizes, as the app, the treasurer's sheet and its export list them."""

from collections.abc import Iterator
from typing import NamedTuple

from tournament.core.money.accounts import Account, Accounts
from tournament.core.money.prizes import PrizeFund
from tournament.core.phrases import phrase, phrase_as


class Sum(NamedTuple):
    label: str
    amount: int


class PrizeLine(NamedTuple):
    place: int
    winner: str
    """Empty until the champion is crowned."""
    amount: int
    division: str | None


def shares(books: Accounts) -> list[Sum]:
    """The takings, and the parts that they add up from."""
    awarded = sum(prize.amount for prize in books.prizes)
    prizes = (Sum(phrase("Prizes"), awarded), Sum(phrase("Kept for prizes"), books.held))
    name = books.charity_name
    # Translators: beside the sum that goes to the charity of that name.
    cause = phrase("For {charity}", charity=name) if name else phrase("For charity")
    return [
        Sum(phrase("Takings"), books.takings),
        *(line for line in prizes if line.amount),
        Sum(cause, books.charity),
    ]


def other_sums(books: Accounts) -> list[Sum]:
    return [
        Sum(phrase("Still owed"), books.owed),
        Sum(phrase_as("money", "Gifts"), books.gifts),
        Sum(phrase_as("money", "Refundable"), books.refundable),
        Sum(phrase_as("money", "Refunded"), books.refunded),
    ]


def prize_lines(books: Accounts) -> list[PrizeLine]:
    return [line for fund in books.funds for line in _prize_lines(fund)]


def _prize_lines(fund: PrizeFund) -> Iterator[PrizeLine]:
    name = fund.division.name
    for prize in fund.prizes:
        yield PrizeLine(prize.place, prize.entrant.label, prize.amount, name)
    if fund.held:
        for place, amount in enumerate(fund.by_place, start=1):
            yield PrizeLine(place, "", amount, name)


def in_the_books(books: Accounts) -> list[Account]:
    """Leaves out those who neither came nor paid."""
    return [row for row in books.rows if row.came or row.payments]
