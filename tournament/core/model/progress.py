"""Which of a division's rounds are in play, whatever its format."""

from dataclasses import replace
from datetime import datetime

from tournament.core.model import Division, Round, Table


def everyone_back(division: Division) -> Division:
    """As if all who have played were checked in, to learn what the results alone say.

    Until the next draw, nobody can tell who has left from who has not come back yet.
    """
    out = {entrant.id for entrant in division.entrants if not entrant.present}
    back = {i for r in division.rounds for i in out & r.seats.keys() if not r.seats[i].absent}
    back |= out & {round_.bye for round_ in division.rounds}
    if not back:
        return division
    entrants = (e._replace(present=True) if e.id in back else e for e in division.entrants)
    return replace(division, entrants=tuple(entrants))


def awaited(division: Division) -> list[Round]:
    """The rounds that still owe results, oldest first."""
    return [] if division.finished else [*division.incomplete]


def in_play(division: Division) -> list[tuple[Round, Table]]:
    """The tables that still owe results, by number."""
    tables = [(round_, table) for round_ in awaited(division) for table in round_.missing]
    return sorted(tables, key=lambda found: found[1].number)


def active_round(division: Division) -> Round | None:
    """The round whose tables to go to. One seated early waits until the one before has begun."""
    waiting = awaited(division)
    if not waiting:
        return division.latest
    following = max((index + 1 for index, r in enumerate(waiting) if _begun(r)), default=0)
    return waiting[min(following, len(waiting) - 1)]


def _begun(round_: Round) -> bool:
    """For those still to finish it: another class may have played the same heat days ago."""
    classes = {table.class_name for table in round_.missing}
    return round_.clock.started or any(
        table.class_name in classes and not table.open for table in round_.tables
    )


def timed_round(division: Division, now: datetime) -> Round | None:
    """The round whose clock is on show: one seated early does not displace it."""
    started = [round_ for round_ in awaited(division) if round_.clock.started]
    live = [round_ for round_ in started if round_.clock.state(now) != "over"]
    return (live or started)[-1] if started else active_round(division)


def open_tables(division: Division, from_round: int) -> list[tuple[Round, Table]]:
    """The tables that one more player could join: earliest round first, then smallest."""
    tables = [(r, t) for r in division.rounds[from_round - 1 :] for t in r.tables if t.open]
    return sorted(tables, key=lambda found: (found[0].number, len(found[1].seats)))
