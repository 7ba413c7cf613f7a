"""Home's big button, repeated small where the organiser has just done their part."""

from screens.home.next_move import going_to, next_move
from screens.shell.base_app import PageName, app_of
from screens.text import clipped
from screens.widgets.buttons import FlowButton


class NextButton(FlowButton):
    def __init__(self, page: PageName) -> None:
        super().__init__("", going_to("home"), id="next", main=True)
        self._page = page

    def follow_the_evening(self) -> None:
        app = app_of(self)
        move = next_move(app, app.division)
        self.display = move.page != self._page
        self.offer(f"Next: {clipped(move.brief or move.label, 22)}", move.flow)
