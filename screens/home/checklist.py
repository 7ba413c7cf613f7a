"""The evening from check-in to the crown, and when it should end."""

from collections.abc import Sequence
from datetime import datetime

from textual.content import Content

from screens.shell.bars import head_count
from screens.text import clipped, lines
from screens.widgets.plain_text import PlainText
from tournament.core.formats import format_of
from tournament.core.formats.agenda import queue_is_open
from tournament.core.formats.classes import classes_to_play
from tournament.core.model import Division, Round
from tournament.core.model.timers import table_timers
from tournament.core.planning.outlook import expected_finish
from tournament.core.words import counted
from tournament.views.days import days_played

_DAYS_SHOWN = 7
_MARKS = {"done": ("✓", "$success"), "now": ("►", "bold $accent"), "later": ("○", "$secondary")}


class Checklist(PlainText):
    _division: Division | None = None
    _days: Sequence[Content] = ()
    _classes_to_go = 0

    def draw(self, division: Division, now: datetime) -> None:
        if division is not self._division:  # Too slow for every tick of the clock.
            self._division, self._days = division, _days(division)
            self._classes_to_go = len(classes_to_play([division]))
        here = head_count(division)
        action = format_of(division).next_step().action
        rows = [_row("done" if division.rounds or division.finished else "now", "Players", here)]
        rows += self._days
        classes = self._classes_to_go
        for round_ in (r for r in division.rounds if not r.stage.table_clocks):
            tables = len(round_.tables)
            if round_.stage.keeps_stacks:
                state = "now" if action in ("seat", "results") else "done"
                rows.append(_row(state, round_.name, _still_in(round_)))
            elif round_.missing:
                rows.append(
                    _row("now", round_.name, f"{tables - len(round_.missing)} of {tables} in")
                )
            elif classes:
                rows.append(
                    _row("now", round_.name, f"{counted(classes, 'class', 'classes')} to go")
                )
            else:
                rows.append(_row("done", round_.name, counted(tables, "table")))
        open_ended = queue_is_open(division)
        to_come = [r for r in format_of(division).rounds_to_come() if not r.stage.table_clocks]
        for index, ahead in enumerate(to_come):
            is_next = index == 0 and bool(division.rounds) and action in ("seat", "tie")
            is_next = is_next and not (open_ended or (classes and ahead.stage.eliminates))
            players = (
                f"{ahead.players} play"
                if ahead.stage.eliminates and len(division.entrants) > 1
                else ""
            )
            minutes = f"{ahead.minutes} min" if ahead.minutes else "no clock"
            if ahead.stage.keeps_stacks and not ahead.minutes:
                minutes = "to the last"
            rows.append(
                _row(
                    "now" if is_next else "later",
                    ahead.name,
                    ", ".join(filter(None, (players, minutes))),
                )
            )
        rows.append(_row({"done": "done", "finish": "now"}.get(action, "later"), "Champion", ""))
        if not open_ended and (finish := expected_finish(division, now)):
            ends = (
                f"Ends about {finish.astimezone():%H:%M}"
                if division.rounds
                else f"Takes about {round((finish - now).total_seconds() / 60)} minutes"
            )
            rows += [Content(), Content.styled(ends, "$secondary")]
        self.show(lines(*rows))


def _still_in(game: Round) -> str:
    if game.counted:
        return f"{len(game.tables) - len(game.missing)} of {len(game.tables)} counted"
    return f"{len(game.seats)} of {len(game.drawn)} left"


def _days(division: Division) -> list[Content]:
    """Open play has a line for each of the latest days, with its winner, and one for now."""
    rows = [
        _row("done", day.name, clipped(division.labels(day.winners), 15))
        for day in days_played(division)[-_DAYS_SHOWN:]
    ]
    if queue_is_open(division) and division.rounds:
        rows.append(_row("now", "Games", f"{len(table_timers(division)) or 'none'} in play"))
    elif queue_is_open(division):
        rows.append(_row("later", "Games", "whenever ready"))
    return rows


def _row(state: str, name: str, detail: str) -> Content:
    mark, style = _MARKS[state]
    return Content.assemble(
        (f"{mark} ", style),
        (f"{name:<12}", style if state == "now" else ""),
        (detail, "$secondary"),
    )
