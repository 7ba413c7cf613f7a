"""What the reading left over: rows that gave nobody, and columns that might have been wanted."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from tournament.core.names import tidy
from tournament.roster.cells.headings import CLASS_FIELDS, Heading, may_hold_names
from tournament.roster.cells.name_checks import could_be_name, is_plainly_name
from tournament.roster.columns.layout import NAME_ROLES, Layout
from tournament.roster.columns.table import Table, share
from tournament.roster.doubts import Doubts, ListDoubt
from tournament.roster.model import BETWEEN_CELLS, Place, Skipped
from tournament.roster.people.entry import Entry
from tournament.roster.skips import RowFault
from tournament.roster.sources.sheet import Row, Sheet
from tournament.spelling.grades import is_class_name, known_grade

Reading = tuple[Layout, Sequence[Entry | Skipped]]
"""A table, and what was found in it."""
_LONGEST_TEXT = 200
_MOSTLY = 0.7


def skipped_rows(
    sheets: Sequence[Sheet], tables: Sequence[Table], readings: Sequence[Reading]
) -> tuple[Skipped, ...]:
    """Everything that is neither a player nor a header, with its text, in the list's order."""
    skips = [skip for layout, found in readings for skip in _within(layout, found)]
    read = {Place(r.number, each.table.sheet) for each, _ in readings for r in each.table.rows}
    for sheet in sheets:
        own = [table for table in tables if table.sheet == sheet.name]
        skips += _outside(sheet, own, read)
    order = [sheet.name for sheet in sheets]
    return tuple(sorted(skips, key=lambda skip: (order.index(skip.sheet), skip.row)))


def _within(layout: Layout, found: Sequence[Entry | Skipped]) -> Iterator[Skipped]:
    rows = defaultdict(list)
    for row in layout.table.rows:
        rows[row.number].append(row)
    skips = [each.skipped() if isinstance(each, Entry) else each for each in found]
    for number in rows.keys() - {each.place.row for each in found}:
        if any(map(_has_text, rows[number])):
            skips.append(Skipped(number, RowFault.NO_NAME.value, layout.table.sheet))
    for skip in filter(None, skips):
        text = " ".join(_text(layout, row) for row in rows[skip.row])
        if skip.player and len(layout.slots) > 1:  # The row has other children's cells too.
            text = skip.player.name
        yield skip._replace(text=text[:_LONGEST_TEXT])


def _outside(sheet: Sheet, tables: Sequence[Table], read: set[Place]) -> Iterator[Skipped]:
    """Titles, and the rows of whatever was not read. Only the first cell is given away."""
    listed = {row.number for table in tables for row in table.rows}
    headers = "\n".join({heading.text for table in tables for heading in table.headings})
    for row in filter(_has_text, sheet.rows):
        if Place(row.number, sheet.name) in read:
            continue
        if sheet.hidden:
            fault = RowFault.HIDDEN
        elif row.number in listed:
            fault = RowFault.UNREAD
        elif all(tidy(cell[:_LONGEST_TEXT]) in headers for cell in row.filled):
            continue
        else:
            fault = RowFault.ABOVE_THE_LIST
        text = tidy(row.filled[0][:_LONGEST_TEXT])
        yield Skipped(row.number, fault.value, sheet.name, text=text)


def _has_text(row: Row) -> bool:
    return any(map(str.isalnum, "".join(row.cells)))


def _text(layout: Layout, row: Row) -> str:
    """The name, then its details. Other columns may hold passwords, so are only named."""
    if len(row.cells) == 1:
        return tidy(row.cells[0][:_LONGEST_TEXT])
    name = " ".join(map(row.cell, layout.having(*NAME_ROLES, "surname")))
    details = map(row.cell, layout.having("grade", "class", "age", "division"))
    shown = [tidy(part[:_LONGEST_TEXT]) for part in (name, *details)]
    if not shown[0]:
        shown = [f"{layout.title(at)}: …" for at, cell in enumerate(row.cells) if cell]
    return BETWEEN_CELLS.join(filter(None, shown))


def doubt_unread_columns(layout: Layout, chosen: Mapping[str, str], doubts: Doubts) -> None:
    """A column that the user has `chosen` to leave out, or is warned of already, is passed over."""
    warned = " ".join(doubts.worded())
    for at, column in enumerate(layout.columns()):
        if column.role != "ignore" or column.key in chosen or f"“{column.header}”" in warned:
            continue
        if holds := _looks_like(layout.heading(at), layout.table.sample(at)):
            doubts.add(ListDoubt.COLUMN_UNREAD, column.header, holds)


def _looks_like(heading: Heading, values: list[str]) -> str | None:
    if not values or heading.about_an_adult:
        return None
    if may_hold_names(heading) and share(values, could_be_name) > _MOSTLY:
        return "names"
    if heading.field == "grade" or (heading.field in CLASS_FIELDS and heading.certain):
        return "grades" if heading.field == "grade" else "classes"
    if heading.field and heading.certain:
        return None
    if share(values, is_class_name) > _MOSTLY:
        return "classes"
    if share(values, lambda value: known_grade(value) and not value.isdigit()) > _MOSTLY:
        return "grades"
    varied = len(set(values)) > len(values) * _MOSTLY
    return "names" if varied and share(values, _is_whole_name) > _MOSTLY else None


def _is_whole_name(value: str) -> bool:
    parts = value.split()
    capitals = not (parts[0].islower() or parts[-1].islower())
    return len(parts) > 1 and capitals and is_plainly_name(value) and not value[-1].isdigit()
