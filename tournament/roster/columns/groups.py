"""Groups that a sheet shows by its layout: side by side, or named only on their first row."""

from dataclasses import replace
from itertools import pairwise

from tournament.roster.cells.headings import may_hold_names, read_heading
from tournament.roster.cells.name_checks import is_plainly_name
from tournament.roster.cells.statuses import exclusion_in
from tournament.roster.columns.table import Table, share
from tournament.roster.sources.limits import MAX_COLUMNS
from tournament.roster.sources.sheet import Row, filled_rows
from tournament.spelling.grades import is_class_name, known_grade
from tournament.spelling.vocabulary import words

_TITLE_ROWS = 5


def side_by_side(rows: list[Row]) -> list[list[Row]]:
    """The rows; or, where classes stand side by side, each one's part of them, with its heading."""
    for at, top in enumerate(rows[:_TITLE_ROWS]):
        if len(top.filled) > 1 and all(map(_names_a_group, top.filled)):
            starts = [column for column, cell in enumerate(top.cells) if cell]
            spans = pairwise([0, *starts[1:], MAX_COLUMNS])
            parts = [_part(rows[at + 1 :], start, end) for start, end in spans]
            if _are_alike([part for part in parts if part]):
                headings = (Row(top.number, [f"{cell.rstrip(':')}:"]) for cell in top.filled)
                return [[row, *part] for row, part in zip(headings, parts, strict=True) if part]
    return [rows]


def _names_a_group(cell: str) -> bool:
    classes = words("grades", "class_words")
    return not cell.isdigit() and bool(
        known_grade(cell)
        or is_class_name(cell)
        or (classes.within(cell) and classes.removed_from(cell))
        or words("grades", "teacher_words").begin(cell)
    )


def _part(rows: list[Row], start: int, end: int) -> list[Row]:
    return [part for row in rows for part in filled_rows([row.cells[start:end]], row.number)]


def _are_alike(parts: list[list[Row]]) -> bool:
    """Whether each is a list of its own, and not a column of one list with a title in two cells."""
    headers = {_name_fields(part[0]) for part in parts}
    return len(headers) == 1 and all(
        share([max(row.cells, key=len) for row in part[:20]], is_plainly_name) > 0.5
        for part in parts
    )


def _name_fields(row: Row) -> tuple[str | None, ...]:
    headings = map(read_heading, row.filled)
    return tuple(each.field for each in headings if each.certain and may_hold_names(each))


def filled_down(table: Table, column: int, names: int) -> Table | None:
    """The table with a value on every player's row, if the column has one only for each group."""
    listed = [row for row in table.rows if row.cell(names)]
    starts = [at for at, row in enumerate(listed) if row.cell(column)]
    sizes = [end - start for start, end in pairwise([*starts, len(listed)])]
    # Groups are named before their members. After them, a gap is more often just a gap.
    if column < names:
        grouped = len(listed) >= 1.5 * len(starts) and len(listed) > 2
    else:
        grouped = len(sizes) > 1 and min(sizes) > 1
    labels = {(*listed[at].cells[: min(column, names)], listed[at].cell(column)) for at in starts}
    if not grouped or starts[:1] != [0] or len(labels) < len(starts):
        return None
    rows, value = [], ""
    for row in table.rows:
        value = row.cell(column) or value
        cells = [
            value if at == column else row.cell(at) for at in range(max(len(row.cells), column + 1))
        ]
        a_player = row.cell(names) and not _is_heading(row.cell(names))
        rows.append(Row(row.number, cells) if a_player and value else row)
    return replace(table, rows=rows)


def _is_heading(cell: str) -> bool:
    return cell.endswith(":") or bool(exclusion_in(cell, whole=True))
