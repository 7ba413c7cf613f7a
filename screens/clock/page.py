"""Clock: digits to read across a hall, and the rules in force."""

from collections.abc import Callable
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import ProgressBar

from screens.clock import ringing, timing
from screens.clock.table_list import TableList
from screens.floor.figures import floor_in_view, next_ante_text
from screens.home.next_move import going_to
from screens.keyboard.layouts import in_any_layout
from screens.shell.base_app import BaseApp, Flow
from screens.shell.page import Page
from screens.text import lines
from screens.widgets.art import BigDigits
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.plain_text import PlainText
from tournament.core.formats.agenda import queue_is_open
from tournament.core.game.stakes import stakes_at
from tournament.core.model.clock import WARNING_SECONDS
from tournament.core.model.timers import Timer, table_timers, timers
from tournament.core.scoring import scoring_of
from tournament.wording.contests import contest_of
from tournament.wording.rounds import round_title


class Clock(Page, can_focus=True):
    STYLESHEET = Path(__file__).with_name("page.tcss")
    HELP = """
Space starts and pauses. + and - give a minute more or less. Enter goes on to the results. \
In open play each table has its own clock, and ↑↓ choose which.

The bell rings on whichever screen you are. When it does, every table finishes its lap, so that \
all have had as many spins. B tests the bell.

The laptop is kept awake while a clock runs, but leave its lid open. \
The clock keeps time if you close the app or the laptop. Undo never touches it."""
    BINDINGS = [
        Binding("space", "press('toggle')", show=False),
        Binding("plus,equals_sign", "press('more')", show=False),
        Binding("minus", "press('less')", show=False),
        Binding("enter", "press('results')", show=False),
        Binding(in_any_layout("b"), "press('test')", show=False),
        Binding("up", "steer('up')", show=False),
        Binding("down", "steer('down')", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._tables = TableList()

    def compose(self) -> ComposeResult:
        yield Buttons(FlowButton("Test the bell (B)", ringing.try_the_bell, id="test"), id="sound")
        yield BigDigits()
        yield ProgressBar(total=1, show_percentage=False, show_eta=False)
        yield PlainText(id="caption")
        yield self._tables
        rules = PlainText(id="rules", classes="panel")
        rules.border_title = "House rules"
        yield rules
        yield Buttons(
            FlowButton("Start (Space)", self._here(timing.start_or_pause), id="toggle", main=True),
            FlowButton("+1 min", self._here(timing.minute_more), id="more"),
            FlowButton("-1 min", self._here(timing.minute_less), id="less"),
            FlowButton("Bell now", self._here(timing.end_early), id="end"),
            FlowButton("Reset", self._here(timing.reset), id="reset"),
            FlowButton("Results (Enter)", going_to("results"), id="results"),
        )

    def _here(self, flow: Callable[[BaseApp, int | None], object]) -> Flow:
        """For the clock that is shown large."""
        return lambda app: flow(app, self._timer.number if self._timer else None)

    @property
    def _timer(self) -> Timer | None:
        if self.app.division.finished:
            return None
        return self._tables.current or next(iter(timers(self.app.division, self.app.now())), None)

    def opened(self) -> None:
        self._tables.draw(table_timers(self.app.division))
        self._tables.point_at_newest()

    def take_focus(self) -> None:
        self.screen.set_focus(self)

    def action_press(self, button: str) -> None:
        self.query_one(f"#{button}", FlowButton).press()

    def action_steer(self, key: str) -> None:
        self._tables.steer(key)

    def on_column_list_moved(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        division = self.app.division
        self._tables.draw(table_timers(division))
        self.set_class(self._tables.display, "several")
        timer = self._timer
        settings = timer.round.settings if timer else division.settings
        self.query_one("#rules", PlainText).show(lines(*contest_of(settings).summary()))
        why_not = "" if timer else self._idle
        for button in self.query(FlowButton).exclude("#test"):
            button.offer(why_not=why_not)
        counts_down = timer is None or timer.clock.length is not None
        self.query_one(ProgressBar).visible = counts_down
        for part in self.query("#more, #less"):
            part.display = counts_down
        self.tick()

    @property
    def _idle(self) -> str:
        if self.app.division.finished:
            return "The champion is crowned, so there is nothing left to time."
        what = "a table" if queue_is_open(self.app.division) else "a round"
        return f"Seat {what}, then start the clock here."

    def tick(self) -> None:
        timer, now = self._timer, self.app.now()
        clock = timer.clock if timer else self.app.division.settings.new_clock(final=False)
        self._tables.refresh()
        state, left = clock.state(now), clock.seconds_left(now)
        ending = state == "running" and left is not None and left <= WARNING_SECONDS
        digits = self.query_one(BigDigits)
        digits.show(clock.face(now))
        if not digits.has_class(look := "ending" if ending else state):
            digits.set_classes(look)
        caption = self._caption(timer, look) if timer else self._idle
        self.query_one("#caption", PlainText).show(caption, layout=False)
        if clock.length:
            # In hundredths, so that the bar is drawn only when it has visibly moved.
            self.query_one(ProgressBar).progress = round(1 - (left or 0) / clock.length, 2)
        verb = {"running": "Pause", "paused": "Resume", "over": "Run again"}.get(state, "Start")
        self.query_one("#toggle", FlowButton).offer(f"{verb} (Space)")

    def _caption(self, timer: Timer, look: str) -> str:
        round_ = timer.round
        parts = [timer.name if timer.table else round_title(self.app.division, round_)]
        if scoring_of(round_.settings).has_pot:
            stakes = stakes_at(round_.settings, timer.clock.elapsed(self.app.now()))
            parts.append(f"Ante {stakes.ante}, {round_.settings.letters} pays {stakes.shin}")
        if floor := floor_in_view(self.app):
            parts = [*parts[1:], f"Then {next_ante_text(floor)}", f"{floor.left} left"]
        words = {
            "ready": "Ready",
            "paused": "PAUSED",
            "ending": "ONE MINUTE",
            "over": "TIME! Finish the lap",
        }
        return "  ·  ".join([*parts, words[look]] if look in words else parts)
