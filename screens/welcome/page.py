"""Welcome: start a tournament, or try a practice one."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Input

from screens.dialogs.form import Field, Fields
from screens.home.next_move import going_to
from screens.players import importing
from screens.setup import files
from screens.shell.base_app import BaseApp, Flow
from screens.shell.page import Page
from screens.welcome import practice, second_title
from screens.welcome.kind_row import KindRow
from screens.widgets.art import hanukkiah
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.plain_text import PlainText
from screens.widgets.plan import MORE_TOKENS_KEY, PlanView
from screens.widgets.search import dropped_file, is_for_importing
from tournament import dates, hanukkah, languages
from tournament.core.errors import DreidelError
from tournament.core.formats import setting_for
from tournament.core.formats.choosing import resolved
from tournament.core.model import Tournament
from tournament.core.model.settings import SETTINGS, Value, parse_settings
from tournament.core.names import required_text
from tournament.core.planning.planner import kept_by_a_plan
from tournament.service.setup import tournaments
from tournament.service.setup.kinds import USUAL_KIND, Kind, kinds
from tournament.service.setup.preferences import allow_time
from tournament.service.setup.settings import preset, presets

_AS_BEFORE = "as-before"
_STAKES = {
    "title": "The real thing: the winner takes the title",
    "friendly": "A rehearsal or a friendly",
}
_PLAN_FIELDS = ("players", "time")


class Welcome(Page):
    STYLESHEET = Path(__file__).with_name("page.tcss")
    FOCUS = "#name"
    BINDINGS = [Binding(MORE_TOKENS_KEY, "more_tokens", show=False)]
    HELP = """
Choose what you are running, and type its name. Everything else can be changed later, in Setup, \
including the language of the paper and the hall display.

Say how many players you expect and how many minutes you have, and the app plans what fits and \
says what to bring. For a party of ten or fewer it offers one table and one game. If many would be \
out before the bell, Ctrl+G gives everyone more tokens.

The practice event is of the kind you chose, with invented players. Nothing you do there is kept."""

    def __init__(self) -> None:
        super().__init__()
        self._kinds = KindRow()
        self._fields = Fields(
            [
                Field("name", "Name"),
                Field("players", "Players", hint="optional: about how many"),
                Field("time", "Minutes you have", hint="optional: to get a plan that fits"),
                *map(_setting_field, _asked_settings()),
                Field("date", "Date", hint="such as 6 Dec 2026"),
                Field("rules", "Play with", choices=_presets()),
                Field("stakes", "This is", choices=_STAKES),
            ]
        )
        self._filled: dict[str, str] = {}
        """The settings shown for the kind in hand, as they were before any typing."""
        self._name_offered = ""
        self._import_after: Flow | None = None

    def compose(self) -> ComposeResult:
        with VerticalScroll(id="card", classes="panel", can_focus=False) as card:
            card.border_title = "Start a tournament"
            yield PlainText(hanukkiah(8), classes="art")
            yield self._kinds
            yield self._fields
            yield PlanView("A name is enough: press Enter. The rest can wait.", brief=True)
            yield Buttons(
                FlowButton("Start (Enter)", self._start, id="start", main=True),
                FlowButton("Try a practice event", self._practise, id="practice"),
                FlowButton("Open a file", files.open_other_file),
                FlowButton("Back (Esc)", going_to("home"), id="back"),
            )

    def opened(self) -> None:
        last = self.app.tournament
        self._kinds.offer(({_AS_BEFORE: _like(last)} if last else {}) | kinds())
        day = hanukkah.default_date(self.app.today())
        self._name_offered, self._import_after = "", None
        self._fields.fill(name="", date=day.isoformat(), players="", time="", stakes="title")
        self._offer_name()
        self._fields.offer("rules", _presets())
        self._show_kind()
        self.query_one("#back").display = last is not None

    def on_key(self, event: events.Key) -> None:
        """The arrows choose the kind, also from the name while there is nothing in it."""
        name = self.query_one("#name", Input)
        choosing = self._kinds.has_focus
        if event.key in ("left", "right") and (choosing or (name.has_focus and not name.value)):
            self._kinds.turn(1 if event.key == "right" else -1)
        elif choosing and (event.key in ("enter", "down") or event.is_printable):
            self.screen.set_focus(name)
            if event.is_printable:
                name.post_message(events.Key(event.key, event.character))

    def on_paste(self, event: events.Paste) -> None:
        """A saved file is opened. A list waits for its tournament."""
        event.stop()
        path = dropped_file(event.text)
        if path and ".db" in map(str.lower, path.suffixes):
            self.app.launch(partial(files.open_other_file, path=path))
        elif is_for_importing(event.text):
            kept = "This list replaces the other" if self._import_after else "Your list is kept"
            self._import_after = (
                partial(importing.import_file, path=path)
                if path
                else partial(importing.import_pasted, pasted=event.text)
            )
            self.app.say(f"{kept}. Name the tournament and press Enter to import it.")

    def on_kind_row_changed(self) -> None:
        self._show_kind()

    def on_input_changed(self) -> None:
        players, time = self._plan_question()
        try:
            self.query_one(PlanView).preview(players, time, self._chosen())
        except DreidelError:
            self.query_one(PlanView).clear()  # Half typed. Enter says what is wrong with it.

    on_select_changed = on_input_changed

    @on(Input.Changed, "#date")
    def _offer_name(self) -> None:
        """The last name, with its year following the date, until another is typed."""
        last, typed = self.app.tournament, self._fields.values
        if last and typed["name"] == self._name_offered:
            with suppress(DreidelError):  # half typed
                year = hanukkah.hebrew_year(dates.parse_date(typed["date"]))
                self._name_offered = dates.name_moved_on(last.name, last.hebrew_year, year)
                self._fields.fill(name=self._name_offered)

    def action_more_tokens(self) -> None:
        self.query_one(PlanView).action_more_tokens()

    def on_input_submitted(self) -> None:
        self.app.launch(self._start)

    def _show_kind(self) -> None:
        kind = self._kinds.kind
        settings = resolved(kind.chosen).as_dict()
        self._filled = {key: str(settings[key]) for key in kind.asks if key in SETTINGS}
        self._fields.fill(**self._filled)
        self._fields.show_refusal(None)
        for key in (*_PLAN_FIELDS, *_asked_settings()):
            self.query_one(f"#row-{key}").display = key in kind.asks
        self.query_one("#row-rules").display = self._kinds.key != _AS_BEFORE
        self.query_one("#name", Input).placeholder = f"such as {kind.example}"
        self.on_input_changed()

    def _plan_question(self) -> tuple[str, str]:
        typed, asks = self._fields.values, self._kinds.kind.asks
        players, time = (typed[key].strip() if key in asks else "" for key in _PLAN_FIELDS)
        return players, time

    def _chosen(self) -> dict[str, Value]:
        """The kind's settings, then the preset's, then whatever was changed by hand."""
        typed = self._fields.values
        rules = {} if self._kinds.key == _AS_BEFORE else preset(typed["rules"])
        edited = {key: typed[key] for key, shown in self._filled.items() if typed[key] != shown}
        return {**self._kinds.kind.chosen, **rules, **parse_settings(edited)}

    async def _practise(self, app: BaseApp) -> None:
        key = self._kinds.key
        await practice.open_practice(app, USUAL_KIND if key == _AS_BEFORE else key)

    async def _start(self, app: BaseApp) -> None:
        try:
            await self._start_as_typed(app)
        except DreidelError as refusal:
            self._fields.show_refusal(refusal)
            self.query_one(PlanView).clear()

    async def _start_as_typed(self, app: BaseApp) -> None:
        typed, chosen = self._fields.values, self._chosen()
        name, day = required_text(typed["name"]), dates.parse_date(typed["date"])
        like = app.event.id if self._kinds.key == _AS_BEFORE else None
        changes = {} if like else chosen
        plan = None
        if any(question := self._plan_question()):
            plan = await self.query_one(PlanView).plan(*question, chosen)
            changes = {**changes, **plan.settings}
        stakes: str | None = typed["stakes"]
        if stakes == "title" and (rivals := tournaments.for_the_title(app.file, day)):
            stakes = await second_title.ask_about(app, rivals[0])
        if stakes == "next-year":
            self._fields.fill(date=hanukkah.first_candle(rivals[0].hebrew_year + 1).isoformat())
            app.say("The date is now next Hanukkah's first night. Check it, then press Enter.")
        if stakes in (None, "next-year"):
            return
        if stakes == "carry-on":
            done = tournaments.carry_on(app.file, rivals[0].id)
        else:
            changes["for_title"] = stakes == "title"
            if app.tournament:  # Whatever the kind of event, the same people read its paper.
                changes["language"] = languages.language(app.event.language).code
            done = tournaments.start(app.file, name, day, changes, like=like)
        app.reload()
        if plan and stakes != "carry-on":
            allow_time(app.file, app.event.id, plan.time)
        await app.go("home")
        app.say_done(done)
        if self._import_after:
            app.launch(self._import_after)


def _like(last: Tournament) -> Kind:
    about = f"The rules, format and divisions of {last.hebrew_year}, as first planned."
    chosen = kept_by_a_plan(resolved(tournaments.carried_over(last) | dict(last.general.chosen)))
    return Kind("As before", about, last.name, chosen, _PLAN_FIELDS)


def _asked_settings() -> list[str]:
    asked = (key for kind in kinds().values() for key in kind.asks if key not in _PLAN_FIELDS)
    return list(dict.fromkeys(asked))


def _setting_field(key: str) -> Field:
    setting = setting_for(key)
    return Field(key, setting.label, hint=setting.help, choices=setting.choices)


def _presets() -> dict[str, str]:
    return {name: f"{name.title()}: {preset.about}" for name, preset in presets().items()}
