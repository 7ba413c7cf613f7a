"""Recording payments and refunds. No money passes through the program."""

from collections import Counter
from collections.abc import Iterator

from tournament.core.amounts import read_amount
from tournament.core.errors import DreidelError
from tournament.core.model import Entrant, Payment
from tournament.core.money.accounts import Account, Accounts, accounts, books_of
from tournament.service.unit_of_work import Done, UnitOfWork, use_case


@use_case
def pay(work: UnitOfWork, shown: Entrant, typed: str) -> Done:
    books = books_of(work.event)
    entrant = work.event.current(shown)
    amount = _above_nothing(typed, books)
    work.payments.add(work.event.id, [Payment(entrant.members[0].id, entrant.number, amount)])
    label = f"Record {books.currency.show(amount)} from {entrant.label}"
    return Done(label, _balance(work, entrant.number))


@use_case
def refund(work: UnitOfWork, shown: Account, typed: str) -> Done:
    """It takes an account, because whoever paid may have been removed since."""
    books = books_of(work.event)
    account = books.numbered(shown.number)
    if account.payments != shown.payments:
        raise DreidelError(f"Another window has just changed what {shown.label} paid. Look again.")
    amount, show = _above_nothing(typed, books), books.currency.show
    if amount > account.paid:
        problem = f"only {show(account.paid)}. Refund that or less" if account.paid else "nothing"
        raise DreidelError(f"{account.label} has paid {problem}.", field="amount")
    work.payments.add(work.event.id, _taken_back(account, amount))
    return Done(f"Refund {show(amount)} to {account.label}", _balance(work, account.number))


def _taken_back(account: Account, amount: int) -> Iterator[Payment]:
    """From each member no more than they paid, in case their team is split."""
    paid: Counter[int] = Counter()
    for payment in account.payments:
        paid[payment.member_id] += payment.amount
    for member_id, balance in paid.items():
        if part := min(balance, amount):
            amount -= part
            yield Payment(member_id, account.number, -part)


def _above_nothing(typed: str, books: Accounts) -> int:
    if amount := read_amount(typed, books.currency):
        return amount
    raise DreidelError("The amount must be more than 0.", field="amount")


def _balance(work: UnitOfWork, number: int) -> tuple[str, ...]:
    books = accounts(work.event)
    account, show = books.numbered(number), books.currency.show
    if account.owed:
        return (f"{account.label} still owes {show(account.owed)}.",)
    if account.came and account.gift:
        return (f"{show(account.gift)} is above the fees, and counts as a gift.",)
    return ()
