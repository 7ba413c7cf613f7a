"""Tables in HTML or Excel 2003 XML, which web sites often hand out under the name .xls."""

import re
from collections.abc import Iterator
from html import unescape
from itertools import chain, pairwise

from tournament.roster.sources.limits import MAX_COLUMNS
from tournament.roster.sources.sheet import Row, filled_rows

_ROW = re.compile(r"<(?:tr|(?:ss:)?row)\b[^<>]*>", re.IGNORECASE)
_CELL = re.compile(r"<(?:t[dh]|(?:ss:)?cell)\b([^<>]*)>", re.IGNORECASE)
_CELL_END = re.compile(r"</(?:t[dhr]|table|(?:ss:)?(?:cell|row|data))\b", re.IGNORECASE)


def is_markup(text: str) -> bool:
    return text[:200].lstrip().startswith("<") and bool(_ROW.search(text))


def split_markup(text: str) -> list[Row]:
    return list(filled_rows(map(_cells, _rows(text))))


def _rows(text: str) -> Iterator[str]:
    starts = chain((found.end() for found in _ROW.finditer(text)), [len(text)])
    return (text[start:end] for start, end in pairwise(starts))


def _cells(row: str) -> list[str]:
    cells: list[str] = []
    _, *parts = _CELL.split(row, MAX_COLUMNS + 1)
    for attributes, content in zip(parts[::2], parts[1::2], strict=True):
        if index := re.search(r'Index="(\d{1,3})"', attributes):
            cells += [""] * (int(index[1]) - 1 - len(cells))
        content = " ".join(_CELL_END.split(content, 1)[0].split())
        cells.append(unescape(re.sub(r"<[^<>]*>", "", re.sub(r"(?i)<br\b", "\n<", content))))
        if span := re.search(r"(?i)colspan=\W?(\d{1,2})", attributes):
            cells += [""] * (int(span[1]) - 1)
    return cells
