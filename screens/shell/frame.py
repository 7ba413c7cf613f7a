"""The one screen: the bars, and whichever page is in view between them."""

from functools import partial
from importlib import import_module
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.containers import Container
from textual.screen import Screen

from screens.champions import past_champions
from screens.dialogs.choosing import division_name
from screens.home.next_move import going_to
from screens.players import importing
from screens.shell.bars import KeyBar, StatusBar, TabRow
from screens.shell.base_app import Tone, app_of
from screens.shell.page import Page
from screens.text import lines, plain
from screens.widgets.plain_text import PlainText
from screens.widgets.search import dropped_file, is_list

TABS = {
    "home": "Esc",
    "players": "F2",
    "tables": "F3",
    "clock": "F4",
    "results": "F5",
    "standings": "F6",
    "champions": "F7",
    "setup": "F8",
}
_LOOKS = {
    "good": ("✓ ", "$success"),
    "note": ("", "$primary"),
    "bad": ("✗ ", "bold $error"),
    "alarm": ("♪ ", "bold $on-gold on $gold"),
}


class Frame(Screen[None]):
    AUTO_FOCUS = ""

    def __init__(self) -> None:
        super().__init__()
        self.page: Page | None = None
        self._pages: dict[str, Page] = {}
        self._message = PlainText(id="message")

    def compose(self) -> ComposeResult:
        app = app_of(self)
        yield StatusBar()
        yield TabRow(lambda index: app.launch(going_to(list(TABS)[index])), id="tabs")
        yield TabRow(
            lambda index: app.choose_division(app.event.divisions[index].id),
            id="divisions",
            lead=" Ctrl+N ",
        )
        yield Container(id="pages")
        yield self._message
        yield KeyBar()

    async def on_mount(self) -> None:
        await app_of(self).go("home")

    async def _build(self, name: str) -> Page:
        """Page "clock" is the class Clock in clock.py, styled by clock.tcss."""
        module = import_module(f"screens.{name}.page")
        self.app.stylesheet.read(Path(__file__).parents[1] / name / "page.tcss")
        page: Page = getattr(module, name.title())(id=f"{name}-page")
        self._pages[name] = page
        await self.query_one("#pages").mount(page)
        return page

    async def show(self, name: str) -> Page:
        """A page is built when it is first wanted, and keeps what was typed on it."""
        async with self.batch():
            page = self._pages.get(name) or await self._build(name)
            if self.page is not page:
                self.say("", "note")
            self.page = page
            for other in self._pages.values():
                other.display = other is page
            app_of(self).attempt(page.opened)
            self.redraw()
            page.take_focus()
        return page

    def redraw(self) -> None:
        app, page = app_of(self), self.page
        welcoming = app.tournament is None or (page is not None and page.tab == "welcome")
        tabs, divisions = self.query_one("#tabs", TabRow), self.query_one("#divisions", TabRow)
        tabs.display = not welcoming
        divisions.display = not welcoming and bool(app.event.named)
        if page and not welcoming:
            tabs.show(
                [(name.title(), key) for name, key in TABS.items()], list(TABS).index(page.tab)
            )
            in_view = [division.id for division in app.event.divisions].index(app.division.id)
            divisions.show([(division_name(d), "") for d in app.event.divisions], in_view)
            app.attempt(page.redraw)
            if self.focused is None or not self.focused.display:
                page.take_focus()
        self.query_one(StatusBar).refresh()
        own_undo = page.own_undo() if page else None
        self.query_one(KeyBar).show(own_undo[0] if own_undo else None)

    def tick(self) -> None:
        self.query_one(StatusBar).refresh()
        if self.page:
            self.page.tick()

    def say(self, message: str, tone: Tone, *notes: str) -> None:
        mark, style = _LOOKS[tone]
        said = lines(plain(mark + message, style), *(plain(note, "$warning") for note in notes))
        self._message.show(said if message else "")

    def on_paste(self, event: events.Paste) -> None:
        app = app_of(self)
        if app.tournament is None:
            return
        if path := dropped_file(event.text):
            app.launch(partial(importing.import_file, path=path))
        elif is_list(event.text):
            flow = (
                past_champions.paste_champions
                if self.page and self.page.tab == "champions"
                else importing.import_pasted
            )
            app.launch(partial(flow, pasted=event.text))
