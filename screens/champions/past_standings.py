"""An earlier year's standings, to read."""

from textual.app import ComposeResult

from screens.dialogs.base import Dialog
from screens.widgets.buttons import Buttons
from screens.widgets.standings_list import StandingsList
from tournament.core.model import Division, Tournament


class PastStandings(Dialog[None]):
    def __init__(self, event: Tournament, division: Division) -> None:
        super().__init__(division.prefixed(f"{event.name}, {event.hebrew_year}"))
        self.add_class("wide")
        self._division = division

    def body(self) -> ComposeResult:
        yield StandingsList()
        yield Buttons(self.cancel_button("Close"))

    def on_mount(self) -> None:
        self.query_one(StandingsList).draw(self._division)
