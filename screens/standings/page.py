"""Standings: places, the cut, and the champion."""

from enum import IntEnum
from functools import partial
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from screens.home.next_button import NextButton
from screens.home.next_move import tie_in_brief
from screens.publishing import exporting, printing
from screens.results import games
from screens.shell.base_app import BaseApp
from screens.shell.page import Page
from screens.standings import crowning, spin_offs
from screens.standings.bracket_tree import BracketTree
from screens.standings.class_list import ClassList
from screens.text import clipped, lines, plain
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.column_list import ColumnList
from screens.widgets.plain_text import PlainText
from screens.widgets.search import PlayerFinder
from screens.widgets.standings_list import StandingsList
from screens.widgets.tab_row import TabRow
from tournament.core.formats import format_of
from tournament.core.formats.agenda import bracket_is_on, has_bracket
from tournament.core.formats.standings import Standing
from tournament.core.model import CROWN, by_class
from tournament.core.model.settings import Settings
from tournament.core.scoring import scoring_of
from tournament.service.files.paper import Order
from tournament.views.class_honours import ClassStanding, has_classes
from tournament.views.days import days_played
from tournament.wording.nights import ranking_text, star_key
from tournament.wording.titles import title_story


class Tab(IntEnum):
    EVERYONE = 0
    CLASSES = 1
    ONE_CLASS = 2
    BRACKET = 3


class Standings(Page):
    STYLESHEET = Path(__file__).with_name("page.tcss")
    FOCUS = "StandingsList"
    BINDINGS = [Binding("left", "turn(-1)"), Binding("right", "turn(1)")]
    HELP = """
After the heats: most tokens, then most tables won, then the best single heat. In a knock-out or \
the final only that table counts. Open play ranks by the figure chosen in Setup, and ★ marks each \
day's winner. Players who are still level share a place (=).

A tie across the cut, or for the title, needs a spin-off: the app asks for it. Any other tie may \
be broken with “Spin-off”, or left as it is.

Type a name to find it. Enter shows a player's games, to check or correct one.

The bold figure decided the place. The last column says why a player is ahead of the next, \
where their tokens are level.

Where players have classes, ← and → turn to class against class, and Enter there opens a class's \
own standings. “Print” prints whichever is showing.

A bracket has a tab too. ↑ and ↓ scroll it, and ← and → pass along its rounds. w/o is a walkover."""

    _chosen: Tab | None = None
    """Until one is, the tab follows the evening."""
    _class_name: str | None = None

    def __init__(self) -> None:
        super().__init__()
        self._finder = PlayerFinder()
        self._typed = ""
        self._found = 0
        """The row that the typing led to. Leaving it starts a new search."""

    def compose(self) -> ComposeResult:
        yield PlainText(id="banner")
        yield TabRow(id="lists", lead=" ← → ")
        yield StandingsList().add_class("panel")
        yield ClassList(one_click=True).add_class("panel")
        yield BracketTree().add_class("panel")
        yield Buttons(
            NextButton("standings"),
            FlowButton("Print", self._print, id="print"),
            FlowButton("Export", exporting.export, id="export"),
            FlowButton("Spin-off", spin_offs.break_tie, id="tie"),
            FlowButton("Celebrate", crowning.celebrate, id="celebrate"),
            FlowButton("Reopen", crowning.reopen, id="reopen"),
        )

    def redraw(self) -> None:
        division = self.app.division
        self._draw_tabs()
        has_rows = self._draw_list()
        self.query_one("#banner", PlainText).show_if_any(self._banner())
        self.query_one(NextButton).follow_the_evening()
        if division.finished:
            self.query_one(NextButton).display = False
        for button in self.query("#print, #export, #tie").results(FlowButton):
            blank_will_do = button.id == "print" and self._tab is Tab.BRACKET
            button.offer(why_not="" if has_rows or blank_will_do else "There are no results yet.")
        self.query_one("#tie").display = not division.finished
        for part in self.query("#celebrate, #reopen"):
            part.display = division.finished

    def take_focus(self) -> None:
        self.screen.set_focus(self._listing, scroll_visible=False)

    def action_turn(self, step: int) -> None:
        if len(tabs := self._tabs) > 1:
            self._turn_to(tabs[(tabs.index(self._tab) + step) % len(tabs)])

    def opened(self) -> None:
        self._typed = ""

    def on_key(self, event: events.Key) -> None:
        """Typing a name or a number takes the cursor to it."""
        if not isinstance(listing := self._listing, StandingsList):
            return
        if event.key == "backspace":
            self._typed = self._typed[:-1]
        elif event.is_printable and event.character:
            self._typed = f"{self._typed}{event.character}".lstrip()
        else:
            return
        entrants = [row.entrant for row in listing.items]
        sure, near = self._finder.find(entrants, self._typed.strip())
        if self._typed and (found := sure or near):
            listing.move_to(entrants.index(found[0]))
            self._found = listing.cursor
            self.take_focus()
        self._explain(nobody=not (sure or near))

    def on_column_list_moved(self) -> None:
        if self.query_one(StandingsList).cursor != self._found:
            self._typed = ""
            self._explain()

    def _explain(self, *, nobody: bool = False) -> None:
        listing = self.query_one(StandingsList)
        typed = f"“{clipped(self._typed, 24)}”{': nobody' if nobody else ''}"
        hint = f"{typed if self._typed else 'Type a name'} · Enter: a player's games"
        listing.border_subtitle = plain(hint if listing.items else "")

    def key_enter(self) -> None:
        if isinstance(self.screen.focused, BracketTree):  # It has no cursor, so ask whose.
            self.app.launch(games.show_games)

    def on_tab_row_chosen(self, event: TabRow.Chosen) -> None:
        event.stop()
        self._turn_to(self._tabs[event.index])

    def on_column_list_chosen(self, event: ColumnList.Chosen[object]) -> None:
        if isinstance(event.item, ClassStanding):
            self._class_name = event.item.name
            self._turn_to(Tab.ONE_CLASS)
        elif isinstance(event.item, Standing):
            self._typed = ""
            self._explain()
            self.app.launch(partial(games.show_games, entrant=event.item.entrant))

    def _turn_to(self, tab: Tab) -> None:
        self._chosen = tab
        self.redraw()
        self.query_one(StandingsList).move_to(0)
        self.take_focus()

    @property
    def _tabs(self) -> list[Tab]:
        division = self.app.division
        bracket = [Tab.BRACKET] if has_bracket(division) else []
        classes = [Tab.CLASSES, Tab.ONE_CLASS] if has_classes(division) else []
        return [*bracket, Tab.EVERYONE, *classes]

    @property
    def _tab(self) -> Tab:
        if self._chosen is not None and self._chosen in self._tabs:
            return self._chosen
        division = self.app.division
        return Tab.BRACKET if bracket_is_on(division) and not division.finished else Tab.EVERYONE

    @property
    def _listing(self) -> BracketTree | ClassList | StandingsList:
        if self._tab is Tab.BRACKET:
            return self.query_one(BracketTree)
        if self._tab is Tab.CLASSES:
            return self.query_one(ClassList)
        return self.query_one(StandingsList)

    @property
    def _only_class(self) -> str | None:
        return self._class_name if self._tab is Tab.ONE_CLASS else None

    def _draw_tabs(self) -> None:
        """Another division, or an undo, may have taken away the class that was showing."""
        classes = [name for name in by_class(self.app.division.entrants) if name]
        if self._class_name not in classes:
            self._class_name = next(iter(classes), None)
        row, tabs = self.query_one(TabRow), self._tabs
        row.display = len(tabs) > 1
        titles = ("Everyone", "Class against class", f"Class {self._class_name}", "The bracket")
        row.show([(titles[tab], "") for tab in tabs], tabs.index(self._tab))

    def _draw_list(self) -> bool:
        """Whether there is anything to rank."""
        division, listing = self.app.division, self._listing
        for one in self.query(".panel"):
            one.display = one is listing
            if one.has_focus and not one.display:
                self.take_focus()
        if isinstance(listing, BracketTree):
            listing.draw(division)
            return division.last_scored is not None
        if isinstance(listing, ClassList):
            listing.draw(division)
            listing.border_title = "Choose a class to see its own standings"
        else:
            listing.draw(division, self._only_class)
            listing.border_title = "Final standings" if division.finished else "Standings so far"
            self._explain()
        return bool(listing.items)

    async def _print(self, app: BaseApp) -> None:
        if self._tab is Tab.CLASSES:
            await printing.print_with_options(app, "class-honours")
        elif self._tab is Tab.BRACKET:
            await printing.print_order(app, Order("bracket", division_id=app.division.id))
        else:
            order = Order("standings", division_id=app.division.id, class_name=self._only_class)
            await printing.print_order(app, order)

    def _banner(self) -> Content:
        division, record = self.app.division, self.app.event.spin_record
        step = format_of(division).next_step()
        parts = []
        if division.champion:
            parts.append(
                plain(
                    f"{CROWN} {division.champion.label} wins. {title_story(division)}",
                    "bold $accent",
                )
            )
        elif step.action == "tie":
            parts.append(plain(tie_in_brief(division, step.cut.ties[0]), "$warning"))
        elif format_of(division).plays_by_class and division.settings.qualifiers:
            parts.append(plain(_who_goes_on(division.settings), "$secondary"))
        if days := days_played(division):
            key = f"{star_key([day.date for day in days])} {ranking_text(division.settings)}"
            parts.append(plain(key, "$secondary"))
        if record and scoring_of(division.settings).keeps_record:
            new = "New record! " if record.entrant_id in division.by_id else "The record: "
            parts.append(
                plain(
                    f"{new}{record.seconds} seconds, by {record.name} in {record.hebrew_year}.",
                    "$primary",
                )
            )
        return lines(*parts)


def _who_goes_on(settings: Settings) -> str:
    best, rest = settings.qualifiers, settings.class_wildcards
    if rest:
        return f"The heats send on the best {best} of each class, and the best {rest} of the rest."
    return f"The heats send on the best {best} of each class."
