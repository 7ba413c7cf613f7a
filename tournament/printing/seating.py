"""The seating lists for the wall, and the signs for the tables."""

from tournament.core.errors import DreidelError
from tournament.core.progress import round_title
from tournament.printing.sheets import Data, Job, PublicNames, alphabetical, entrant_noun, sheet
from tournament.printing.sittings import Sitting, expected_tables, ordered_sittings


def seating_sheets(job: Job) -> list[Data]:
    layouts = {"by-table": [seating_by_table], "by-name": [seating_by_name]}
    chosen = layouts.get(job.order.variant or "", [seating_by_table, seating_by_name])
    return [layout(job, sitting) for sitting in ordered_sittings(job) for layout in chosen]


def seating_by_table(job: Job, sitting: Sitting) -> Data:
    names, round_ = PublicNames(job.division), sitting.round
    sits_out = round_.bye if round_.kind == "knockout" else None
    return sheet(
        "seating-by-table",
        "Who sits where",
        *_context(job, sitting),
        tables=[
            {"number": table.number, "players": [names.person(i) for i in table.line_up]}
            for table in sitting.tables
        ],
        bye=sits_out and names.person(sits_out),
    )


def seating_by_name(job: Job, sitting: Sitting) -> Data:
    names = PublicNames(job.division)
    rows: list[Data] = [
        {"person": names.person(entrant_id), "table": table.number, "seat": seat}
        for table in sitting.tables
        for seat, entrant_id in enumerate(table.line_up, start=1)
    ]
    return sheet(
        "seating-by-name",
        "Find your table",
        *_context(job, sitting),
        noun=entrant_noun(job.division).capitalize(),
        rows=sorted(rows, key=lambda row: alphabetical(row["person"]["name"])),
    )


def _context(job: Job, sitting: Sitting) -> tuple[str | None, ...]:
    return job.division.name, sitting.class_name, round_title(job.division, sitting.round)


def table_signs(job: Job) -> list[Data]:
    """Before the draw, for as many tables as those registered will need."""
    division, order = job.division, job.order
    if division.rounds or order.round is not None:
        return [
            table_sign(job, table.number, sitting.class_name, final=sitting.round.kind == "final")
            for sitting in ordered_sittings(job)
            for table in sitting.tables
        ]
    expected = [
        (number, class_name)
        for (division_id, class_name), numbers in expected_tables(job.event).items()
        for number in numbers
        if division_id == division.id and class_name in (None, order.class_name or class_name)
    ]
    signs = [table_sign(job, n, name) for n, name in expected if order.table in (None, n)]
    if not signs:
        what = f"a table {order.table}" if expected else "a table"
        raise DreidelError(f"Too few are registered to need {what}. Add the players first.")
    return signs


def table_sign(job: Job, number: int, class_name: str | None, *, final: bool = False) -> Data:
    context = job.division.name, class_name, "Final" if final else None
    return sheet("table-sign", "Table sign", *context, number=number)
