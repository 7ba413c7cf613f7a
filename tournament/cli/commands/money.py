"""Commands about fees, payments and prizes."""

from collections.abc import Iterator
from typing import Annotated

import typer

from tournament.cli.options import AsJson, InDivision, session
from tournament.cli.output import answer, columns, report
from tournament.core.money.accounts import Accounts, accounts, has_money
from tournament.core.words import ordinal
from tournament.service.people import payments

commands = typer.Typer()


# So that "-5" is refused as an amount, and not as an unknown option.
@commands.command(context_settings={"ignore_unknown_options": True})
def pay(
    context: typer.Context,
    number: int,
    amount: str,
    refund: Annotated[bool, typer.Option("--refund", help="It was given back.")] = False,
    division: InDivision = None,
) -> None:
    """Record a payment, or a refund."""
    run = session(context)
    account = accounts(run.file.event()).numbered(number)
    if account.entrant:
        run.entrants([number], division)  # refuses someone of another division
    if refund:
        report(payments.refund(run.file, account, amount))
    else:
        report(payments.pay(run.file, run.file.event().entrant(number), amount))


@commands.command()
def money(context: typer.Context, division: InDivision = None, as_json: AsJson = False) -> None:
    """Show the takings, who owes, the prizes and the total for charity."""
    run = session(context)
    event = run.file.event()
    books = accounts(event)
    if division_id := run.division_id(division):
        books = books.of_division(division_id)
    value = {
        "takings": books.takings,
        "owed": books.owed,
        "charity": books.charity,
        "prizes": [
            {"place": prize.place, "number": prize.entrant.number, "amount": prize.amount}
            for prize in books.prizes
        ],
    }
    answer(as_json, value, _lines(books) if has_money(event) else ["This event has no fee."])


def _lines(books: Accounts) -> Iterator[str]:
    show = books.currency.show
    rows = (
        (r.number, r.label, *(show(n) if n else "" for n in (r.paid, r.owed, r.gift, r.refundable)))
        for r in books.rows
        if r.payments or r.owed
    )
    header = ("No.", "Name", "Paid", "Owes", "Gift", "Refundable")
    yield from columns(header, rows, "Nobody has paid or owes anything.")
    yield f"Takings: {show(books.takings)}"
    yield f"Still owed: {show(books.owed)}"
    for fund in books.funds:
        if fund.held:
            yield fund.division.prefixed(f"Kept for prizes: {show(fund.held)}")
        for place, entrant, amount in fund.prizes:
            yield fund.division.prefixed(f"{ordinal(place)}, {entrant.label}: {show(amount)}")
    yield f"For {books.charity_name or 'charity'}: {show(books.charity)}"
