"""Rows of text, whatever file they came from."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tournament.roster.sources.limits import MAX_COLUMNS, MAX_ROWS, Limit, too_large

# A formula's error in any language (#REF!, #ЗНАЧ!, #N/A), and a value too wide to show (####).
_ERROR = re.compile(r"#(?:[^\s#]{2,15}[!?]|[NН]/[ADД]|#+)|Err: ?\d{3}")


class Row(NamedTuple):
    number: int
    cells: list[str]
    """Without the empty ones at the end."""

    def cell(self, column: int) -> str:
        """Empty for a spreadsheet's error value."""
        text = self.cells[column] if column < len(self.cells) else ""
        return "" if _ERROR.fullmatch(text) else text

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Sheet(NamedTuple):
    name: str | None
    rows: list[Row]
    hidden: bool = False


def filled_rows(records: Iterable[list[str]], start: int = 1) -> Iterator[Row]:
    """The records that hold anything, numbered, and refused as soon as they pass a limit."""
    count = 0
    for number, record in enumerate(records, start):
        cells = list(map(str.strip, record))
        if not any(cells):
            continue
        if any(cells[MAX_COLUMNS:]):
            raise too_large(Limit.COLUMNS)
        if (count := count + 1) > MAX_ROWS:
            raise too_large(Limit.ROWS)
        del cells[MAX_COLUMNS:]
        while not cells[-1]:
            cells.pop()
        yield Row(number, cells)
