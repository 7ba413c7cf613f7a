"""Which view suits a division just now, and what must wait for the reveal."""

from datetime import datetime

from tournament.core.formats import format_of
from tournament.core.formats.agenda import has_bracket, queue_is_open
from tournament.core.model import Division, Round
from tournament.core.model.progress import active_round, awaited, timed_round
from tournament.core.model.timers import table_timers
from tournament.views.class_honours import has_classes
from tournament.web import hall_bracket

_TABLES_WITH_NAMES = 4
"""Open play's view has room for the clocks of more, but not for their players."""


def view_of(division: Division, chosen: str, now: datetime, *, revealed: bool) -> str:
    """The organiser's choice, where the division has that to show; else the evening's."""
    if chosen == "classes" and not has_classes(division):
        chosen = "auto"
    if chosen == "bracket" and not has_bracket(division):
        chosen = "auto"
    if revealed:
        return chosen if chosen in ("standings", "classes", "bracket") else "champion"
    if format_of(division).title_played():
        return "suspense"
    if queue_is_open(division):
        return _open_view(division, chosen)
    timed = timed_round(division, now)
    if timed is None:
        return chosen if chosen == "bracket" else "welcome"
    if chosen != "auto":
        return chosen
    return _or_bracket(_of_the_evening(division, timed), division)


def _or_bracket(view: str, division: Division) -> str:
    return "bracket" if hall_bracket.replaces(view, division) else view


def _of_the_evening(division: Division, timed: Round) -> str:
    if not awaited(division):
        return "standings"
    if timed.clock.started or timed.happenings:
        return "clock"
    return "standings" if timed.has_results and not format_of(division).in_classrooms else "tables"


def _open_view(division: Division, chosen: str) -> str:
    playing = table_timers(division)
    if not (division.rounds or format_of(division).queue()):
        return "welcome"
    if chosen in ("standings", "classes") or (chosen == "tables" and playing):
        return chosen
    unstarted = sum(not timer.clock.started for timer in playing)
    return "tables" if chosen == "auto" and unstarted > _TABLES_WITH_NAMES else "open"


def view_after_bell(division: Division, now: datetime) -> str:
    """What takes the clock's place once the last lap has had its time."""
    timed = timed_round(division, now)
    if format_of(division).in_classrooms or timed is not active_round(division):
        return "tables"
    if format_of(division).keeps_stacks:  # Those still in have no order until all are counted.
        return "clock"
    return _or_bracket("standings", division) if timed and timed.has_results else "clock"
