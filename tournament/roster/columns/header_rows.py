"""Finding the tables in a sheet: where each header is, and what lies under it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from tournament.core.names import tidy
from tournament.roster.cells.headings import (
    NAME_FIELDS,
    PLAYER_OWNERS,
    Heading,
    may_hold_names,
    read_heading,
)
from tournament.roster.cells.markers import EMAIL
from tournament.roster.cells.name_checks import could_be_name, is_plainly_name
from tournament.roster.columns.groups import side_by_side
from tournament.roster.columns.table import Table, share
from tournament.roster.sources.sheet import Row, Sheet
from tournament.spelling.grades import is_class_name, known_grade
from tournament.spelling.vocabulary import words

_TITLE_ROWS = 40
_MOST_TABLES = 200
_CODE = re.compile(r"[\d@]")
_SIGNED_IN = ["submitted", "submitted", "email", "name"]


def header_strength(rows: list[Row]) -> float:
    return max((_strength(rows, at) for at in range(min(len(rows), _TITLE_ROWS))), default=0)


def find_tables(sheet: Sheet) -> Iterator[Table]:
    for rows in side_by_side(sheet.rows):
        yield from _stacked_tables(sheet._replace(rows=rows))


def _stacked_tables(sheet: Sheet) -> Iterator[Table]:
    rows = sheet.rows
    first = _header_position(rows)
    if first is None:
        if all(len(row.filled) == 1 for row in rows):
            rows = [part for row in rows for part in _heading_and_names(row)]
        yield Table(sheet.name, [], rows)
        return
    # A printed list starts again, header and all, for each class or page.
    names = {cell.casefold() for cell in rows[first].filled if _names_a_name(cell)}
    again = [
        at
        for at in range(first + 1, len(rows))
        if not names.isdisjoint(map(str.casefold, rows[at].cells))
        and all(map(_could_be_header, rows[at].filled))
        and sum(read_heading(cell).recognised for cell in rows[at].filled) > len(rows[at].cells) / 3
    ][:_MOST_TABLES]
    for start, end in pairwise([first, *again, len(rows)]):
        above = rows[start - 1] if start else Row(0, [])
        title = above.filled[0] if len(above.filled) == 1 else ""
        yield Table(sheet.name, _headings(rows[start], above), rows[start + 1 : end], tidy(title))


def _heading_and_names(row: Row) -> list[Row]:
    """Parts "Grade 3: Tova Brill, Gil Oren" at the colon."""
    heading, _, names = row.cells[0].partition(": ")
    if names and len(heading) > 1 and not heading.isdigit() and _is_grade_or_class(heading):
        return [Row(row.number, [f"{heading}:"]), Row(row.number, [names])]
    return [row]


def _names_a_name(cell: str) -> bool:
    return read_heading(cell).field in NAME_FIELDS


def _header_position(rows: list[Row]) -> int | None:
    strengths = [_strength(rows, at) for at in range(min(len(rows), _TITLE_ROWS))]
    if any(strengths):
        best = strengths.index(max(strengths))
        grouping = best + 1 < len(strengths) and strengths[best + 1] and _is_grouping(rows[best])
        return best + 1 if grouping and any(map(_names_a_name, rows[best + 1].cells)) else best
    wide = next((at for at, row in enumerate(rows[:_TITLE_ROWS]) if _is_wide(row)), None)
    return wide if wide is not None and _is_strange_header(rows[wide], rows[wide + 1 :]) else None


def _is_wide(row: Row) -> bool:
    """Unlike a title, the row has several columns, though the first may have no header."""
    return len(row.filled) > 1 or (len(row.cells) > 1 and read_heading(row.cells[-1]).recognised)


def _strength(rows: list[Row], at: int) -> float:
    """How surely this row is a header with a column of names: about 1 for each known cell."""
    row = rows[at]
    if any(EMAIL.search(cell[:300]) for cell in row.cells):
        return 0
    headings = [read_heading(cell if _could_be_header(cell) else "") for cell in row.cells]
    below = Table(None, [], rows[at + 1 : at + 20])
    alone = len(row.filled) == 1
    if alone and row.cells[0].startswith((",", ";")):  # A row not yet split into its cells.
        return 0
    found = [
        heading
        for column, heading in enumerate(headings)
        if may_hold_names(heading)
        and (heading.certain or not alone or (heading.field and heading.owner in PLAYER_OWNERS))
        # A bare "Student" may be the role in a row of data.
        and (heading.field or _heads_names(below.sample(column)))
        and not (alone and heading.slot)
    ]
    if not found or (alone and at and _is_list_already(rows[:at])):
        return 0
    known = sum(heading.recognised or heading in found for heading in headings)
    if not any(heading.certain or heading.owner for heading in found) and known < 2:
        return 0
    if not alone and _is_somebody(row, rows[at - 1] if at else Row(0, []), below):
        return 0
    return known + (0 if alone else 0.5)


def _is_somebody(row: Row, above: Row, below: Table) -> bool:
    """Whether the row is Julia Child's: its one header word is a name, like those round it."""
    headings = enumerate(map(read_heading, row.cells))
    known = [at for at, heading in headings if heading.recognised and heading.field != "mark"]
    if len(known) != 1 or share(below.sample(known[0]), lambda value: " " in value) >= 0.5:
        return False
    cell, before = row.cell(known[0]), above.cell(known[0])
    among_names = len(above.filled) == len(row.filled) and before.isalpha()
    if among_names and not read_heading(cell).field and not read_heading(before).recognised:
        return True
    return words("headers", "also_names", "surname" if known[0] else "given").cover(cell)


def _could_be_header(cell: str) -> bool:
    """Not a number, a date or "Grade 3". A bare "First" is a header, though."""
    return any(map(str.isalpha, cell)) and not (
        any(map(str.isdigit, cell)) and len(cell) < 20 and _is_grade_or_class(cell)
    )


def _is_grade_or_class(cell: str) -> bool:
    return bool(known_grade(cell)) or is_class_name(cell)


def _heads_names(values: list[str]) -> bool:
    return share(values, lambda v: could_be_name(v) and not read_heading(v).recognised) > 0.5


def _is_list_already(rows: list[Row]) -> bool:
    firsts = [tidy(row.filled[0]) for row in rows]
    return sum(map(is_plainly_name, firsts)) > 2


def _is_strange_header(row: Row, below: list[Row]) -> bool:
    """A header with no word for a name: it has other known words, or words above numbers."""
    if not all(_could_be_header(cell) or cell in "#№" for cell in row.filled):
        return False
    if any(EMAIL.search(cell[:300]) or _is_grade_or_class(cell) for cell in row.filled):
        return False
    table = Table(None, [], below[:20])
    for column, cell in enumerate(row.cells):
        values = table.sample(column)
        known = read_heading(cell).recognised and not _heads_the_like(cell, values)
        if known or (cell and not _CODE.search(cell) and share(values, _CODE.search) > 0.6):
            return True
    return False


def _heads_the_like(cell: str, values: list[str]) -> bool:
    """Whether a word such as "Student" or "Young" is only the first of the column's values."""
    vague = read_heading(cell).field in (None, "mark", "notes", "unrelated")
    return vague or cell in values or words("headers", "also_names", "surname").cover(cell)


def _is_grouping(row: Row) -> bool:
    """Whether the row has "Student" and "Parent" spread over the columns of the next."""
    headings = [read_heading(cell) for cell in row.filled]
    return sum(bool(heading.owner) and heading.field is None for heading in headings) > 1


def _in_context(headings: list[Heading]) -> list[Heading]:
    """Settles the headers that mean something only by where they stand."""
    texts = [heading.text for heading in headings]
    for at, heading in enumerate(headings):
        if not at or heading.owner:
            continue
        before = headings[at - 1]
        # Wufoo heads each name's second column just "Last".
        if heading.field == "surname" and texts.count(heading.text) > 1:
            if before.field in (None, "name", "given"):
                headings[at] = heading._replace(owner=before.owner, slot=before.slot)
        # Microsoft Forms begins with whoever was signed in, before any question.
        elif [h.field for h in headings[1:5]] == _SIGNED_IN and at == len(_SIGNED_IN):
            headings[at] = heading._replace(certain=False)
    return headings


def _headings(header: Row, above: Row) -> list[Heading]:
    if not _is_grouping(above):
        return _in_context([read_heading(cell) for cell in header.cells])
    headings, group = [], ""
    for column, cell in enumerate(header.cells):
        group = above.cell(column) or group
        headings.append(read_heading(f"{group} {cell}" if read_heading(group).owner else cell))
    return headings
