"""Welcome: start a tournament, or try a practice one."""

from pathlib import Path

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from screens.dialogs.form import Field, Fields
from screens.home.next_move import going_to
from screens.setup import files
from screens.shell.base_app import BaseApp
from screens.shell.page import Page
from screens.welcome import practice
from screens.widgets.art import hanukkiah
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.plain_text import PlainText
from screens.widgets.plan import PlanView
from tournament import hanukkah
from tournament.core.errors import DreidelError
from tournament.core.model.settings import Value
from tournament.core.names import required_text
from tournament.service.setup import tournaments
from tournament.service.setup.settings import preset, presets

_AS_BEFORE = "as-before"
_KINDS = {
    "title": "The real thing: the winner takes the title",
    "friendly": "A rehearsal or a friendly",
}


class Welcome(Page):
    STYLESHEET = Path(__file__).with_name("page.tcss")
    FOCUS = "#name"
    HELP = """
Only the name is needed. Everything else can be changed later, in Setup.

Say how many players you expect and how many minutes you have, and the app picks heats and a \
final that fit. For ten or fewer it offers one table and one game.

The practice event has invented players and a few past years. Nothing you do there is kept."""

    def compose(self) -> ComposeResult:
        with VerticalScroll(id="card", classes="panel", can_focus=False) as card:
            card.border_title = "Start a tournament"
            yield PlainText(hanukkiah(8), classes="art")
            yield Fields(
                [
                    Field("name", "Name", hint="such as Beth El Dreidel Night"),
                    Field("players", "Players", hint="optional: about how many"),
                    Field("time", "Minutes you have", hint="optional: to get a plan that fits"),
                    Field("date", "Date", hint="year-month-day"),
                    Field("rules", "Play with", choices=_presets()),
                    Field("kind", "This is", choices=_KINDS),
                ]
            )
            yield PlanView("Type a name and press Enter. The rest can wait.", brief=True)
            yield Buttons(
                FlowButton("Start (Enter)", self._start, id="start", main=True),
                FlowButton("Try a practice event", practice.start_practice, id="practice"),
                FlowButton("Open a file", files.open_other_file),
                FlowButton("Back (Esc)", going_to("home"), id="back"),
            )

    def opened(self) -> None:
        last, fields = self.app.tournament, self.query_one(Fields)
        before = (
            {_AS_BEFORE: f"The rules, format and divisions of {last.hebrew_year}"} if last else {}
        )
        fields.offer("rules", before | _presets())
        day = hanukkah.default_date(self.app.now().astimezone().date())
        fields.fill(
            name=last.name if last else "", date=day.isoformat(), players="", time="", kind="title"
        )
        fields.show_refusal(None)
        self.query_one("#back").display = last is not None

    def on_input_changed(self) -> None:
        typed = self.query_one(Fields).values
        self.query_one(PlanView).preview(typed["players"], typed["time"], self._rules())

    on_select_changed = on_input_changed

    def on_input_submitted(self) -> None:
        self.app.launch(self._start)

    def _rules(self) -> dict[str, Value]:
        name, last = self.query_one(Fields).values["rules"], self.app.tournament
        if name != _AS_BEFORE:
            return preset(name)
        return last.house_rules if last else {}

    async def _start(self, app: BaseApp) -> None:
        fields = self.query_one(Fields)
        typed, chosen = fields.values, self._rules()
        like = app.event.id if typed["rules"] == _AS_BEFORE else None
        try:
            name, day = required_text(typed["name"]), hanukkah.parse_date(typed["date"])
            if typed["players"].strip() or typed["time"].strip():
                plan = await self.query_one(PlanView).plan(typed["players"], typed["time"], chosen)
                chosen = {**chosen, **plan.settings}
            chosen["for_title"] = typed["kind"] == "title"
            done = tournaments.start(app.file, name, day, chosen, like=like)
        except DreidelError as refusal:
            fields.show_refusal(refusal)
            self.query_one(PlanView).clear()
        else:
            app.reload()
            await app.go("home")
            app.say_done(done)


def _presets() -> dict[str, str]:
    return {name: f"{name.title()}: {preset.about}" for name, preset in presets().items()}
