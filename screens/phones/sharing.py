"""Setting up phones: share, see one connect, take results from them, and print the cards."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content

from screens.dialogs.base import Dialog
from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Menu, Option, TextBox, confirm
from screens.phones import cards
from screens.phones.arrivals import by_phone
from screens.phones.qr_code import QrCode
from screens.publishing import printing
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from screens.text import lines, plain
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.plain_text import PlainText
from tournament.core.errors import DreidelError
from tournament.core.words import counted, whole_number
from tournament.service.phones import addresses
from tournament.service.setup.settings import change_settings

_HIGHEST_PORT = 65535
_ABOUT = """\
A helper at each table scans a card and sends the counts, and parents can look up their \
children. It takes wi-fi, but no internet and no app.

Anyone on this wi-fi can then see what the hall display shows. If the laptop asks about its \
firewall, allow it."""
_CAUSES = {
    "The firewall": "Allow Python to accept connections. On Windows, make this wi-fi “Private”.",
    "Guest wi-fi": "It often keeps devices apart. Use the staff wi-fi, or a travel router.",
    "Mobile data": "A phone may leave a wi-fi that has no internet. Turn its mobile data off.",
    "A full hotspot": "A phone's or a laptop's holds only about eight devices. Use a router.",
    "Another network": "Join the same wi-fi on both. With a cable or a VPN, try “Address…”.",
}


@command("Set up phones", "Share on the wi-fi: results from the tables, and a page for parents")
async def set_up_phones(app: BaseApp) -> None:
    title = f"Phones at {app.event.name}"
    if not app.shared_at:
        if not await confirm(app, title, _ABOUT, "Start sharing"):
            return
        await _share(app)
    await app.ask(Sharing())


async def share_again(app: BaseApp) -> None:
    """After a restart. It shows the steps only if something is amiss."""
    await _share(app)
    if app.shared_at and not app.address_warning:
        app.say(f"Phones can reach this laptop again, at {app.shared_at}", "good")
    else:
        await app.ask(Sharing())


async def serve(app: BaseApp, *, lan: bool) -> None:
    """The port on the cards is left only if the organiser says so."""
    try:
        await app.start_hall(lan=lan)
    except DreidelError as refusal:
        if refusal.field != "port":
            raise
        form = Form(
            "The port is in use",
            [Field("port", "Another port", hint=f"such as {addresses.DEFAULT_PORT + 1}")],
            lambda typed: whole_number(typed["port"], "The port", 1, _HIGHEST_PORT, "port"),
            text=refusal.message,
            button="Use that",
        )
        if not (port := await app.ask(form)):
            raise
        await app.start_hall(lan=lan, port=port)


async def _share(app: BaseApp) -> None:
    await serve(app, lan=True)


class Sharing(Dialog[None]):
    DEFAULT_CLASSES = "asking wide with-code"

    def __init__(self) -> None:
        super().__init__("Phones")
        self._next = FlowButton("", _share, main=True)

    def body(self) -> ComposeResult:
        yield Horizontal(QrCode(), VerticalScroll(PlainText(), id="beside", can_focus=False))
        yield PlainText(classes="said")
        yield Buttons(
            self._next,
            FlowButton("No phone?", _causes),
            FlowButton("Address…", _choose_address),
            FlowButton("A card…", cards.show_card),
            self.cancel_button("Close"),
        )

    def on_mount(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        app = self.app
        if app.tournament is None:
            return
        self.query_one(QrCode).draw(app.shared_at)
        self.query_one("#beside PlainText", PlainText).show(lines(*_steps(app)))
        if not app.shared_at:
            self._next.offer("Try again", _share)
        elif not _taking_results(app):
            self._next.offer("Take results by phone", _take_results)
        elif not _printed(app) or app.address_warning:
            self._next.offer("Print the cards", printing.print_cards)
        else:
            self._next.offer("Done", lambda _: self.close(None))


def _steps(app: BaseApp) -> Iterator[Content | str]:
    if not app.shared_at:
        yield plain("✗ This laptop is on no network. Join the wi-fi, then try again.", "$error")
        return
    yield _step(True, "Sharing at")
    yield plain(f"  {app.shared_at}", "bold")
    if warning := app.address_warning:
        yield plain(f"! {warning}", "bold $warning")
    yield ""
    if phones := app.presence.phones:
        yield _step(True, f"{counted(phones, 'phone has', 'phones have')} connected")
    else:
        yield _step(False, "Scan this with a phone that is on the same wi-fi. Waiting for one…")
        if not warning:
            usual = "the firewall, guest wi-fi, mobile data or a full hotspot"
            yield plain(f"If none connects, it is usually {usual}.", "$secondary")
    yield ""
    taking, printed = _taking_results(app), _printed(app)
    yield _step(taking, "Results come from phones" if taking else "Take results by phone")
    yield ""
    yield _step(printed, "Cards made: lay one on each table" if printed else "Print the cards")


def _step(done: bool, words: str) -> Content:
    return plain(f"✓ {words}", "$success") if done else plain(f"○ {words}")


def _taking_results(app: BaseApp) -> bool:
    return any(map(by_phone, app.event.divisions))


def _printed(app: BaseApp) -> bool:
    return addresses.printed_base(app.file) is not None


async def _take_results(app: BaseApp) -> None:
    options = [
        Option("Save them at once", "phones", "if they add up, and decide no title"),
        Option("I check each one", "phones-checked", "every result waits in the inbox"),
    ]
    text = "Sheets can still be typed in, for any table."
    if how := await app.ask(Menu("Results from phones", options, text)):
        app.do(change_settings, {"results_by": how})


async def _causes(app: BaseApp) -> None:
    causes = (lines(plain(cause, "bold $accent"), remedy) for cause, remedy in _CAUSES.items())
    await app.ask(TextBox("When no phone connects", lines(*causes)))


async def _choose_address(app: BaseApp) -> None:
    shared = app.hall[1][1:] if app.hall else []
    options = [
        *(Option(one, one, "in use" if one == f"{app.shared_at}/" else "") for one in shared),
        Option("Look again", "", "after joining another wi-fi"),
    ]
    text = "Choose the one that begins like a phone's own, under its wi-fi settings."
    chosen = await app.ask(Menu("This laptop's addresses", options, text))
    if chosen:
        addresses.choose(app.file, chosen)
        app.reload()
    elif chosen is not None:
        await _share(app)
