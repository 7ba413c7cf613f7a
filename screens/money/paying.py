"""Recording what a player has paid, or been paid back."""

from functools import partial

from screens.dialogs.choosing import pick_player
from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Option, offer
from screens.money.fees import uses_money
from screens.shell.base_app import BaseApp, Flow
from screens.shell.commands import command
from screens.widgets.column_list import Cell
from tournament.core.currencies import Currency
from tournament.core.errors import DreidelError
from tournament.core.model import Entrant
from tournament.core.money.accounts import Account, accounts, currency_of
from tournament.service.people import payments


def account_of(app: BaseApp, entrant: Entrant) -> Account:
    return accounts(app.event).by_entrant[app.event.current(entrant).id]


def to_collect(account: Account) -> int:
    """What they owe, or will once they are checked in."""
    return account.owed if account.came else max(account.entry_fee - account.paid, 0)


def balance(account: Account, currency: Currency) -> Cell:
    if account.owed:
        return f"owes {currency.show(account.owed)}", "bad"
    if account.paid:
        return f"paid {currency.show(account.paid)}", "good" if account.came else "dim"
    return ""


def reminder(app: BaseApp, entrant: Entrant) -> tuple[str, ...]:
    amount = currency_of(app.event).show(owed := to_collect(account_of(app, entrant)))
    return (f"They owe {amount}. Ctrl+E records it as paid.",) if owed else ()


def pay_in_full(app: BaseApp, entrant: Entrant) -> None:
    if amount := to_collect(account_of(app, entrant)):
        app.do(payments.pay, entrant, currency_of(app.event).plain(amount))
    else:
        app.say(f"{entrant.label} owes nothing.")


@command("Record a payment", "A fee, part of one, or a gift", when=uses_money)
async def take_payment(app: BaseApp, entrant: Entrant | None = None) -> None:
    if payer := entrant or await pick_player(app, "Who is paying?"):
        account = account_of(app, payer)
        form = Form(
            f"Payment from {payer.label}",
            [_amount(app, to_collect(account))],
            lambda typed: app.do(payments.pay, payer, typed["amount"]),
            text=f"{_so_far(app, account)} Anything above the fees is a gift.",
        )
        await app.ask(form)


@command("Record a refund", "Money given back to a player", when=uses_money)
async def refund_player(app: BaseApp, entrant: Entrant | None = None) -> None:
    if entrant := entrant or await pick_player(app, "Refund whom?"):
        await _refund(app, account_of(app, entrant))


async def account_menu(app: BaseApp, account: Account) -> None:
    options: list[Option[Flow]] = []
    if account.entrant:
        options.append(Option("Payment", partial(take_payment, entrant=account.entrant)))
    if account.paid:
        options.append(Option("Refund", partial(_refund, account=account)))
    if options:
        await offer(app, account.label, options, _so_far(app, account))


async def _refund(app: BaseApp, account: Account) -> None:
    if not account.paid:
        raise DreidelError(f"{account.label} has paid nothing, so there is nothing to refund.")
    form = Form(
        f"Refund to {account.label}",
        [_amount(app, account.gift or account.paid)],
        lambda typed: app.do(payments.refund, account, typed["amount"]),
        text=_so_far(app, account),
        button="Refund",
    )
    await app.ask(form)


def _amount(app: BaseApp, likeliest: int) -> Field:
    currency = currency_of(app.event)
    value = currency.plain(likeliest) if likeliest else ""
    return Field("amount", f"Amount in {currency.code}", value, "such as 18")


def _so_far(app: BaseApp, account: Account) -> str:
    show = currency_of(app.event).show
    if not account.came:
        return f"Paid {show(account.paid)}, and has not come."
    return f"Paid {show(account.paid)}, with {show(account.due)} due in all."
