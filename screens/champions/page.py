"""Champions: the roll of honour, each champion's record, and past standings."""

from functools import partial
from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll

from screens.champions import past_champions, people
from screens.champions.past_standings import PastStandings
from screens.champions.record import record_of
from screens.dialogs.menu import Option, offer
from screens.publishing import printing
from screens.shell.base_app import BaseApp, Flow
from screens.shell.page import Page
from screens.text import plain
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.column_list import Cell, Column, ColumnList
from screens.widgets.plain_text import PlainText
from tournament import hanukkah
from tournament.core.model import CROWN
from tournament.core.model.years import Honour
from tournament.service.files.paper import Order
from tournament.service.people import champions
from tournament.service.people.persons import record


class Champions(Page):
    STYLESHEET = Path(__file__).with_name("page.tcss")
    FOCUS = "ColumnList"
    HELP = """
Everyone who has won, newest first. The last winner is the defending champion, and wears the \
crown. Past champions are seeded: they start at different tables.

Add champions from before this program one by one, or paste a list with a year and a name to \
each line. Enter on a line shows that year's standings, or removes a line typed by mistake."""

    def __init__(self) -> None:
        super().__init__()
        self._roll = ColumnList[Honour]().add_class("panel")
        self._roll.border_title = "Roll of honour"

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield self._roll
            with VerticalScroll(id="person", classes="panel", can_focus=False):
                yield PlainText(id="record")
        yield Buttons(
            FlowButton("Add a champion", past_champions.add_champion, id="add"),
            FlowButton("Paste a list", past_champions.paste_champions, id="paste"),
            FlowButton("Anyone's record", people.show_record),
            FlowButton("Merge two", people.merge),
            FlowButton(
                "Print", partial(printing.print_order, order=Order("champions")), id="print"
            ),
        )

    def take_focus(self) -> None:
        self.screen.set_focus(self._roll if self._roll.items else self.query_one("#add"))

    def redraw(self) -> None:
        event = self.app.event
        holders = set()
        for division in event.divisions:
            crowned = division.champion if division.settings.for_title else None
            holders |= {crowned.id} if crowned else {h.entrant_id for h in division.defenders}
        extra = any(honour.division or honour.team_name for honour in event.honours)
        columns = [Column("Year", 11), Column("Champion"), *([Column("", 14)] if extra else [])]

        def cells(honour: Honour) -> list[Cell]:
            year = f"{honour.hebrew_year} ({hanukkah.civil_year(honour.hebrew_year)})"
            name: Cell = (
                (f"{CROWN} {honour.name}", "gold") if honour.entrant_id in holders else honour.name
            )
            won_in = " · ".join(filter(None, (honour.division, honour.team_name)))
            return [year, name, (won_in, "dim")] if extra else [year, name]

        empty = "No champions yet.\n\nAdd those of earlier years, and they will be seeded."
        self._roll.show(columns, event.honours, cells, empty=empty)
        self.query_one("#print", FlowButton).offer(
            why_not="" if event.honours else "There are no champions to print yet."
        )
        best = event.spin_record
        self._roll.border_subtitle = plain(
            f"Longest spin: {best.seconds} s, {best.name}" if best else ""
        )
        self._show_record()

    @on(ColumnList.Moved)
    def _show_record(self) -> None:
        honour, panel = self._roll.current, self.query_one("#person")
        panel.display = honour is not None
        if honour:
            panel.border_title = plain(honour.name)
            years = self.app.attempt(lambda: record(self.app.file, honour.person_id))
            self.query_one("#record", PlainText).show(record_of(years or []))

    def on_column_list_chosen(self, event: ColumnList.Chosen[Honour]) -> None:
        honour = event.item
        self.app.launch(
            partial(self._typed_in if honour.typed_in else self._past_standings, honour=honour)
        )

    async def _typed_in(self, app: BaseApp, honour: Honour) -> None:
        flows: list[Option[Flow]] = [
            Option("Keep it", lambda _: None),
            Option("Remove it from the roll", lambda _: app.do(champions.remove, honour)),
        ]
        await offer(
            app,
            f"{honour.name}, {honour.hebrew_year}",
            flows,
            "This title was typed in, so it has no standings.",
        )

    async def _past_standings(self, app: BaseApp, honour: Honour) -> None:
        if event := app.file.find(honour.tournament_id):
            division = next(d for d in event.divisions if honour.entrant_id in d.by_id)
            await app.ask(PastStandings(event, division))
