"""The planner: how many players and how long, and one button to apply the answer."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from screens.dialogs.base import Dialog
from screens.dialogs.form import Field, Fields
from screens.shell.base_app import BaseApp
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.plan import MORE_TOKENS_KEY, PlanView
from tournament.core.errors import DreidelError
from tournament.core.model.settings import Value
from tournament.core.planning.planner import Plan


class Planner(Dialog[Plan]):
    HELP = (
        "Type the players and the minutes to see a format that fits. Enter uses it. "
        "If many would be out before the bell, Ctrl+G gives everyone more tokens."
    )
    BINDINGS = [Binding(MORE_TOKENS_KEY, "more_tokens", show=False)]

    def __init__(self, players: object, minutes: object, chosen: Mapping[str, Value]) -> None:
        super().__init__("Plan the evening")
        self.add_class("wide")
        self._chosen = chosen
        size = chosen.get("team_size", 1)
        how_many = "about how many" if size == 1 else f"count {size} for each team"
        self._fields = Fields(
            [
                Field("players", "Players", players, how_many),
                Field("time", "Minutes you have", minutes, "from the first spin to the prizes"),
            ]
        )
        self._view = PlanView("Type the number of players to see a format that fits.", brief=False)

    def body(self) -> ComposeResult:
        yield self._fields
        yield VerticalScroll(self._view)
        yield Buttons(
            FlowButton("Use this plan (Enter)", self._use, main=True), self.cancel_button()
        )

    def on_input_changed(self) -> None:
        self._fields.show_refusal(None)
        self._view.preview(
            self._fields.values["players"], self._fields.values["time"], self._chosen
        )

    def on_input_submitted(self) -> None:
        self.app.launch(self._use)

    def action_more_tokens(self) -> None:
        self._view.action_more_tokens()

    async def _use(self, _: BaseApp) -> None:
        values = self._fields.values
        try:
            self.close(await self._view.plan(values["players"], values["time"], self._chosen))
        except DreidelError as refusal:
            self._fields.show_refusal(refusal)
            self._view.clear()
