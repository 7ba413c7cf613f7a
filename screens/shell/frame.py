"""The one screen: the bars, and whichever page is in view between them."""

from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.widgets import ContentSwitcher

from screens.home.next_move import going_to
from screens.shell.bars import KeyBar, StatusBar
from screens.shell.base_app import PageName, Tone, app_of
from screens.shell.later import imported_when_called
from screens.shell.page import Page
from screens.shell.pages import TABS, page_class
from screens.shell.steady import SteadyScreen
from screens.text import division_name, lines, plain
from screens.widgets.plain_text import PlainText
from screens.widgets.search import dropped_file, is_list
from screens.widgets.tab_row import TabRow

with imported_when_called():
    from screens.champions import past_champions
    from screens.players import importing

_LOOKS = {
    "good": ("✓ ", "$success"),
    "note": ("", "$primary"),
    "bad": ("✗ ", "bold $error"),
    "alarm": ("♪ ", "bold $on-gold on $gold"),
}


class Frame(SteadyScreen):
    AUTO_FOCUS = ""

    def __init__(self) -> None:
        super().__init__()
        self.page: Page | None = None
        self.tab: PageName = "welcome"
        """The tab that is lit."""
        self._pages: dict[PageName, Page] = {}
        self._switcher = ContentSwitcher(id="pages")
        self._message = PlainText(id="message")

    def compose(self) -> ComposeResult:
        self.dress_for_size()
        yield StatusBar()
        yield TabRow(id="tabs")
        yield TabRow(id="divisions", lead=" Ctrl+N ")
        yield self._switcher
        yield self._message
        yield KeyBar()

    async def on_mount(self) -> None:
        await app_of(self).go("home")

    @on(TabRow.Chosen, "#tabs")
    def _turn_to_page(self, event: TabRow.Chosen) -> None:
        app_of(self).launch(going_to(list(TABS)[event.index]))

    @on(TabRow.Chosen, "#divisions")
    def _division_clicked(self, event: TabRow.Chosen) -> None:
        self.turn_to_division(event.index)

    def turn_to_division(self, index: int) -> None:
        app = app_of(self)
        division = app.event.divisions[index % len(app.event.divisions)]
        if self.page and division is not app.division:
            self.page.turning_away()
        app.choose_division(division.id)

    async def _build(self, name: PageName) -> Page:
        page = self._pages[name] = page_class(name)()
        self.app.stylesheet.read(page.STYLESHEET)
        await self._switcher.add_content(page, id=f"{name}-page")
        return page

    async def show(self, name: PageName) -> None:
        """A page is built when it is first wanted, and keeps what was typed on it."""
        async with self.batch():
            page = self._pages.get(name) or await self._build(name)
            if self.page is not page:
                self.say("", "note")
            if self.page:
                app_of(self).attempt(self.page.turning_away)
            self.page, self.tab = page, "results" if name in ("live", "floor") else name
            self._switcher.current = page.id
            app_of(self).attempt(page.opened)
            self.redraw()
            page.take_focus()

    def redraw(self) -> None:
        app, page = app_of(self), self.page
        welcoming = app.tournament is None or self.tab == "welcome"
        tabs, divisions = self.query_one("#tabs", TabRow), self.query_one("#divisions", TabRow)
        tabs.display = not welcoming
        divisions.display = not welcoming and bool(app.event.named)
        if page and not welcoming:
            tabs.show(
                [(name.title(), key) for name, key in TABS.items()], list(TABS).index(self.tab)
            )
            in_view = [division.id for division in app.event.divisions].index(app.division.id)
            divisions.show([(division_name(d), "") for d in app.event.divisions], in_view)
            app.attempt(page.redraw)
            if self.focused is None or not self.focused.display:
                page.take_focus()
        self.query_one(StatusBar).refresh()
        self._show_keys()

    @on(Page.UndoChanged)
    def _show_keys(self) -> None:
        own_undo = self.page.own_undo() if self.page else None
        self.query_one(KeyBar).show(own_undo[0] if own_undo else None)

    def tick(self) -> None:
        self.query_one(StatusBar).refresh()
        if self.page:
            self.page.tick()

    def say(self, message: str, tone: Tone, *notes: str) -> None:
        mark, style = _LOOKS[tone]
        said = lines(plain(mark + message, style), *(plain(note, "$warning") for note in notes))
        # A dialog that covers the line of messages has one of its own.
        for line in (self._message, *self.app.screen.query(".said").results(PlainText)):
            line.show(said if message else "")

    def add_note(self, note: str) -> None:
        """Under whatever is being said."""
        above = [self._message.shown] if self._message.shown else []
        self._message.show(lines(*above, plain(note, "$warning")))

    def on_paste(self, event: events.Paste) -> None:
        app = app_of(self)
        if app.tournament is None:
            return
        if path := dropped_file(event.text):
            app.launch(partial(importing.import_file, path=path))
        elif is_list(event.text):
            flow = (
                past_champions.paste_champions
                if self.tab == "champions"
                else importing.import_pasted
            )
            app.launch(partial(flow, pasted=event.text))
