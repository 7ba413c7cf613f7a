"""Players: one box to find, check in and add."""

from functools import partial
from pathlib import Path

from textual import on
from textual.app import ComposeResult

from screens.home.next_button import NextButton
from screens.money import takings
from screens.money.paying import to_collect
from screens.players import check_in, editing, importing, teams
from screens.players.player_list import PlayerList, Row, SameOrNew
from screens.shell.base_app import BaseApp
from screens.shell.page import Page
from screens.text import clipped, plain
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.column_list import ColumnList
from screens.widgets.search import SearchBox
from tournament.core.entries import needs_details
from tournament.core.model import Entrant
from tournament.core.words import listed
from tournament.service.people import persons, players
from tournament.service.people.persons import Person
from tournament.service.people.registration import Details
from tournament.service.unit_of_work import Done


class Players(Page):
    STYLESHEET = Path(__file__).with_name("page.tcss")
    FOCUS = "SearchBox"
    HELP = """
Type part of a name, or a player's number. Enter checks in the highlighted player. If the name \
is new, Enter adds a walk-in and checks them in.

A whole name that is nearly someone's asks: the same person, or new? Go down to the answer and \
press Enter, or press Esc for neither. The question waits while you type other names.

Enter on someone who is already here opens their menu: edit, check out, games and more. For a \
second child of the same name, go down to the last line, “Add”.

Paste a list here, or drop a file on the window, to import it. Only players who are checked in \
get a seat."""

    def __init__(self) -> None:
        super().__init__()
        self._list = PlayerList().add_class("panel")
        self._box = SearchBox("Type a name to find it, or to add it", self._search, self._steer)
        self._unanswered: list[str] = []
        """Names in doubt. They wait in the list, since a dialog would swallow keys typed ahead."""
        self._served: int | None = None
        """The number of the last arrival, until the cursor is moved."""

    def compose(self) -> ComposeResult:
        yield self._box
        yield self._list
        yield Buttons(
            FlowButton("Options…", self._menu),
            FlowButton("Import…", importing.import_menu),
            FlowButton("Check in all…", check_in.check_in_together),
            FlowButton("Teams…", teams.make_teams, id="teams"),
            FlowButton("Money…", takings.show_takings, id="money"),
            NextButton("players"),
        )

    def opened(self) -> None:
        self._list.forget_earlier_years()
        self._served = None
        self._box.reset()

    def forget_typing(self) -> None:
        self._unanswered.clear()

    def redraw(self) -> None:
        self._fill()
        self.query_one("#teams").display = self.app.division.settings.team_size > 1
        self.query_one("#money").display = self._list.books is not None
        self.query_one(NextButton).follow_the_evening()

    @property
    def _asking(self) -> str:
        """The name that the list asks about, whenever nothing else is being typed."""
        return self._unanswered[0] if self._unanswered and not self._box.value.strip() else ""

    def _fill(self) -> int:
        here = {m.person_id: e.present for e in self.app.event.entrants for m in e.members}
        title = f"{sum(here.values())} of {len(here)} here" if here else "Players"
        if self._unanswered:
            title += f" · Not checked in yet: {clipped(listed(self._unanswered), 40)}"
        self._list.border_title = plain(title)
        likeliest = self._list.fill(self._asking or self._box.value.strip())
        self._explain()
        return likeliest

    def _search(self) -> None:
        self._list.move_to(self._fill())

    def _steer(self, key: str) -> bool:
        """Enter acts at once, or the next name typed would be cleared with this one."""
        if key == "enter" and self._just_served():
            return True
        if key == "enter" and self._list.current is not None:
            self._choose(self._list.current)
            return True
        if key == "ctrl+e" and self._list.books:
            self._take_fee()
            return True
        if key == "escape" and self._asking:
            self.app.say(f"{self._asking} was not added or checked in.", "bad")
            self._drop_question()
            return True
        if steered := self._list.steer(key):
            self._served = None
        return steered

    def _just_served(self) -> bool:
        """Whether the cursor only rests on the last arrival. An Enter too many opens no menu."""
        row = self._list.current
        resting = isinstance(row, Entrant) and row.present and row.number == self._served
        return resting and not self._box.value

    def _take_fee(self) -> None:
        if isinstance(row := self._list.current, Entrant):
            self._drop_question()
            self._point_at(row.number)
            self.app.launch(partial(check_in.arrive_and_pay, entrant=row))
        else:
            self.app.say("Add or choose the player first. Then Ctrl+E records their fee.")

    def _fee_key(self, row: Row | None) -> str:
        books = self._list.books
        if books and isinstance(row, Entrant) and (fee := to_collect(books.by_entrant[row.id])):
            return (
                f" · Ctrl+E: {'paid' if row.came else 'here and paid'} {books.currency.show(fee)}"
            )
        return ""

    def _ask(self, name: str) -> None:
        if name not in self._unanswered:
            self._unanswered.append(name)
        self._box.reset()
        self.app.say(f"Nobody is called exactly {name}. The same person, or new?")

    def _drop_question(self) -> None:
        if self._asking:
            del self._unanswered[0]
            self._search()

    def on_column_list_chosen(self, event: ColumnList.Chosen[Row]) -> None:
        self._choose(event.item)

    @on(ColumnList.Moved)
    def _explain(self) -> None:
        row = self._list.current
        if isinstance(row, SameOrNew):
            self._box.border_subtitle = "↓ then Enter: choose" + (
                " · Esc: neither" if self._asking else ""
            )
            return
        if isinstance(row, Entrant):
            what = f"{'Options for' if row.present else 'Check in'} {row.label}"
        elif isinstance(row, Person):
            what = f"Check in {row.name}, who {row.known_as}"
        else:
            what = f"Add {row} and check in"
        fee = self._fee_key(row)
        hint = "Type the next name" if self._just_served() else f"Enter: {what}"
        hint = clipped(hint, 67 - len(fee)) + fee
        self._box.border_subtitle = plain(hint) if row else ""

    def _choose(self, row: Row) -> None:
        if isinstance(row, SameOrNew):
            self._ask(row.name)
            return
        app = self.app
        self._drop_question()
        if isinstance(row, Entrant):
            self._served = None if row.present else row.number
            self._point_at(row.number)
            app.launch(
                partial(
                    editing.player_menu if row.present else check_in.toggle_present, entrant=row
                )
            )
        elif needs_details(
            app.event, app.division, name := row.name if isinstance(row, Person) else row
        ):
            self._box.reset()
            app.launch(partial(self._add_with_details, name=name))
        elif done := app.attempt(partial(self._add, row)):
            self._served = done.numbers[0]
            self._point_at(done.numbers[0])
            app.launch(partial(check_in.after_arrival, entrant=app.event.entrant(done.numbers[0])))

    async def _add_with_details(self, app: BaseApp, name: str) -> None:
        number = await editing.add_with_details(app, name)
        if number in app.event.by_number and not self._box.value:
            self._served = number
            self._point_at(number)

    def _add(self, row: Person | str) -> Done:
        if isinstance(row, Person):
            return self.app.do(persons.bring_back, [row.id], present=True)
        return self.app.do(players.add, Details(row))

    def _point_at(self, number: int) -> None:
        self._box.reset()
        if not self._asking:
            self._list.move_to(list(self.app.event.by_number).index(number))

    async def _menu(self, app: BaseApp) -> None:
        row = self._list.current
        if isinstance(row, Entrant):
            self._point_at(row.number)
            await editing.player_menu(app, row)
        else:
            self._drop_question()
            self._box.reset()
            name = row.name if isinstance(row, Person | SameOrNew) else row or ""
            await self._add_with_details(app, name)
