"""Rows of text, whatever file they came from."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tournament.roster.sources.limits import MAX_COLUMNS, MAX_ROWS, Limit, too_large


class Row(NamedTuple):
    number: int
    cells: list[str]
    """Without the empty ones at the end."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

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
