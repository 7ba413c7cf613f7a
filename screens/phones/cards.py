"""Helpers' cards at the desk: printing them, showing one, and replacing one that is lost."""

from textual.app import ComposeResult
from textual.containers import Horizontal

from screens.dialogs.base import Dialog
from screens.dialogs.menu import confirm
from screens.dialogs.pick import Item, PickOne
from screens.phones.qr_code import QrCode
from screens.publishing import printing
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from screens.text import lines, plain
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.plain_text import PlainText
from tournament.core.phones import Card
from tournament.service.phones import cards


@command("Show or void a helper's card", "Its QR code on this screen; or replace a lost one")
async def show_card(app: BaseApp) -> None:
    items = [Item(card, _title(card), _heard(app, card)) for card in cards.enough(app.file)]
    if card := await app.ask(PickOne("Which card?", items)):
        await app.ask(CardView(card))


class CardView(Dialog[None]):
    DEFAULT_CLASSES = "asking wide with-code"

    def __init__(self, card: Card) -> None:
        super().__init__(_title(card))
        self._card = card

    def body(self) -> ComposeResult:
        yield Horizontal(QrCode(), PlainText(id="beside"))
        yield PlainText(classes="said")
        yield Buttons(
            self.cancel_button("Close"),
            FlowButton("Print this one", self._print),
            FlowButton("Lost? Void it…", self._void),
        )

    def on_mount(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        app, card = self.app, self._card
        address = app.shared_at and app.shared_at + card.path
        self.query_one(QrCode).draw(address)
        how = [
            "Scan this with the helper's phone, on the same wi-fi. Or type:",
            plain(address or "", "$primary"),
        ]
        self.query_one("#beside", PlainText).show(
            lines(
                plain(f"{_title(card)}: {card.code}", "bold $accent"),
                "",
                *(how if address else ["Its QR code shows once you share: F9, then Phones."]),
                "",
                plain(_heard(app, card), "$success"),
            )
        )

    async def _print(self, app: BaseApp) -> None:
        await printing.print_cards(app, table=self._card.table or 0)

    async def _void(self, app: BaseApp) -> None:
        lost = self._card
        text = "It stops working for good, on every phone, and a new card takes its place."
        if await confirm(app, f"Void {cards.name_of(lost)}?", text, "Void and replace it"):
            app.do(cards.void, lost.code)
            in_use = cards.existing(app.file, lost.tournament_id)
            self._card = next(card for card in in_use if card.table == lost.table)
            self.redraw()


def _title(card: Card) -> str:
    return "The door" if card.table is None else f"Table {card.table}"


def _heard(app: BaseApp, card: Card) -> str:
    heard = app.presence.door if card.table is None else card.table in app.presence.tables
    return "✓ has a phone" if heard else ""
