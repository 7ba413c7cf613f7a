"""The bars that frame every screen: status and tabs above, the keys below."""

from datetime import datetime

from rich.cells import cell_len
from textual.content import Content
from textual.style import Style
from textual.widget import Widget

from screens.floor.figures import floor_in_view
from screens.shell.base_app import app_of
from screens.text import clipped, plain
from tournament import hanukkah
from tournament.core.formats import format_of
from tournament.core.formats.agenda import queue_is_open
from tournament.core.model import CROWN, Division
from tournament.core.model.clock import Clock
from tournament.core.model.progress import active_round, timed_round
from tournament.core.model.timers import table_timers
from tournament.views.days import day_on_show
from tournament.wording.rounds import round_title


class StatusBar(Widget):
    def on_mount(self) -> None:
        self.auto_links = False

    def render(self) -> Content:
        app = app_of(self)
        if app.tournament is None:
            return Content.styled("Dreidel Tournament", "bold")
        progress = self._inbox() + self._progress()
        badge = (
            Content.styled(" PRACTICE ", "bold $on-gold on $gold") + " "
            if app.practice
            else Content()
        )
        if not app.division.settings.for_title:
            badge += Content.styled("Friendly · ", "$accent")
        room = self.size.width - progress.cell_length - badge.cell_length - 2
        occasion = f" · {hanukkah.occasion(day_on_show(app.event, app.today()))}"
        if cell_len(app.event.name) + len(occasion) > room and room < 44:
            occasion = f" · {app.event.hebrew_year}"
        name = plain(clipped(app.event.name, max(room - len(occasion), 1)), "bold")
        left = badge + name + Content.styled(occasion, "$secondary")
        return left + " " * (self.size.width - left.cell_length - progress.cell_length) + progress

    def _inbox(self) -> Content:
        items = app_of(self).inbox
        if not items:
            return Content()
        calling = any(item.submission.kind == "call" for item in items)
        look = "bold $background on $error" if calling else "bold $on-gold on $gold"
        words = f" {'Call! ' if calling else ''}Inbox {len(items)}: Ctrl+T "
        return Content.styled(words, look).stylize(_clickable("inbox")) + "  "

    def _progress(self) -> Content:
        app = app_of(self)
        division, now = app.division, app.now()
        if division.champion:
            return plain(f"{CROWN} {clipped(division.champion.label, 26)}", "bold $accent")
        if queue_is_open(division) and division.rounds:
            return _open_play(division, now)
        if (floor := floor_in_view(app)) and not floor.round.counted:
            figures = f"   Ante {floor.ante.now:,}   {floor.left} left"
            return Content.assemble(clock_face(floor.round.clock, now), figures)
        round_, timed = active_round(division), timed_round(division, now)
        if round_ is None or timed is None:
            return Content(head_count(division))
        tables, title = len(timed.tables), round_title(division, timed)
        count = f"{tables - len(timed.missing)}/{tables} in"
        if not timed.missing:
            return Content(f"{title}   {count}")
        return Content.assemble(title, "   ", clock_face(timed.clock, now), "   ", count)


def clock_face(clock: Clock, now: datetime) -> tuple[str, str]:
    face = clock.face(now)
    return {
        "ready": (face, "$secondary"),
        "running": (face, "bold $accent"),
        "paused": (f"{face} paused", "bold $warning"),
        "over": (" TIME ", "bold $background on $error"),
    }[clock.state(now)]


def _open_play(division: Division, now: datetime) -> Content:
    """The table that will finish first, and the queue."""
    waiting = f"{len(format_of(division).queue())} waiting"
    if not (in_play := table_timers(division)):
        return Content(waiting)
    first = min(in_play, key=lambda t: (not t.clock.started, t.clock.seconds_left(now) or 0))
    others = f" and {len(in_play) - 1} more" if in_play[1:] else ""
    return Content.assemble(first.name, " ", clock_face(first.clock, now), others, "   ", waiting)


def head_count(division: Division) -> str:
    people = [entrant.present for entrant in division.entrants for _ in entrant.members]
    return f"{sum(people)} of {len(people)} here"


class KeyBar(Widget):
    ALLOW_SELECT = False
    _undo_text = ""

    def on_mount(self) -> None:
        self.auto_links = False  # Its words can be clicked, but should not look like web links.

    def show(self, own_undo: str | None) -> None:
        last = app_of(self).undo_state.undo
        verb = "Undo a phone's" if last and last.sender else "Undo"
        self._undo_text = own_undo or (f"{verb}: {last.label}" if last else "")
        self.refresh()

    def render(self) -> Content:
        app = app_of(self)
        keys = [("F1", "Help", "help")]
        if app.undo_state.redo:
            keys.append(("Ctrl+Y", "Redo", "redo"))
        elif app.tournament and self.size.width < 100:  # Wider tabs show their own keys.
            keys.append(("F2-F8", "Tabs", "next_page"))
        keys += [("Ctrl+P", "Commands", "command_palette"), ("Ctrl+Q", "Quit", "quit")]
        if self._undo_text:
            used = sum(len(key) + len(text) + 3 for key, text, _ in keys) + len("Ctrl+Z ")
            text = clipped(self._undo_text, max(self.size.width - used, len("Undo…")))
            keys.insert(2 if len(keys) > 3 else 1, ("Ctrl+Z", text, "undo"))
        return Content("  ").join(
            Content.assemble((key, "bold $accent"), " ", plain(text)).stylize(_clickable(action))
            for key, text, action in keys
        )


def _clickable(action: str) -> Style:
    return Style.from_meta({"@click": f"app.{action}"})
