"""The inbox: what phones have sent that needs the desk, each beside what is saved."""

from collections.abc import Awaitable, Callable
from functools import partial

from textual import events, on
from textual.app import ComposeResult

from screens.dialogs.base import Dialog
from screens.dialogs.menu import Menu, Option
from screens.keyboard.layouts import by_place
from screens.phones.comparison import Comparison
from screens.results import corrections
from screens.setup import undoing
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.column_list import Cell, Column, ColumnList
from screens.widgets.plain_text import PlainText
from tournament.core.model import Division
from tournament.core.phones import Item, bearing_on
from tournament.core.scoring import round_scoring
from tournament.service.phones import inbox
from tournament.service.play.results import EATEN, UpsetError
from tournament.service.unit_of_work import Done
from tournament.wording.inbox import could_change, why_text

_AS_COUNTED = "as counted at the table"
_NO_ROW = -1
Answer = Callable[[BaseApp, Item], Awaitable[Done | None]]


@command("Inbox", "Results and calls from helpers' phones that wait for the desk (Ctrl+T)")
async def open_inbox(app: BaseApp, first: Item | None = None) -> None:
    calls = [item for item in app.inbox if item.submission.kind == "call"]
    await app.ask(Inbox(first or next(iter(calls or app.inbox), None)))


async def heard_everything(app: BaseApp, divisions: list[Division], title: str, go: str) -> bool:
    """Before a cut or a crowning: whether to go on, if the inbox could still change it."""
    items = [item for division in divisions for item in bearing_on(division, app.inbox)]
    if not items:
        return True
    options = [Option("Open the inbox", False), Option(go, True)]
    anyway = await app.ask(Menu(title, options, could_change(items)))
    if anyway is False:
        await open_inbox(app, items[0])
    return bool(anyway)


class Inbox(Dialog[None]):
    """The cursor follows its item. If that goes, it is on nothing until the desk moves it."""

    HELP = "These came from phones, and wait for you. Choose one: A accepts it, and D dismisses it."
    DEFAULT_CLASSES = "asking wide"

    def __init__(self, first: Item | None) -> None:
        super().__init__("Inbox")
        self._first = first
        self._list = ColumnList[Item](id="items")
        self._comparison = Comparison()
        self._accept = FlowButton("", lambda _: self._answer(_accept), main=True)
        self._dismiss = FlowButton("Dismiss (D)", lambda _: self._answer(_dismiss))

    def body(self) -> ComposeResult:
        yield self._list
        yield self._comparison.add_class("panel")
        yield PlainText(classes="said")
        yield Buttons(self._accept, self._dismiss, self.cancel_button("Close"))

    def on_mount(self) -> None:
        self._show(self._first)

    def redraw(self) -> None:
        self._show(self._chosen)

    @property
    def _chosen(self) -> Item | None:
        return None if self._list.cursor == _NO_ROW else self._list.current

    def _show(self, chosen: Item | None) -> None:
        items = self.app.inbox
        columns = [Column("From", 9), Column("Round"), Column("Why it waits", 36)]
        self._list.show(columns, items, _cells, empty="Nothing is waiting.")
        ids = [item.submission.id for item in items]
        if chosen and chosen.submission.id in ids:
            self._list.move_to(ids.index(chosen.submission.id))
        else:
            self._list.cursor = _NO_ROW
        self.query_one(".dialog").border_title = f"Inbox: {len(items)}" if items else "Inbox"
        self._explain()

    @on(ColumnList.Moved)
    def _explain(self) -> None:
        item = self._chosen
        self._comparison.draw(item, "Choose one: ↓, or click it.")
        self._comparison.display = bool(self._list.items)
        why_not = "" if item else "Choose an item first."
        self._accept.offer(f"{_accepting(item)} (A)", why_not=why_not)
        self._dismiss.offer(why_not=why_not)

    def on_column_list_chosen(self) -> None:
        self.app.say("A accepts it, and D dismisses it.")

    def on_key(self, event: events.Key) -> None:
        if answer := {"a": _accept, "d": _dismiss}.get(by_place(event)):
            event.stop()
            self._answer(answer)
        elif event.key == "ctrl+z":  # Accepting takes one key, so taking it back should too.
            event.stop()
            self.app.launch(undoing.undo_last)

    def _answer(self, answer: Answer) -> None:
        if item := self._chosen:
            self.app.launch(partial(self._settle, answer=answer, item=item))

    async def _settle(self, app: BaseApp, answer: Answer, item: Item) -> None:
        seen = [each.submission.id for each in self._list.items]
        if item.submission.id not in seen:  # a second press, on its way as the first was answered
            return
        if await answer(app, item):
            left = [each for each in app.inbox if each.submission.id in seen]
            later = [each for each in left if each.submission.id > item.submission.id]
            self._show(next(iter(later or left), None))


async def _accept(app: BaseApp, item: Item) -> Done | None:
    division = item.placed.division if item.placed else None
    if division and division.finished and not await corrections.offer_to_reopen(app, division):
        return None
    reason = EATEN if _surplus(item) < 0 else _AS_COUNTED
    try:
        return app.do(inbox.accept, item, reason=reason)
    except UpsetError as upset:
        choice = await corrections.choose_after_upset(app, upset)
        return app.do(inbox.accept, item, reason=reason, on_upset=choice) if choice else None


async def _dismiss(app: BaseApp, item: Item) -> Done:
    return app.do(inbox.dismiss, item)


def _surplus(item: Item) -> int:
    sent, placed = item
    return round_scoring(placed.round).surplus(sent.result) if placed and sent.result else 0


def _accepting(item: Item | None) -> str:
    if item and item.placed is None:
        return "Answered"
    if surplus := item and _surplus(item):
        return f"Accept as {EATEN}" if surplus < 0 else "Accept as counted"
    return "Accept"


def _cells(item: Item) -> list[Cell]:
    sent, placed = item
    return [
        "The door" if sent.table_number is None else f"Table {sent.table_number}",
        (placed.division.prefixed(placed.round.name), "dim") if placed else ("A call", "gold"),
        why_text(item),
    ]
