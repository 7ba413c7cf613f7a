"""What is left of the evening, if everyone stays."""

from datetime import datetime, timedelta

from tournament.core.formats import format_of
from tournament.core.formats.answers import ExpectedRound
from tournament.core.model import Division, Round
from tournament.core.model.progress import active_round, awaited
from tournament.core.planning.changeovers import CHANGEOVER_MINUTES, PRIZE_MINUTES, typing_waits


def expected_finish(division: Division, now: datetime) -> datetime | None:
    """None where there is no telling: a round has no clock, or classes play at their own hours."""
    ahead, own_hours = format_of(division).rounds_to_come(), format_of(division).in_classrooms
    if division.finished or own_hours or not all(round_.minutes for round_ in ahead):
        return None
    if not ahead and not division.rounds:  # Too few have entered for any round.
        return None
    seconds, seated = 0.0, []
    for round_ in awaited(division):
        left = _seconds_to_play(division, round_, now)
        if left is None:
            return None
        seconds += left
        tables = len(round_.missing)
        seated.append(ExpectedRound(round_.stage, len(round_.seats), tables, int(left // 60)))
    unstarted = sum(not (r.clock.started or r.has_results) for r in awaited(division)[1:])
    changeovers = unstarted + len(ahead) - (not division.rounds)
    minutes = sum(round_.minutes for round_ in ahead) + changeovers * CHANGEOVER_MINUTES
    minutes += sum(typing_waits([*seated, *ahead], division.settings))
    return now + timedelta(minutes=minutes + PRIZE_MINUTES, seconds=seconds)


def _seconds_to_play(division: Division, round_: Round, now: datetime) -> float | None:
    current = active_round(division) or round_
    played = round_.number < current.number and not round_.clock.under_way(now)
    return 0 if played else round_.clock.seconds_left(now)
