"""Open play through the use cases, for the tests of what shows it."""

from datetime import date, timedelta

from tournament.core.model.progress import in_play
from tournament.core.scoring import Result
from tournament.service.play import results, rounds

FIRST_NIGHT = date(2026, 12, 4)


def night(number: int) -> date:
    return FIRST_NIGHT + timedelta(days=number - 1)


def seat(file, *numbers: int) -> None:
    rounds.seat_these(file, [file.event().entrant(number) for number in numbers])


def game(file, scores: dict[int, int], day: date = FIRST_NIGHT) -> None:
    """Seat these players, by number, and save their scores."""
    seat(file, *scores)
    first = file.event().entrant(next(iter(scores))).id
    table = next(t for _, t in in_play(file.event().general) if first in t.line_up)
    results.record(file, table, Result(tuple(scores.values())), reason="made up", day=day)


def three_nights(file) -> None:
    """1 wins the first and the title, 2 the third, and 1 and 3 share the second."""
    game(file, {1: 25, 2: 3, 3: 2}, night(1))
    game(file, {1: 10, 2: 12, 3: 8}, night(1))
    game(file, {2: 21, 4: 0}, night(3))
    game(file, {1: 10, 3: 10}, night(2))
