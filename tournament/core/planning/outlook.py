"""What is left of the evening, if everyone stays."""

from dataclasses import replace
from datetime import datetime, timedelta

from tournament.core.formats.rounds import shape
from tournament.core.formats.rounds.heats import by_class
from tournament.core.formats.rounds.shape import ExpectedRound
from tournament.core.formats.rounds.steps import active_round
from tournament.core.model import Division
from tournament.core.planning.search import CHANGEOVER_MINUTES, PRIZE_MINUTES


def rounds_to_come(division: Division) -> list[ExpectedRound]:
    settings, last = division.settings, division.latest
    if division.finished or (last and last.kind == "final"):
        return []
    if last is None or last.kind == "heat":
        players = division.ready_to_play if last else division.entrants
        # Before anyone has registered, picture one full table.
        field = len(players) // _per_seat(division)
        field = field if field > 1 else settings.table_size
        if settings.heats_by == "class" and players:
            # Every class sends its best, whether or not it is in the hall just now.
            classes = by_class(division.entrants).values()
            going_on = sum(min(len(pupils), settings.qualifiers) for pupils in classes)
            settings, field = (
                replace(settings, heats_by="mixed", qualifiers=going_on),
                len(division.entrants),
            )
        return list(shape.rounds_ahead(settings, field)[len(division.rounds) :])
    knockouts = replace(settings, heats=0, champion_bye=last.bye is not None)
    ahead = shape.rounds_ahead(knockouts, len(last.seats) + (last.bye is not None))[1:]
    numbered = enumerate(ahead, start=len(division.past_heats) + 1)
    return [round_._replace(name=shape.round_name(round_.kind, nth)) for nth, round_ in numbered]


def expected_finish(division: Division, now: datetime) -> datetime | None:
    """None where there is no telling: a round has no clock, or classes play at their own hours."""
    ahead, current = rounds_to_come(division), active_round(division)
    left = current.clock.seconds_left(now) if current and current.missing else 0
    own_hours = division.settings.heats_by == "class" and not division.past_heats
    if division.finished or own_hours or left is None or not all(r.minutes for r in ahead):
        return None
    changeovers = len(ahead) - (current is None)
    minutes = sum(round_.minutes for round_ in ahead) + changeovers * CHANGEOVER_MINUTES
    return now + timedelta(minutes=minutes + PRIZE_MINUTES, seconds=left)


def _per_seat(division: Division) -> int:
    """Until teams are made, several entrants will share each seat."""
    return 1 if any(e.team_name for e in division.entrants) else division.settings.team_size
