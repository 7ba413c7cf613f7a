"""Home: the evening as a checklist, the next step, and anything in its way."""

from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import OptionList

from screens.home.checklist import Checklist
from screens.home.next_move import going_to, next_move
from screens.home.notices import Notice, notices
from screens.shell.later import imported_when_called
from screens.shell.page import Page
from screens.text import clipped, lines, plain
from screens.widgets.art import hanukkiah
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.plain_text import PlainText
from screens.widgets.standings_list import StandingsList
from tournament import hanukkah
from tournament.core.formats import format_of
from tournament.core.formats.agenda import queue_is_open
from tournament.core.model.timers import table_timers
from tournament.printing.orders import document_for, sheets_for_next_step
from tournament.views.days import day_on_show

with imported_when_called():
    from screens.publishing import display, printing
    from screens.setup import settings
    from screens.standings import closing


class Home(Page):
    STYLESHEET = Path(__file__).with_name("page.tcss")
    FOCUS = "#big"
    HELP = """
The gold button is always the next thing to do: press Enter. Esc brings you back here from \
any screen.

“Worth a look” lists whatever needs you, such as a latecomer or a missing champion. Tab to it \
and press Enter, or click a line.

A heat is a round that everyone plays. The cut is the line under those who go on. A seed is a \
past champion or finalist; seeds start at different tables. A bye is a free seat in the final."""

    def __init__(self) -> None:
        super().__init__()
        self._notices: list[Notice] = []
        self._bells = 0
        """How many tables were on their last lap at the last tick."""

    def compose(self) -> ComposeResult:
        with Vertical(id="step", classes="panel") as step:
            step.border_title = "Next"
            yield PlainText(id="why")
            yield FlowButton("", going_to("players"), id="big", main=True)
        with Horizontal():
            with VerticalScroll(id="evening", classes="panel", can_focus=False) as evening:
                evening.border_title = "The evening"
                yield Checklist()
                yield PlainText(classes="art roomy")
            notes = OptionList(markup=False, classes="panel")
            notes.border_title = "Worth a look"
            leaders = StandingsList(quiet=True).add_class("panel", "roomy")
            leaders.border_title, leaders.can_focus = "Standings", False
            yield Vertical(notes, leaders)
        yield Buttons(
            FlowButton("", printing.print_menu, id="sheet"),
            FlowButton("More sheets…", printing.print_for_next_step),
            FlowButton("Hall display", display.hall_display),
            FlowButton("Late or early?", settings.adjust_format, id="adjust"),
            FlowButton("Finish…", closing.close, id="close"),
        )

    def redraw(self) -> None:
        app = self.app
        self._show_move()
        self.query_one(Checklist).draw(app.division, app.now())
        self._show_notices(notices(app))
        self.on_resize()
        sheet = sheets_for_next_step(app.division)[0]
        label = document_for(app.division, sheet.document).action
        self.query_one("#sheet", FlowButton).offer(
            label, partial(printing.print_or_ask, order=sheet)
        )
        open_ended = queue_is_open(app.division)
        self.query_one("#adjust").display = not (app.division.finished or open_ended)
        self.query_one("#close").display = open_ended and bool(app.division.rounds)

    def _show_move(self) -> None:
        move = next_move(self.app, self.app.division)
        self.query_one("#why", PlainText).show(move.why)
        self.query_one("#big", FlowButton).offer(f"{clipped(move.label, 48)}   (Enter)", move.flow)

    def on_resize(self) -> None:
        """A larger window has room for the candles and the leaders. Open play always has those."""
        app, tall = self.app, self.screen.has_class("-tall")
        if not app.tournament:
            return
        if tall:
            night = hanukkah.night(day_on_show(app.event, app.today()))
            self.query_one(".art", PlainText).show(hanukkiah(night or 8))
        leaders, open_ended = self.query_one(StandingsList), format_of(app.division).open_ended
        leaders.set_class(not open_ended, "roomy")
        if tall or open_ended:
            leaders.draw(app.division)
            leaders.set_class(not leaders.items, "unused")
        self.set_class(open_ended and bool(leaders.items), "leaderboard")

    def tick(self) -> None:
        division, now = self.app.division, self.app.now()
        if not (in_play := table_timers(division)):
            self.query_one(Checklist).draw(division, now)
            if format_of(division).keeps_stacks:  # Its bell changes the next step.
                self._show_move()
        elif (over := sum(t.clock.state(now) == "over" for t in in_play)) != self._bells:
            self._bells = over
            self._show_move()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if flow := self._notices[event.option_index].flow:
            self.take_focus()
            self.app.launch(flow)

    def _show_notices(self, found: list[Notice]) -> None:
        same_words = [notice[:2] for notice in found] == [notice[:2] for notice in self._notices]
        before, self._notices = self._notices, found
        if not same_words:
            options = self.query_one(OptionList)
            at = options.highlighted
            options.clear_options()
            # None draws a dividing line. After the crowning there is no room for them.
            divider = [] if self.app.division.finished else [None]
            for text, action, _ in found:
                words = [text] if text else []
                remedy = [plain(f"→ {action}", "$primary")] if action else []
                options.add_options([lines(*words, *remedy), *divider])
            if not (before and options.has_focus):
                options.highlighted = 0
            elif at is not None:
                options.highlighted = _place_of(before[at], found)


def _place_of(notice: Notice, among: list[Notice]) -> int | None:
    """The cursor stays with its notice, whose count may have changed, and never takes another."""
    same = [index for index, other in enumerate(among) if other[:2] == notice[:2]]
    alike = [i for i, other in enumerate(among) if other[1:] == notice[1:] and notice.action]
    return next(iter(same or alike), None)
