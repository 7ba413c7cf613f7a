"""Clock: digits to read across a hall, and the rules in force."""

from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import ProgressBar

from screens.clock import timing
from screens.home.next_move import going_to
from screens.shell.page import Page
from screens.text import lines
from screens.widgets.art import BigDigits
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.plain_text import PlainText
from tournament.core.game.engine import stakes_at
from tournament.core.model import Round
from tournament.core.model.clock import WARNING_SECONDS
from tournament.core.model.progress import timed_round
from tournament.core.scoring import round_scoring
from tournament.wording.contests import contest_of
from tournament.wording.rounds import round_title


class Clock(Page, can_focus=True):
    STYLESHEET = Path(__file__).with_name("page.tcss")
    HELP = """
Space starts and pauses. + and - give a minute more or less. Enter goes on to the results.

The bell rings on whichever screen you are. When it does, every table finishes its lap, so that \
all have had as many spins.

The clock keeps time if you close the app or the laptop. Undo never touches it."""
    BINDINGS = [
        Binding("space", "press('toggle')", show=False),
        Binding("plus,equals_sign", "press('more')", show=False),
        Binding("minus", "press('less')", show=False),
        Binding("enter", "press('results')", show=False),
    ]

    def compose(self) -> ComposeResult:
        yield BigDigits()
        yield ProgressBar(total=1, show_percentage=False, show_eta=False)
        yield PlainText(id="caption")
        rules = PlainText(id="rules", classes="panel")
        rules.border_title = "House rules"
        yield rules
        yield Buttons(
            FlowButton("Start (Space)", timing.start_or_pause, id="toggle", main=True),
            FlowButton("+1 min", timing.minute_more, id="more"),
            FlowButton("-1 min", timing.minute_less, id="less"),
            FlowButton("Bell now", timing.end_early, id="end"),
            FlowButton("Reset", timing.reset, id="reset"),
            FlowButton("Results (Enter)", going_to("results"), id="results"),
        )

    def take_focus(self) -> None:
        self.screen.set_focus(self)

    def action_press(self, button: str) -> None:
        self.query_one(f"#{button}", FlowButton).press()

    def redraw(self) -> None:
        division = self.app.division
        round_ = timed_round(division, self.app.now())
        settings = round_.settings if round_ else division.settings
        self.query_one("#rules", PlainText).show(lines(*contest_of(settings).summary()))
        why_not = "" if round_ else "There is nothing to time yet. Seat a round first."
        for button in self.query(FlowButton):
            button.offer(why_not=why_not)
        counts_down = round_ is None or round_.clock.length is not None
        self.query_one(ProgressBar).visible = counts_down
        for part in self.query("#more, #less"):
            part.display = counts_down
        self.tick()

    def tick(self) -> None:
        division, now = self.app.division, self.app.now()
        round_ = timed_round(division, now)
        clock = round_.clock if round_ else division.settings.new_clock(final=False)
        state, left = clock.state(now), clock.seconds_left(now)
        ending = state == "running" and left is not None and left <= WARNING_SECONDS
        digits = self.query_one(BigDigits)
        digits.show(clock.face(now))
        if not digits.has_class(look := "ending" if ending else state):
            digits.set_classes(look)
        caption = (
            self._caption(round_, look) if round_ else "Seat a round, then start the clock here."
        )
        self.query_one("#caption", PlainText).show(caption, layout=False)
        if clock.length:
            # In hundredths, so that the bar is drawn only when it has visibly moved.
            self.query_one(ProgressBar).progress = round(1 - (left or 0) / clock.length, 2)
        verb = {"running": "Pause", "paused": "Resume", "over": "Run again"}.get(state, "Start")
        self.query_one("#toggle", FlowButton).offer(f"{verb} (Space)")

    def _caption(self, round_: Round, look: str) -> str:
        parts = [round_title(self.app.division, round_)]
        if round_scoring(round_).has_pot:
            stakes = stakes_at(round_.settings, round_.clock.elapsed(self.app.now()))
            parts.append(f"Ante {stakes.ante}, {round_.settings.letters} pays {stakes.shin}")
        words = {
            "ready": "Ready",
            "paused": "PAUSED",
            "ending": "ONE MINUTE",
            "over": "TIME! Finish the lap",
        }
        return "  ·  ".join([*parts, words[look]] if look in words else parts)
