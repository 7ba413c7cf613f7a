"""Read a list of players from a file or from pasted text."""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from tournament.core.errors import DreidelError
from tournament.core.words import listed
from tournament.roster.cells.markers import split_marker
from tournament.roster.cells.name_checks import is_plainly_name
from tournament.roster.columns.header_rows import find_tables, header_strength
from tournament.roster.columns.layout import Layout, lay_out
from tournament.roster.columns.table import Table, share
from tournament.roster.doubts import Doubts, ListDoubt
from tournament.roster.leftovers import Reading, doubt_unread_columns, skipped_rows
from tournament.roster.model import (
    ROLES,
    Column,
    Roster,
    UnclearColumnsError,
    UnreadableError,
)
from tournament.roster.people.duplicates import mark_duplicates
from tournament.roster.people.entry import Entry
from tournament.roster.people.families import label_families
from tournament.roster.people.rows import RowReader
from tournament.roster.people.sections import sheet_section
from tournament.roster.sources.decoding import decode
from tournament.roster.sources.delimited import split_text
from tournament.roster.sources.files import is_workbook, read_bytes
from tournament.roster.sources.limits import MAX_BYTES, Limit, too_large
from tournament.roster.sources.markup import is_markup, split_markup
from tournament.roster.sources.own_export import headed_in_english
from tournament.roster.sources.residue import without_colours, without_html
from tournament.roster.sources.sheet import Sheet
from tournament.roster.sources.workbook import read_workbook
from tournament.spelling.vocabulary import words

_CONTROL = re.compile("[\0-\x08\x0e-\x19\x1b-\x1f]")
_NO_ROWS = (
    "There are no names under the header. The columns are {}. "
    "Choose a file that has the players in it."
)
_NO_NAMES = (
    "No one column plainly holds the players' names. The columns are {}. "
    "Choose the column in the app, or head it “Player name” and import the list again."
)
_NOT_A_LIST = (
    "This is not a list of names. Use a CSV, text or spreadsheet file with a column of names, "
    "or paste the names one to a line."
)


def read_file(
    path: Path, *, encoding: str | None = None, roles: Mapping[str, str] | None = None
) -> Roster:
    """`roles` overrides what columns are read as: a `Column.key` to a key of `ROLES`."""
    data, doubts = read_bytes(path), Doubts()
    if is_workbook(data):
        return _read_sheets(read_workbook(data), roles or {}, None, doubts)
    text, encoding = decode(data, encoding, doubts)
    return _read_sheets(_text_sheet(text), roles or {}, encoding, doubts)


def read_text(text: str, *, roles: Mapping[str, str] | None = None) -> Roster:
    if len(text) > MAX_BYTES:
        raise too_large(Limit.BYTES)
    return _read_sheets(_text_sheet(text.removeprefix("\ufeff")), roles or {}, None, Doubts())


def _text_sheet(text: str) -> list[Sheet]:
    text = without_colours(text)
    opening = text[:10_000].rstrip("\0")
    if len(_CONTROL.findall(opening)) > 2 + len(opening) / 100:
        raise UnreadableError(_NOT_A_LIST)
    if is_markup(text):
        return [Sheet(None, split_markup(text))]
    if re.match(r'\s*(?:<[?!]|<html|\{\s*"|\[\s*[{"\[])', opening, re.IGNORECASE):
        raise UnreadableError(_NOT_A_LIST)
    return [Sheet(None, split_text(text, header_strength))]


def _read_sheets(
    sheets: list[Sheet], roles: Mapping[str, str], encoding: str | None, doubts: Doubts
) -> Roster:
    if unknown := set(roles.values()) - set(ROLES):
        raise DreidelError(f"A column cannot be read as “{min(unknown)}”. Use {', '.join(ROLES)}.")
    cleaned = (without_html(headed_in_english(sheet)) for sheet in sheets)
    sheets = [sheet for sheet in cleaned if sheet.rows]
    if not sheets:
        raise UnreadableError("The list is empty. Choose another file, or paste the names.")
    tables = [table for sheet in sheets if not sheet.hidden for table in find_tables(sheet)]
    headed = any(table.headings for table in tables)
    layouts = [lay_out(table, roles, doubts) for table in tables if _is_a_list(table, headed)]
    if not layouts:
        raise UnreadableError(_NOT_A_LIST)
    readable = [layout for layout in layouts if layout.slots]
    columns = _columns(layouts)
    if not readable:
        raise UnclearColumnsError(_NO_NAMES.format(_headers(columns)), columns, encoding)
    per_sheet = Counter(layout.table.sheet for layout in readable)
    _doubt_unread(sheets, layouts, set(per_sheet), doubts)
    readings: list[Reading] = []
    for layout in readable:
        if headed and not layout.table.headings:
            doubts.add(ListDoubt.SHEET_WITHOUT_HEADER, layout.table.sheet)
        name = None if layout.is_own_export else layout.table.sheet
        section = sheet_section(name, one_of_several=len(per_sheet) > 1)
        found = RowReader(layout, doubts).read(section, titled=per_sheet[layout.table.sheet] > 1)
        readings.append((layout, list(found)))
        doubt_unread_columns(layout, roles, doubts)
    entries = [entry for _, found in readings for entry in found if isinstance(entry, Entry)]
    if not entries:
        message = _NO_ROWS.format(_headers(columns)) if headed else _NOT_A_LIST
        raise UnclearColumnsError(message, columns, encoding)
    mark_duplicates(entries, doubts)
    label_families(entries, doubts)
    return Roster(
        players=tuple(doubts.marked(entry.proposed()) for entry in entries if not entry.reason),
        skipped=skipped_rows(sheets, tables, readings),
        warnings=doubts.worded(),
        columns=columns,
        encoding=encoding,
    )


def _is_a_list(table: Table, others_have_headers: bool) -> bool:
    """Without a header, only the lines themselves can tell a list from a letter or from notes."""
    if table.headings:
        return True
    if others_have_headers and words("cells", "notes_sheet").within(table.sheet or ""):
        return False
    if table.width > 1:
        return True
    lines = table.sample(0)
    items = [line for line in lines if all(split_marker(line))]
    numbered_names = len(items) > 1 and share(items, is_plainly_name) >= 0.5
    runs = (lines[at : at + 3] for at in range(len(lines) - 2))
    names_in_a_row = any(all(" " in line and is_plainly_name(line) for line in run) for run in runs)
    return numbered_names or names_in_a_row or share(lines, is_plainly_name) >= 0.5


def _columns(layouts: list[Layout]) -> tuple[Column, ...]:
    columns: dict[str, Column] = {}
    for layout in layouts:
        for column in layout.columns():
            if column.key not in columns or columns[column.key].role == "ignore":
                columns[column.key] = column
    return tuple(columns.values())


def _headers(columns: tuple[Column, ...]) -> str:
    return listed((f"“{column.header}”" for column in columns), most=30)


def _doubt_unread(
    sheets: list[Sheet], layouts: list[Layout], read: set[str | None], doubts: Doubts
) -> None:
    for sheet in sheets:
        if sheet.name not in read:
            doubt = ListDoubt.SHEET_HIDDEN if sheet.hidden else ListDoubt.SHEET_UNREAD
            doubts.add(doubt, sheet.name)
    for table in (layout.table for layout in layouts if not layout.slots):
        if table.rows and table.sheet in read:
            doubts.add(ListDoubt.ROWS_UNREAD, table.rows[0].number, table.rows[-1].number)
