"""The evening from check-in to the crown, and when it should end."""

from datetime import datetime

from textual.content import Content

from screens.shell.bars import head_count
from screens.text import lines
from screens.widgets.plain_text import PlainText
from tournament.core.formats import format_of
from tournament.core.model import Division
from tournament.core.planning.outlook import expected_finish
from tournament.core.words import counted

_MARKS = {"done": ("✓", "$success"), "now": ("►", "bold $accent"), "later": ("○", "$secondary")}


class Checklist(PlainText):
    def draw(self, division: Division, now: datetime) -> None:
        here = head_count(division)
        action = format_of(division).next_step().action
        rows = [_row("done" if division.rounds or division.finished else "now", "Players", here)]
        for round_ in division.rounds:
            tables = len(round_.tables)
            if round_.missing:
                rows.append(
                    _row("now", round_.name, f"{tables - len(round_.missing)} of {tables} in")
                )
            else:
                rows.append(_row("done", round_.name, counted(tables, "table")))
        for index, ahead in enumerate(format_of(division).rounds_to_come()):
            is_next = index == 0 and bool(division.rounds) and action in ("seat", "tie")
            players = (
                f"{ahead.players} play"
                if ahead.stage.eliminates and len(division.entrants) > 1
                else ""
            )
            minutes = f"{ahead.minutes} min" if ahead.minutes else "no clock"
            rows.append(
                _row(
                    "now" if is_next else "later",
                    ahead.name,
                    ", ".join(filter(None, (players, minutes))),
                )
            )
        rows.append(_row({"done": "done", "finish": "now"}.get(action, "later"), "Champion", ""))
        if finish := expected_finish(division, now):
            ends = (
                f"Ends about {finish.astimezone():%H:%M}"
                if division.rounds
                else f"Takes about {round((finish - now).total_seconds() / 60)} minutes"
            )
            rows += [Content(), Content.styled(ends, "$secondary")]
        self.show(lines(*rows))


def _row(state: str, name: str, detail: str) -> Content:
    mark, style = _MARKS[state]
    return Content.assemble(
        (f"{mark} ", style),
        (f"{name:<12}", style if state == "now" else ""),
        (detail, "$secondary"),
    )
