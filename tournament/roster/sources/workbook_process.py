"""The process that `workbook` starts: a workbook in, and its sheets or a refusal out as JSON."""

import io
import json
import re
import sys
import zipfile
import zlib
from contextlib import suppress

import python_calamine as calamine

from tournament.roster.model import UnreadableError
from tournament.roster.sources.limits import MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED, Limit, too_large
from tournament.roster.sources.sheet import Row, Sheet, filled_rows

_MOST_MEMORY = 270 * 1024 * 1024
_LONGEST_CELL = 1000
_PASSWORD = "The workbook has a password. Open it, save a copy without one, and import that."
_DAMAGED = "The workbook is damaged. Export or download it again, or save it as CSV."
_NOT_A_WORKBOOK = (
    "The file is a Word or other document, or a zip archive, not a spreadsheet. "
    "Copy the names and paste them, or export the list as xlsx or CSV."
)
# Filled xlsx cells in columns from GS, the 201st, and in rows from 20,000.
_FAR_COLUMN = re.compile(rb' r="((?:G[S-Z]|[H-Z][A-Z]|[A-Z]{3})\d+)"[^<>]*(?<!/)><(?!/)')
_FAR_ROW = re.compile(rb' r="([A-Z]+(?:[2-9]\d{4}|\d{6,}))(?<![A-Z]20000)"[^<>]*(?<!/)><(?!/)')
_ODS_GAP = re.compile(rb'columns-repeated="(\d{3,9})"[^<>]*/>\s*<[^<>]*value-type')


def unpack(data: bytes) -> list[Sheet]:
    try:
        if data.startswith(b"PK"):
            _check_archive(data)
        elif "EncryptedPackage".encode("utf-16-le") in data:
            raise UnreadableError(_PASSWORD)
        elif "WordDocument".encode("utf-16-le") in data:
            raise UnreadableError(_NOT_A_WORKBOOK)
        return _sheets(calamine.load_workbook(io.BytesIO(data)))
    except calamine.PasswordError:
        raise UnreadableError(_PASSWORD) from None
    except (calamine.CalamineError, zipfile.BadZipFile, zlib.error, EOFError):
        raise UnreadableError(_DAMAGED) from None


def _check_archive(data: bytes) -> None:
    """Calamine makes room for every cell up to the furthest, so look for that one first."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > MAX_UNPACKED:
        raise too_large(Limit.UNPACKED)
    if any(part.flag_bits & 1 for part in parts):
        raise UnreadableError(_PASSWORD)
    if "mimetype" in archive.namelist():
        if b"spreadsheet" not in archive.open("mimetype").read(100):
            raise UnreadableError(_NOT_A_WORKBOOK)
    elif not any(name.startswith("xl") for name in archive.namelist()):
        raise UnreadableError(_NOT_A_WORKBOOK)
    for part in parts:
        # Reading no more than the stated size exposes an archive that understates it.
        content = archive.open(part).read(part.file_size)
        if part.filename == "content.xml":
            _check_ods(content)
        elif "worksheets/" in part.filename:
            for pattern, limit in ((_FAR_ROW, Limit.ROWS), (_FAR_COLUMN, Limit.COLUMNS)):
                if far := pattern.search(content):
                    raise too_large(limit, far[1].decode())


def _check_ods(content: bytes) -> None:
    if any(int(gap) >= MAX_COLUMNS for gap in _ODS_GAP.findall(content)):
        raise too_large(Limit.COLUMNS)
    start = 0
    for table_end in re.finditer(rb"</table:table>", content):
        last = max(content.rfind(b"value-type", start, table_end.start()), start)
        repeats = re.compile(rb'rows-repeated="(\d+)"').findall(content, start, last)
        rows = content.count(b"</table:table-row>", start, last) + sum(int(n) - 1 for n in repeats)
        if rows >= MAX_ROWS:
            raise too_large(Limit.ROWS)
        start = table_end.end()


def _sheets(book: calamine.CalamineWorkbook) -> list[Sheet]:
    sheets: list[Sheet] = []
    count = 0
    for about in book.sheets_metadata:
        if about.typ == calamine.SheetTypeEnum.WorkSheet:
            rows = _rows(book.get_sheet_by_name(about.name))
            if (count := count + len(rows)) > MAX_ROWS:
                raise too_large(Limit.ROWS)
            hidden = about.visible != calamine.SheetVisibleEnum.Visible
            sheets.append(Sheet(about.name, rows, hidden))
    return sheets


def _rows(sheet: calamine.CalamineSheet) -> list[Row]:
    last_row, last_column = sheet.end or (0, 0)
    if last_row >= MAX_ROWS or last_column >= MAX_COLUMNS:
        raise too_large(Limit.ROWS if last_row >= MAX_ROWS else Limit.COLUMNS)
    grid = sheet.to_python(skip_empty_area=False)
    # A class or a family is often one cell, merged down the side of its rows.
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        if left == right <= last_column:
            for cells in grid[top + 1 : bottom + 1]:
                cells[left] = grid[top][left]
    return list(filled_rows([_text(value) for value in cells] for cells in grid))


def _text(value: object) -> str:
    whole = isinstance(value, float) and value.is_integer()
    return f"{value:.0f}" if whole else str(value)[:_LONGEST_CELL]


def main() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS may not allow it.
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    try:
        print(json.dumps(unpack(sys.stdin.buffer.read())))
    except UnreadableError as error:
        print(json.dumps(error.message))


if __name__ == "__main__":
    main()
