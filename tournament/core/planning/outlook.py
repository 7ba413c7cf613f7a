"""What is left of the evening, if everyone stays."""

from datetime import datetime, timedelta

from tournament.core.formats import format_of
from tournament.core.model import Division
from tournament.core.model.progress import active_round
from tournament.core.planning.search import CHANGEOVER_MINUTES, PRIZE_MINUTES


def expected_finish(division: Division, now: datetime) -> datetime | None:
    """None where there is no telling: a round has no clock, or classes play at their own hours."""
    ahead, current = format_of(division).rounds_to_come(), active_round(division)
    left = current.clock.seconds_left(now) if current and current.missing else 0
    own_hours = format_of(division).in_classrooms
    if division.finished or own_hours or left is None or not all(r.minutes for r in ahead):
        return None
    changeovers = len(ahead) - (current is None)
    minutes = sum(round_.minutes for round_ in ahead) + changeovers * CHANGEOVER_MINUTES
    return now + timedelta(minutes=minutes + PRIZE_MINUTES, seconds=left)
