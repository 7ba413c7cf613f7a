"""What web pages and terminals leave in text: references, tags and colour codes."""

import html
import re

from tournament.roster.sources.own_export import is_own_header
from tournament.roster.sources.sheet import Sheet, filled_rows

_COLOUR = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_REFERENCE = re.compile(r"&(?:amp;)*#?\w{2,30};")
_LINE_BREAK = re.compile(r"<br ?/?>|</(?:p|div|li)>", re.IGNORECASE)
_TAG = re.compile(
    r"</?(?:[abiup]|em|strong|span|font|div|[ou]l|li|h\d|small|mark|bdi)(?: [^<>]*)?>",
    re.IGNORECASE,
)


def without_colours(text: str) -> str:
    return _COLOUR.sub("", text)


def unescaped(text: str) -> str:
    """Only references that end in a semicolon, so that "Eli&regina" is left alone."""
    return _REFERENCE.sub(lambda found: html.unescape(html.unescape(found[0])), text)


def without_html(sheet: Sheet) -> Sheet:
    """This program's own export is left as it is: whatever it holds was typed."""
    if any(is_own_header(row.cells) for row in sheet.rows[:5]):
        return sheet
    rows = (filled_rows([list(map(_as_shown, row.cells))], row.number) for row in sheet.rows)
    return sheet._replace(rows=[row for one_or_none in rows for row in one_or_none])


def _as_shown(cell: str) -> str:
    cell = unescaped(cell) if "&" in cell else cell
    return _TAG.sub("", _LINE_BREAK.sub("\n", cell)) if "<" in cell else cell
