"""Which tables an order means."""

from tournament.core.errors import DreidelError
from tournament.core.formats.agenda import queue_is_open
from tournament.core.model import Round, Table
from tournament.core.words import listed
from tournament.printing.sheets.parts import Job
from tournament.views.seating import Sitting, sittings


def ordered_sittings(job: Job) -> list[Sitting]:
    """Without a round's number, the one being played, which may differ from class to class.

    In open play that is every table in play, whenever it was seated.
    """
    order, rounds = job.order, _rounds(job)
    found = [
        sitting._replace(tables=tables)
        for sitting in sittings(rounds)
        if (tables := [table for table in sitting.tables if _wanted(job, table)])
    ]
    if not found:
        where = f" in {rounds[0].name}" if order.round else ""
        what = "no table" if order.table is None else f"no table {order.table}"
        whose = f" for class {order.class_name}" if order.class_name else ""
        numbers = sorted({table.number for round_ in rounds for table in round_.tables})
        raise DreidelError(
            f"There is {what}{whose}{where}. Choose from the tables seated: {listed(numbers)}.",
            field="table",
        )
    if order.round:
        return found
    playing = [s._replace(tables=[t for t in s.tables if not t.recorded]) for s in found]
    if queue_is_open(job.division) and any(sitting.tables for sitting in playing):
        return [sitting for sitting in playing if sitting.tables]
    waiting: dict[str | None, Sitting] = {}
    for sitting in found:
        passed_over = order.earliest and sitting.class_name in waiting
        if not passed_over and not all(table.recorded for table in sitting.tables):
            waiting[sitting.class_name] = sitting
    last = max(sitting.round.number for sitting in found)
    return list(waiting.values()) or [s for s in found if s.round.number == last]


def _rounds(job: Job) -> tuple[Round, ...]:
    rounds, number = job.division.rounds, job.order.round
    if not rounds:
        raise DreidelError("No round is seated yet. Seat one, and then print.")
    if number is None:
        return rounds
    if not 1 <= number <= len(rounds):
        choices = listed((f"{r.number} ({r.name})" for r in rounds), joiner="or")
        raise DreidelError(f"There is no round {number}. Choose {choices}.", field="round")
    return (rounds[number - 1],)


def _wanted(job: Job, table: Table) -> bool:
    players = (job.division.by_id[entrant_id] for entrant_id in table.line_up)
    return job.order.table in (None, table.number) and any(map(job.covers, players))
