"""The totals, the prizes by place, and who has paid what."""

from itertools import zip_longest

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from screens.dialogs.base import Dialog
from screens.money import fees, paying
from screens.publishing import exporting, printing
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from screens.text import fitted, lines, plain
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.column_list import Cell, Column, ColumnList
from screens.widgets.plain_text import PlainText
from screens.widgets.tab_row import TabRow
from tournament.core.money.accounts import Account, Accounts, accounts
from tournament.service.files.paper import Order
from tournament.views.money import PrizeLine, Sum, in_the_books, other_sums, prize_lines, shares

_TABS = ("Prizes", "Who owes", "Refundable", "Everyone")


class Takings(Dialog[None]):
    HELP = """
← and → change the list. Enter on a player records a payment or a refund.

Whatever is paid above the fees is a gift, and goes to charity. Whoever paid and never came is \
refundable, and counts among the gifts until refunded.

The prizes grow with the fees, and are given out when the champion is crowned."""
    DEFAULT_CLASSES = "asking wide"
    BINDINGS = [Binding("left", "turn(-1)", show=False), Binding("right", "turn(1)", show=False)]

    def __init__(self, tab: str) -> None:
        super().__init__("Money")
        self._tab = _TABS.index(tab)
        self._list = ColumnList[Account | PrizeLine]()

    def body(self) -> ComposeResult:
        yield PlainText(id="totals")
        yield TabRow(id="lists", lead="←→ ")
        yield self._list
        yield Buttons(
            FlowButton("Treasurer's sheet", self._print, main=True),
            FlowButton("Export…", self._export),
            FlowButton("Fees and prizes…", fees.set_fees),
            self.cancel_button("Close"),
        )

    def on_mount(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        if self.app.tournament is None:
            return
        books = accounts(self.app.event)
        self.query_one("#totals", PlainText).show(_totals(books))
        self.query_one(TabRow).show([(name, "") for name in _TABS], self._tab)
        show = books.currency.show

        def cells(row: Account | PrizeLine) -> list[Cell]:
            if isinstance(row, PrizeLine):
                winner: Cell = row.winner or ("not yet decided", "dim")
                return [str(row.place), winner, row.division or "", (show(row.amount), "gold")]
            sums = (show(amount) if amount else "" for amount in (row.due, row.paid, row.gift))
            return [str(row.number), row.label, *sums, (show(row.owed) if row.owed else "", "bad")]

        rows, empty = _listed(books, _TABS[self._tab])
        self._list.show(_columns(_TABS[self._tab]), rows, cells, empty=empty)

    def action_turn(self, step: int) -> None:
        self._tab = (self._tab + step) % len(_TABS)
        self.redraw()
        self._list.move_to(0)

    def on_tab_row_chosen(self, event: TabRow.Chosen) -> None:
        event.stop()
        self.action_turn(event.index - self._tab)

    def on_column_list_chosen(self, event: ColumnList.Chosen[Account | PrizeLine]) -> None:
        if isinstance(account := event.item, Account):
            self.app.launch(lambda app: paying.account_menu(app, account))

    async def _print(self, app: BaseApp) -> None:
        self.close(None)  # so that the line which says where it went can be seen
        await print_sheet(app)

    async def _export(self, app: BaseApp) -> None:
        self.close(None)
        await exporting.export_money(app)


def _totals(books: Accounts) -> Content:
    """Two columns: where the takings go, and the rest."""

    def cell(line: Sum | None, width: int, style: str) -> Content:
        label, amount = (line.label, books.currency.show(line.amount)) if line else ("", "")
        return plain(f" {fitted(label, width)}") + plain(amount.rjust(13), style)

    return lines(
        *(
            cell(left, 29, "bold $accent") + "    " + cell(right, 12, "")
            for left, right in zip_longest(shares(books), other_sums(books))
        )
    )


def _listed(books: Accounts, tab: str) -> tuple[list[Account] | list[PrizeLine], str]:
    """A tab's rows, and what it says when there are none."""
    if tab == "Prizes":
        return prize_lines(books), "No prizes. They come from the fees that charity does not get."
    if tab == "Who owes":
        return [row for row in books.rows if row.owed], "Nobody owes anything."
    if tab == "Refundable":
        return [row for row in books.rows if row.refundable], "Everyone who paid has come."
    return in_the_books(books), "Nobody has come or paid yet."


def _columns(tab: str) -> list[Column]:
    if tab == "Prizes":
        first = Column("Place", 5, right=True)
        return [first, Column("Winner"), Column("", 14), Column("Prize", 12, right=True)]
    sums = (Column(title, 10, right=True) for title in ("Due", "Paid", "Gift", "Owes"))
    return [Column("No.", 5, right=True), Column("Name"), *sums]


@command("Money", "The takings, the prizes, and who still owes", when=fees.uses_money)
async def show_takings(app: BaseApp) -> None:
    books = accounts(app.event)
    await app.ask(Takings("Prizes" if books.prizes else "Who owes" if books.owed else "Everyone"))


@command("Print the treasurer's sheet", "Who paid, and where it goes", when=fees.uses_money)
async def print_sheet(app: BaseApp) -> None:
    await printing.print_order(app, Order("money"))
