"""What the live table asks: the stacks brought, loans, eaten tokens, and who has left."""

from collections.abc import Callable, Sequence

from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Menu, Option
from screens.shell.base_app import BaseApp
from tournament.core.errors import DreidelError
from tournament.core.game.engine import MAX_STACK
from tournament.core.game.live_loans import lend_and_spin_again
from tournament.core.game.live_moves import Brought, Eaten, Loan, Move
from tournament.core.model import Entrant
from tournament.core.scoring.tokens import MAX_COUNT
from tournament.core.words import whole_number
from tournament.service.play.live_table import LiveTable

Write = Callable[[LiveTable, Sequence[Move]], None]
"""Replaces the moves of a table, which must still be as it was shown."""

_POT = "pot"


async def count_stacks(app: BaseApp, table: LiveTable, write: Write) -> None:
    """A wrong total is pointed out once. The same counts again are taken as they are."""
    names = {f"seat-{seat}": entrant.label for seat, entrant in table.entrants.items()}
    doubted: list[dict[str, str]] = []

    def submit(typed: dict[str, str]) -> None:
        stacks = tuple(whole_number(typed[key], "A stack", 0, MAX_STACK, key) for key in names)
        pot = whole_number(typed[_POT], "The pot", 0, MAX_STACK, _POT)
        brought = Brought(stacks, pot, round(table.placed.clock.elapsed(app.now())))
        if (doubt := table.miscount(brought)) and typed not in doubted:
            doubted.append(typed)
            raise DreidelError(f"{doubt} Count again, or press Enter to play with these.")
        write(table, [brought])

    fields = [*(Field(key, name) for key, name in names.items()), Field(_POT, "The pot")]
    text = "How many tokens has each? They spin in this order."
    await app.ask(Form("The last table", fields, submit, text=text, button="Play"))


async def offer_loan(app: BaseApp, table: LiveTable, write: Write) -> bool:
    """Offer to save those whom the last spin put out, until one loan is made."""
    names = {seat: entrant.label for seat, entrant in table.entrants.items()}
    for borrower, amount, lenders in table.state.loan_offers:
        options = [Option(f"{names[seat]} lends {amount}", seat) for seat in lenders]
        text = f"{names[borrower]} is out, unless someone lends {amount}."
        if lender := await app.ask(Menu("A loan?", [Option("No loan", 0), *options], text)):
            write(table, lend_and_spin_again(table.moves, Loan(lender, borrower, amount)))
            return True
    return False


async def lend(app: BaseApp, table: LiveTable, write: Write) -> None:
    def submit(typed: dict[str, str]) -> None:
        amount = whole_number(typed["amount"], "The loan", 1, sum(table.state.stacks), "amount")
        write(table, [*table.moves, Loan(int(typed["lender"]), int(typed["borrower"]), amount)])

    fields = [
        Field("amount", "Tokens", 1),
        Field("lender", "From", choices=_playing(table)),
        Field("borrower", "To", table.state.turn, choices=_playing(table)),
    ]
    await app.ask(Form("A loan", fields, submit, button="Lend"))


async def mark_eaten(app: BaseApp, table: LiveTable, write: Write) -> None:
    holders = _playing(table) | {_POT: "The pot"}
    options = [Option(name, key) for key, name in holders.items()]
    if not (holder := await app.ask(Menu("Eaten or lost", options, "Whose tokens are gone?"))):
        return

    def submit(typed: dict[str, str]) -> None:
        amount = whole_number(typed["amount"], "The number eaten", 1, MAX_COUNT, "amount")
        write(table, [*table.moves, Eaten(None if holder == _POT else int(holder), amount)])

    fields = [Field("amount", "Tokens", 1)]
    text = f"{holders[holder]}: how many are gone?"
    await app.ask(Form("Eaten or lost", fields, submit, text=text, button="Take them off"))


async def who_left(app: BaseApp, table: LiveTable) -> Entrant | None:
    """Someone at the table who leaves, or someone checked out who comes back."""
    state, seated = table.state, table.entrants
    options = [Option(f"{seated[seat].label} leaves", seated[seat]) for seat in state.may_leave]
    options += [Option(f"{seated[seat].label} is back", seated[seat]) for seat in state.may_return]
    text = "Whoever leaves is checked out, and their tokens are set aside."
    return await app.ask(Menu("Who left?", options, text))


def _playing(table: LiveTable) -> dict[str, str]:
    return {str(seat): table.entrants[seat].label for seat in table.state.playing}
