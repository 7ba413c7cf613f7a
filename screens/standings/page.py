"""Standings: places, the cut, and the champion."""

from pathlib import Path

from textual.app import ComposeResult
from textual.content import Content

from screens.home.next_button import NextButton
from screens.home.next_move import tie_in_brief
from screens.publishing import exporting, printing
from screens.shell.page import Page
from screens.standings import crowning, spin_offs
from screens.text import lines, plain
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.plain_text import PlainText
from screens.widgets.standings_list import StandingsList
from tournament.core.formats import format_of
from tournament.core.model import CROWN
from tournament.core.scoring import scoring_of
from tournament.wording.titles import title_story


class Standings(Page):
    STYLESHEET = Path(__file__).with_name("page.tcss")
    FOCUS = "StandingsList"
    HELP = """
After the heats: most tokens, then most tables won, then the best single heat. In a knock-out or \
the final only that table counts. Players who are still level share a place (=).

A tie across the cut, or for the title, needs a spin-off: the app asks for it. Any other tie may \
be broken with “Spin-off”, or left as it is.

The last column says why a player is ahead of the next, where their tokens are level."""

    def compose(self) -> ComposeResult:
        yield PlainText(id="banner")
        yield StandingsList().add_class("panel")
        yield Buttons(
            NextButton("standings"),
            FlowButton("Print", printing.print_standings, id="print"),
            FlowButton("Export", exporting.export, id="export"),
            FlowButton("Spin-off", spin_offs.break_tie, id="tie"),
            FlowButton("Celebrate", crowning.celebrate, id="celebrate"),
            FlowButton("Reopen", crowning.reopen, id="reopen"),
        )

    def redraw(self) -> None:
        division = self.app.division
        listing = self.query_one(StandingsList)
        listing.draw(division)
        listing.border_title = "Final standings" if division.finished else "Standings so far"
        self.query_one("#banner", PlainText).show_if_any(self._banner())
        self.query_one(NextButton).follow_the_evening()
        if division.finished:
            self.query_one(NextButton).display = False
        for button in self.query("#print, #export, #tie").results(FlowButton):
            button.offer(why_not="" if listing.items else "There are no results yet.")
        self.query_one("#tie").display = not division.finished
        for part in self.query("#celebrate, #reopen"):
            part.display = division.finished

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
            best = division.settings.qualifiers
            parts.append(plain(f"The heats send on the best {best} of each class.", "$secondary"))
        if record and scoring_of(division.settings).keeps_record:
            new = "New record! " if record.entrant_id in division.by_id else "The record: "
            parts.append(
                plain(
                    f"{new}{record.seconds} seconds, by {record.name} in {record.hebrew_year}.",
                    "$primary",
                )
            )
        return lines(*parts)
