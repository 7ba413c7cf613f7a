"""Open play as the hall sees it: the tables playing, the queue, and the day's leader."""

from tournament.core.formats import format_of
from tournament.core.formats.agenda import queue_is_open
from tournament.core.model import Division
from tournament.core.model.timers import Timer, table_timers
from tournament.service.play import hall
from tournament.views.days import days_played
from tournament.views.public_names import PublicNames
from tournament.web.clock_state import clock_state
from tournament.web.editions import Json
from tournament.wording.nights import figure_heading


def open_play_json(
    division: Division, names: PublicNames, preferences: dict[str, str]
) -> Json | None:
    if not queue_is_open(division):
        return None
    format_ = format_of(division)
    return {
        "playing": [
            {
                "table": table.number,
                "players": [names.player(entrant_id) for entrant_id in table.line_up],
                "clock": timer_json(division, timer, preferences),
            }
            for timer in table_timers(division)
            for table in timer.tables
        ],
        "queue": [names.player(entrant.id) for entrant in format_.queue()],
        "ranked_by": format_.ranked_by,
        "heading": figure_heading(division.settings, format_.ranked_by),
        "latest_day": _latest_day(division, names),
    }


def timer_json(division: Division, timer: Timer, preferences: dict[str, str]) -> Json:
    return clock_state(division, *timer) | {"ended_at": hall.ended_at(preferences, timer)}


def _latest_day(division: Division, names: PublicNames) -> Json | None:
    """On the first day its leaders are simply the leaders."""
    days = days_played(division)
    if len(days) < 2:
        return None
    leaders = [names.labels[entrant_id] for entrant_id in days[-1].winners]
    return {"name": days[-1].name, "leaders": leaders} if leaders else None
