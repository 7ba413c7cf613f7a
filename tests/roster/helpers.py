"""Short ways to read a list, and to write workbooks."""

import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

import xlsxwriter
import xlwt

from tournament.roster.reader import read_text

Sheets = dict[str, list[list]]


def names(text: str, **options) -> list[str]:
    return [player.name for player in read_text(text, **options).players]


def details(text: str, *fields: str, **options) -> list[tuple]:
    players = read_text(text, **options).players
    return [tuple(getattr(player, field) for field in fields) for player in players]


def families(text: str) -> list[str | None]:
    return [player.family for player in read_text(text).players]


def write_xlsx(path: Path, sheets: Sheets) -> Path:
    with xlsxwriter.Workbook(path) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return path


def write_xls(path: Path, sheets: Sheets) -> Path:
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for number, row in enumerate(rows):
            for column, value in enumerate(row):
                sheet.write(number, column, value)
    book.save(path)
    return path


def write_ods(path: Path, sheets: Sheets, after_rows: str = "") -> Path:
    tables = "".join(
        f'<table:table table:name="{name}">{"".join(map(ods_row, rows))}{after_rows}</table:table>'
        for name, rows in sheets.items()
    )
    spaces = " ".join(
        f'xmlns:{space}="urn:oasis:names:tc:opendocument:xmlns:{space}:1.0"'
        for space in ("office", "table", "text")
    )
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>{tables}"
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return path


def ods_row(row: list) -> str:
    cells = "".join(
        f'<table:table-cell office:value-type="string"><text:p>{escape(value)}</text:p>'
        "</table:table-cell>"
        if isinstance(value, str)
        else f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        for value in row
    )
    return f"<table:table-row>{cells or '<table:table-cell/>'}</table:table-row>"
