"""The standings as CSV and xlsx."""

import csv
import io
from collections.abc import Sequence
from decimal import Decimal

from tournament.core.errors import DreidelError
from tournament.core.formats.standings import Standing
from tournament.core.model import Division
from tournament.printing.sheets.standings import NO_RESULTS
from tournament.views.standings import Figure, StandingsView, standings_view

Cell = str | int | Decimal | None
Rows = list[list[Cell]]

_ONLY_WHEN_USED = ("Members", "Division")
_WIDEST_COLUMN = 40


def standings_rows(divisions: Sequence[Division]) -> Rows:
    """The header, and a row for each entrant."""
    records = [_record(view, row) for view in map(standings_view, divisions) for row in view.rows]
    if not records:
        raise DreidelError(NO_RESULTS)
    rounds = sorted(
        (r for d in divisions for r in d.rounds), key=lambda r: (r.stage.eliminates, r.stage.final)
    )
    header = [
        *("Place", "Number", "Name"),
        *(column for column in _ONLY_WHEN_USED if any(record[column] for record in records)),
        *("Family", "Grade", "Class"),
        *dict.fromkeys(round_.name for round_ in rounds),
        *("Total", "Tables won"),
    ]
    return [[*header], *([record.get(column) for column in header] for record in records)]


def _record(view: StandingsView, row: Standing) -> dict[str, Cell]:
    division, entrant = view.division, row.entrant
    return {
        "Place": row.place,
        "Number": entrant.number,
        "Name": entrant.name,
        "Members": "; ".join(entrant.member_names),
        "Division": division.name,
        "Family": entrant.family,
        "Grade": entrant.grade,
        "Class": entrant.class_name,
        **{round_.name: _cell(view.figure(row, round_)) for round_ in division.rounds},
        "Total": _cell(view.figure(row, "total")),
        "Tables won": row.tally.wins,
    }


def _cell(figure: Figure) -> Cell:
    if figure.number is None:
        return figure.text if figure.absent else None
    return Decimal(figure.text)  # Unlike a float, it keeps the 0 of 12.40.


def as_csv(rows: Rows) -> bytes:
    """With a byte-order mark, without which Excel takes UTF-8 for the local code page."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_not_a_formula, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _not_a_formula(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")) else cell


def as_xlsx(rows: Rows) -> bytes:
    import xlsxwriter

    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as workbook:
        worksheet = workbook.add_worksheet("Standings")
        worksheet.set_row(0, None, workbook.add_format({"bold": True, "bottom": 1}))
        worksheet.freeze_panes(1, 0)
        for x, column in enumerate(zip(*rows, strict=True)):
            longest = max(len(str(cell or "")) for cell in column)
            worksheet.set_column(x, x, min(longest + 2, _WIDEST_COLUMN))
            for y, cell in enumerate(column):
                if isinstance(cell, int | Decimal):
                    worksheet.write_number(y, x, cell)
                elif cell:
                    worksheet.write_string(y, x, cell)
    return content.getvalue()


FORMATS = {".csv": as_csv, ".xlsx": as_xlsx}
