"""The standings as rows, and any rows as CSV and xlsx."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal
from pathlib import Path

from tournament.core.errors import DreidelError
from tournament.core.formats.standings import Standing
from tournament.core.model import Division, Entrant, Round
from tournament.core.names import name_key
from tournament.core.phrases import joined
from tournament.languages.language import ENGLISH, Language
from tournament.printing.sheets.standings import NO_RESULTS
from tournament.views.days import Day
from tournament.views.standings import Figure, StandingsView, standings_view
from tournament.wording.headings import HEADINGS

Cell = str | int | Decimal | None
Rows = list[list[Cell]]

_ONLY_WHEN_USED = ("Members", "Division")
_FOR_OPEN_PLAY = ("Best game", "Days won")
_WIDEST_COLUMN = 40
# What Excel allows in a worksheet's name.
_LONGEST_TITLE = 31
_NOT_IN_A_TITLE = re.compile(r"[][:*?/\\']")


def standings_rows(divisions: Sequence[Division]) -> Rows:
    """The header, and a row for each entrant. Those with no place come last in their division."""
    views = [standings_view(division) for division in divisions]
    if not any(view.rows for view in views):
        raise DreidelError(NO_RESULTS)
    households = _households([entrant for d in divisions for entrant in d.entrants])
    records = [record for view in views for record in _records(view, households)]
    games = sorted((column for view in views for column in view.games), key=_order_of_play)
    used = [column for column in _FOR_OPEN_PLAY if any(column in record for record in records)]
    header = [
        *("Place", "Number", "Name"),
        *(column for column in _ONLY_WHEN_USED if any(record[column] for record in records)),
        *("Family", "Grade", "Class"),
        *dict.fromkeys(column.name for column in games),
        *("Total", "Tables won", *used),
        *(["Household"] if households else []),
    ]
    headings: list[Cell] = [HEADINGS.get(column, column) for column in header]
    return [headings, *([record.get(column) for column in header] for record in records)]


def _order_of_play(column: Round | Day) -> tuple[bool, bool, date]:
    if isinstance(column, Day):
        return False, False, column.date
    return column.stage.eliminates, column.stage.final, date.min


def _households(entrants: Sequence[Entrant]) -> dict[str, int]:
    """A number for each, where two have one name, so that importing the file keeps them apart."""
    names = {name_key(e.family): name_key(e.family_name or "") for e in entrants if e.family}
    if len(set(names.values())) == len(names):
        return {}
    return {household: number for number, household in enumerate(names, start=1)}


def _records(view: StandingsView, households: Mapping[str, int]) -> Iterator[dict[str, Cell]]:
    games = view.games
    results = {row.entrant.id: _results(view, games, row) for row in view.rows}
    unranked: dict[int, dict[str, Cell]] = {
        entrant.id: {} for entrant in view.division.entrants if entrant.id not in results
    }
    for entrant_id, figures in (results | unranked).items():
        entrant = view.division.by_id[entrant_id]
        yield {
            "Number": entrant.shown_number,
            "Name": entrant.name,
            "Members": "; ".join(entrant.member_names),
            "Division": view.division.name,
            "Family": entrant.family_name,
            "Grade": entrant.grade,
            "Class": entrant.class_name,
            "Household": households.get(name_key(entrant.family or "")),
            **figures,
        }


def _results(view: StandingsView, games: Sequence[Round | Day], row: Standing) -> dict[str, Cell]:
    return {
        "Place": row.place,
        **{column.name: _cell(view.figure(row, column)) for column in games},
        "Total": _cell(view.figure(row, "total")) if view.sums else None,
        "Tables won": row.tally.wins if view.sums else None,
        **(_open_play(view, row) if view.by_day else {}),
    }


def _open_play(view: StandingsView, row: Standing) -> dict[str, Cell]:
    won = joined("; ", (day.name for day in view.days if row.entrant.id in day.winners))
    return {"Best game": _cell(view.figure(row, "best")), "Days won": won or None}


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


def as_xlsx(rows: Rows, title: str, *, mirrored: bool) -> bytes:
    import xlsxwriter

    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as workbook:
        worksheet = workbook.add_worksheet(_NOT_IN_A_TITLE.sub("", title)[:_LONGEST_TITLE])
        if mirrored:
            worksheet.right_to_left()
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


def encoded(path: Path, rows: Rows, title: str, language: Language = ENGLISH) -> bytes:
    """In the format that the file's name asks for."""
    rows, title = language.translated(rows), language.translated(title)
    match path.suffix.lower():
        case ".csv":
            return as_csv(rows)
        case ".xlsx":
            return as_xlsx(rows, title, mirrored=language.direction == "rtl")
    raise DreidelError(
        f"“{path.name}” is not a spreadsheet's name. End it in .csv or .xlsx.", field="file"
    )
