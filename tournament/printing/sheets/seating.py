"""The seating lists for the wall, and the signs for the tables."""

from tournament.core.errors import DreidelError
from tournament.core.formats.agenda import queue_is_open
from tournament.core.formats.table_numbers import expected_numbers
from tournament.core.model import Round
from tournament.core.phrases import phrase
from tournament.printing.data import Data
from tournament.printing.sheets.parts import Job, by_name, entrant_heading, public_person, sheet
from tournament.printing.sheets.sittings import ordered_sittings
from tournament.views.public_names import PublicNames
from tournament.views.seating import Sitting, byes_in, players_at, sits_out
from tournament.wording.rounds import round_title


def seating_sheets(job: Job) -> list[Data]:
    layouts = {"by-table": [seating_by_table], "by-name": [seating_by_name]}
    chosen = layouts.get(job.order.variant or "", [seating_by_table, seating_by_name])
    return [layout(job, sitting) for sitting in ordered_sittings(job) for layout in chosen]


def seating_by_table(job: Job, sitting: Sitting) -> Data:
    division, names = job.division, PublicNames(job.division)
    bye = sits_out(division, sitting.round)
    return sheet(
        "seating-by-table",
        phrase("Who sits where"),
        *_context(job, sitting),
        tables=[
            {
                "number": table.number,
                "players": [
                    public_person(names, seated.entrant) | {"seat": seated.position}
                    for seated in players_at(division, sitting.round, table)
                    if job.covers(seated.entrant)
                ],
            }
            for table in sitting.tables
        ],
        bye=public_person(names, bye) if bye and job.covers(bye) else None,
        byes=[names.labels[e.id] for e in byes_in(division, sitting.round) if job.covers(e)],
    )


def seating_by_name(job: Job, sitting: Sitting) -> Data:
    names = PublicNames(job.division)
    seats = {
        one.entrant: {"table": table.number, "seat": one.position}
        for table in sitting.tables
        for one in players_at(job.division, sitting.round, table)
        if job.covers(one.entrant)
    }
    return sheet(
        "seating-by-name",
        phrase("Find your table"),
        *_context(job, sitting),
        noun=entrant_heading(job.division),
        rows=[
            {"person": public_person(names, entrant), **seats[entrant]}
            for entrant in by_name(job, seats, names)
        ],
    )


def _context(job: Job, sitting: Sitting) -> tuple[str | None, ...]:
    class_name = job.order.class_name or sitting.class_name
    return job.division.name, class_name, round_title(job.division, sitting.round)


def table_signs(job: Job) -> list[Data]:
    """Before the draw, for as many tables as those registered will need."""
    division, order = job.division, job.order
    if queue_is_open(division) and order.round is None:
        signs = [table_sign(job, n, None) for n in open_numbers(job) if order.table in (None, n)]
        return signs or [table_sign(job, order.table or 1, None)]
    drawn = any(job.covers(division.by_id[i]) for r in division.rounds for i in r.seats)
    if drawn or division.past_heats or order.round is not None:
        return [
            table_sign(job, table.number, sitting.class_name, sitting.round)
            for sitting in ordered_sittings(job)
            for table in sitting.tables
        ]
    numbers = expected_numbers(job.event, division)
    if order.class_name and numbers.get(order.class_name):
        numbers = {order.class_name: numbers[order.class_name]}
    elif order.class_name and order.class_name in numbers:
        raise DreidelError("A class of one plays at another class’s table, and has no sign.")
    expected = [(number, class_name) for class_name in numbers for number in numbers[class_name]]
    signs = [table_sign(job, n, name) for n, name in expected if order.table in (None, n)]
    if not signs:
        what = f"a table {order.table}" if expected else "a table"
        raise DreidelError(f"Too few are registered to need {what}. Add the players first.")
    return signs


def open_numbers(job: Job) -> list[int]:
    """Every table that open play has used, or expects to."""
    used = {table.number for round_ in job.division.rounds for table in round_.tables}
    return sorted(used.union(*expected_numbers(job.event, job.division).values()))


def table_sign(job: Job, number: int, class_name: str | None, round_: Round | None = None) -> Data:
    context = job.division.name, class_name, round_.name if round_ and round_.stage.final else None
    return sheet(
        "table-sign",
        phrase("Table sign"),
        *context,
        number=number,
        upright=job.order.document == "pack",
    )
