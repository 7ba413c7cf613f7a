"""Who has paid and who owes, and where the money goes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from tournament.core.amounts import read_amount
from tournament.core.currencies import Currency
from tournament.core.errors import DreidelError
from tournament.core.formats.last_standing.floor import rebuys_in
from tournament.core.model import Division, Entrant, Payment, Tournament
from tournament.core.money.prizes import Prize, PrizeFund, prize_fund


class Account(NamedTuple):
    """One player's or team's."""

    number: int
    entrant: Entrant | None
    """None once they have been removed."""
    payments: tuple[Payment, ...]
    entry_fee: int = 0
    """What entering costs them, whether or not they have come."""
    rebuys: int = 0
    rebuy_fee: int = 0

    @property
    def label(self) -> str:
        return self.entrant.label if self.entrant else f"Number {self.number} (removed)"

    @property
    def came(self) -> bool:
        return bool(self.entrant and self.entrant.came)

    @property
    def due(self) -> int:
        return self.entry_fee + self.rebuys * self.rebuy_fee if self.came else 0

    @property
    def received(self) -> int:
        return sum(payment.amount for payment in self.payments if payment.amount > 0)

    @property
    def refunded(self) -> int:
        return self.received - self.paid

    @property
    def paid(self) -> int:
        """After refunds."""
        return sum(payment.amount for payment in self.payments)

    @property
    def owed(self) -> int:
        return max(self.due - self.paid, 0)

    @property
    def gift(self) -> int:
        return max(self.paid - self.due, 0)

    @property
    def refundable(self) -> int:
        return 0 if self.came else self.paid


@dataclass(frozen=True)
class Accounts:
    currency: Currency
    charity_name: str
    rows: tuple[Account, ...]
    """Everyone registered, by number, and then the payers who were removed."""
    funds: tuple[PrizeFund, ...]
    """One for each division in play."""

    @cached_property
    def by_entrant(self) -> dict[int, Account]:
        return {row.entrant.id: row for row in self.rows if row.entrant}

    def numbered(self, number: int) -> Account:
        for row in self.rows:
            if row.number == number:
                return row
        raise DreidelError(f"Nobody has the number {number}. Look it up in the list of players.")

    def of_division(self, division_id: int) -> "Accounts":
        rows = (r for r in self.rows if r.entrant and r.entrant.division_id == division_id)
        funds = (fund for fund in self.funds if fund.division.id == division_id)
        return replace(self, rows=tuple(rows), funds=tuple(funds))

    @property
    def takings(self) -> int:
        return sum(row.paid for row in self.rows)

    @property
    def owed(self) -> int:
        return sum(row.owed for row in self.rows)

    @property
    def gifts(self) -> int:
        return sum(row.gift for row in self.rows)

    @property
    def refunded(self) -> int:
        return sum(row.refunded for row in self.rows)

    @property
    def refundable(self) -> int:
        return sum(row.refundable for row in self.rows)

    @property
    def prizes(self) -> tuple[Prize, ...]:
        return tuple(prize for fund in self.funds for prize in fund.prizes)

    @property
    def held(self) -> int:
        """Kept for the prizes of divisions that have no champion yet."""
        return sum(fund.held for fund in self.funds)

    @property
    def charity(self) -> int:
        """The one figure that may be shown in public."""
        return self.takings - self.held - sum(prize.amount for prize in self.prizes)


def has_money(event: Tournament) -> bool:
    """Money stays out of sight until this is so."""
    return bool(event.payments) or any(d.settings.has_fee for d in event.all_divisions)


def currency_of(event: Tournament) -> Currency:
    return Currency(event.general.settings.currency)


def accounts(event: Tournament) -> Accounts:
    by_member = defaultdict(list)
    for payment in event.payments:
        by_member[payment.member_id].append(payment)
    rows: list[Account] = []
    funds, currency = [], currency_of(event)
    for division in event.all_divisions:
        own = _accounts_in(division, by_member, currency)
        rows += own
        if any(division is playing for playing in event.divisions):
            funds.append(prize_fund(division, sum(row.paid - row.gift for row in own)))
    rows.sort(key=lambda row: row.number)
    registered = {member.id for entrant in event.entrants for member in entrant.members}
    removed: dict[int, list[Payment]] = defaultdict(list)
    for member_id, payments in by_member.items():
        if member_id not in registered:
            removed[payments[0].number] += payments
    rows += [Account(number, None, tuple(removed[number])) for number in sorted(removed)]
    return Accounts(currency, event.general.settings.charity, tuple(rows), tuple(funds))


def _accounts_in(
    division: Division, by_member: dict[int, list[Payment]], currency: Currency
) -> Sequence[Account]:
    entry_fee = read_amount(division.settings.entry_fee, currency)
    rebuy_fee = read_amount(division.settings.rebuy_fee, currency)
    rebuys = rebuys_in(division)
    # One entry fee covers a second contest too, unless that has a fee of its own.
    second_fee = entry_fee if "entry_fee" in division.chosen else 0
    return [
        Account(
            entrant.number,
            entrant,
            tuple(payment for m in entrant.members for payment in by_member.get(m.id, ())),
            second_fee if entrant.first_number else entry_fee,
            rebuys[entrant.id],
            rebuy_fee,
        )
        for entrant in division.entrants
    ]


def books_of(event: Tournament) -> Accounts:
    """The accounts, for what makes no sense without a fee."""
    if not has_money(event):
        raise DreidelError("This event has no fee. Set “Entry fee” (entry_fee) first.")
    return accounts(event)
