"""Last one standing: a few letters and Enter for whoever is out, and the moves that follow."""

from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from screens.clock import timing
from screens.floor import flows
from screens.floor.calls import Call, Calls, Deed, names_in
from screens.floor.figures import entry_text, floor_in_view, next_ante_text
from screens.floor.moves_board import MovesBoard
from screens.floor.roll import Roll
from screens.home.next_button import NextButton
from screens.home.next_move import going_to
from screens.money import paying
from screens.shell.bars import clock_face
from screens.shell.page import Page
from screens.text import lines, plain
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.plain_text import PlainText
from screens.widgets.search import SearchBox
from tournament.core.errors import DreidelError
from tournament.core.formats.agenda import suits_live_table
from tournament.core.formats.last_standing.floor import Floor
from tournament.core.formats.last_standing.moves import Moves
from tournament.core.model import Entrant
from tournament.core.money.accounts import accounts, has_money
from tournament.service.play import last_standing

_DEEDS: dict[str, Deed] = {"enter": "out", "plus": "rebuy", "exclamation_mark": "mend"}
_QUESTIONS: dict[Deed, str] = {"out": "Who is out", "rebuy": "Who rebuys", "mend": "Who is not out"}
_TIME_TO_READ = timedelta(seconds=10)


class LastOneStanding(Page):
    STYLESHEET = Path(__file__).with_name("page.tcss")
    TITLE = "Last one standing"
    FOCUS = "SearchBox"
    HELP = """
Type a few letters of a name and Enter: they are out. For several on one spin, put commas between \
the names. ↑↓ choose from the list.

+ is a rebuy, and ! mends a mistaken “out” at no charge. Type the name first, or nothing for \
whoever you have just put out. Ctrl+E records that the latest rebuy is paid for.

When players must change tables, read out the moves and press /. Space starts and pauses the clock.

If a name could mean two people, you are asked, and whatever you type meanwhile waits its turn.

Add a latecomer on Players (F2). If time runs out, “Count tables” ranks those left by stack."""

    def __init__(self) -> None:
        super().__init__()
        self._box = SearchBox("A few letters of a name, then Enter", self._search, self._steer)
        self._calls = Calls()
        self._roll = Roll()
        self._floor: Floor | None = None
        self._announced = Moves()
        self._charity = ""
        self._rebought: Entrant | None = None
        self._refusals: list[tuple[datetime, str]] = []
        """Kept for a while, or the next line typed ahead would wipe them off the screen."""

    def compose(self) -> ComposeResult:
        yield PlainText("No game of last one standing is on.\n\nEsc goes Home.", classes="empty")
        yield PlainText(id="figures")
        self._box.border_title = "Who is out?  Commas for several on one spin"
        yield self._box
        yield PlainText(classes="warning")
        yield PlainText(classes="error")
        yield Horizontal(self._roll.add_class("panel"), MovesBoard(classes="panel"), id="hall")
        yield Buttons(
            NextButton("floor"),
            FlowButton("Move (/)", lambda _: self._move(), id="move", main=True),
            FlowButton("Out", lambda _: self._enter("out"), id="out"),
            FlowButton("Rebuy (+)", lambda _: self._enter("rebuy"), id="rebuy"),
            FlowButton("Not out (!)", lambda _: self._enter("mend"), id="mend"),
            FlowButton("", timing.start_or_pause, id="toggle"),
            FlowButton("Count tables", flows.count_tables, id="count"),
            FlowButton("Score live", going_to("live"), id="live"),
        )

    def forget_typing(self) -> None:
        self._calls, self._roll.chosen, self._box.value = Calls(), None, ""
        self._rebought = None

    def redraw(self) -> None:
        app, before = self.app, self._floor
        floor = self._floor = floor_in_view(app)
        if before and not (floor and floor.round.id == before.round.id):
            self.forget_typing()  # Those names were of another game.
        self.query_one(".empty").display = floor is None
        for part in self.query("#figures, SearchBox, #hall, Buttons"):
            part.display = floor is not None
        if floor is None:
            return
        self._calls.follow(app.division, floor.round)
        self._charity = self._charity_text()
        following = self.query_one(NextButton)
        following.follow_the_evening()
        for button in self.query("#out, #toggle, #count"):
            button.display = not following.display
        last_table = suits_live_table(floor.round) and not floor.due
        self.query_one("#live").display = last_table and not following.display
        self._show_names()
        self._show_figures(floor)

    def tick(self) -> None:
        shown, floor = self._floor, floor_in_view(self.app)
        if shown and floor and floor.round.clock.state(self.app.now()) == "over":
            self.redraw()
        elif floor:
            self._show_figures(floor)

    def _show_figures(self, floor: Floor) -> None:
        now, clock = self.app.now(), floor.round.clock
        figures = Content.assemble(
            clock_face(clock, now),
            "   Ante ",
            (f"{floor.ante.now:,}", "bold $accent"),
            f", then {next_ante_text(floor)}   ",
            (str(floor.left), "bold $accent"),
            f" of {floor.entries} left   Average stack ",
            (f"{floor.average_stack:,}", "bold $accent"),
        )
        aside = plain("   ".join(filter(None, (entry_text(floor), self._charity))), "$secondary")
        self.query_one("#figures", PlainText).show(lines(figures, aside), layout=False)
        self._announced = floor.due
        self.query_one(MovesBoard).show(self.app.division, floor.due, floor.last_made)
        self.query_one("#move").display = bool(floor.due)
        self.query_one("#rebuy").display = floor.rebuys_open
        verb = {"running": "Pause", "paused": "Resume"}.get(clock.state(now), "Start")
        self.query_one("#toggle", FlowButton).offer(f"{verb} (Space)")
        self._refusals = [(at, why) for at, why in self._refusals if now - at < _TIME_TO_READ]
        refused = "\n".join(f"✗ {why}" for _, why in self._refusals[-2:])
        self.query_one(".error", PlainText).show_if_any(refused)

    def _charity_text(self) -> str:
        if not has_money(self.app.event):
            return ""
        books = accounts(self.app.event)
        return f"{books.currency.show(books.charity)} for {books.charity_name or 'charity'}"

    def _show_names(self) -> None:
        if self._floor is None:
            return
        calls, typed = self._calls, self._box.value.rpartition(",")[2].strip()
        if doubt := self._doubt:
            self._roll.draw(self._floor.round, calls.candidates(doubt), None)
        else:
            meant = calls.meant(typed, "out") if typed else None
            self._roll.draw(self._floor.round, calls.like(typed), meant)
        self._roll.border_title = "Which one?" if doubt else "Players"
        self.query_one(".warning", PlainText).show_if_any(self._question())

    @property
    def _doubt(self) -> Call | None:
        """The line that is held up, unless the next is being typed."""
        return self._calls.waiting[0] if self._calls.waiting and not self._box.value else None

    def _question(self) -> str:
        if not self._calls.waiting:
            return ""
        first, *behind = self._calls.waiting
        name = f": “{first.names[0]}”" if first.names[0] else ""
        question = f"{_QUESTIONS[first.deed]}{name}? Choose with ↓ and Enter. Esc drops it."
        return f"{question}\nWaiting: {' · '.join(map(str, behind))}" if behind else question

    def _search(self) -> None:
        self._roll.chosen = None
        self._show_names()

    def _steer(self, key: str) -> bool:
        if self._floor is None:
            return False
        if key in _DEEDS:
            self.app.attempt(partial(self._enter, _DEEDS[key]))
        elif key == "ctrl+e" and self._charity:
            self.app.attempt(self._take_fee)
        elif key == "slash":
            self.app.attempt(self._move)
        elif key == "comma" and self._roll.chosen and not self._doubt:
            self._box.value = f"{', '.join(self._names())}, "
            self._box.cursor_position = len(self._box.value)
        elif key == "space" and not self._box.value:
            self.app.attempt(partial(timing.start_or_pause, self.app))
        elif key == "escape" and self._box.value:
            self._box.reset()
        elif key == "escape" and self._calls.waiting:
            self._calls.waiting.popleft()
            self._work_through()
        else:
            return self._roll.steer(key)
        return True

    def on_column_list_chosen(self) -> None:
        """A click only points: who is out is too weighty for a slip of the mouse."""
        if self._doubt:
            self._enter("out")

    def _names(self) -> list[str]:
        """As typed, with the last replaced by anyone chosen from the list."""
        if chosen := self._roll.chosen:
            return [*names_in(self._box.value.rpartition(",")[0]), f"#{chosen.shown_number}"]
        return names_in(self._box.value)

    def _enter(self, deed: Deed) -> None:
        doubt, chosen = self._doubt, self._roll.chosen
        if doubt and chosen and deed in ("out", doubt.deed):
            doubt.settle(chosen)
        elif (names := self._names()) or deed != "out":
            self._calls.waiting.append(Call(deed, names or [""]))
        elif not doubt and (following := self.query_one(NextButton)).display:
            following.press()
        self._box.reset()
        self._work_through()

    def _work_through(self) -> None:
        self._roll.chosen = None
        for call in self._calls.ready():
            try:
                self._act(call.deed, list(dict.fromkeys(call.players)))
            except DreidelError as refusal:
                self._refuse(refusal.message)
        if self._calls.waiting:
            self.app.bell()
        self._show_names()

    def _act(self, deed: Deed, players: list[Entrant]) -> None:
        app = self.app
        if deed == "out":
            self._calls.just_out = ()
            done = last_standing.out(app.file, players)
            self._calls.just_out = [player.id for player in players]
            app.show_done(done._replace(notes=()))
        elif deed == "mend":
            done = last_standing.cancel_out(app.file, players)
            app.show_done(done._replace(notes=done.notes[: len(players)]))
        else:
            for player in players:
                done, self._rebought = last_standing.rebuy(app.file, player), player
                app.reload()
                app.say_done(done._replace(notes=paying.reminder(app, player)))

    def _take_fee(self) -> None:
        if self._rebought is None:
            raise DreidelError("Ctrl+E here is for the latest rebuy. Take other fees on Players.")
        paying.pay_in_full(self.app, self._rebought)

    def _move(self) -> None:
        if self._calls.waiting:
            self._refuse("Nobody has moved: first say who is meant, as it may change the moves.")
            return
        done = last_standing.make_moves(self.app.file, self.app.division.id, self._announced)
        self.app.show_done(done._replace(notes=()))

    def _refuse(self, why: str) -> None:
        self._refusals.append((self.app.now(), why))
        self.app.say("")
        self.app.bell()
        self.app.reload()
