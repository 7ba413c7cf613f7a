"""Rows of text, whatever file they came from, and the limits on their size."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tournament.roster.model import UnreadableError

MEGABYTE = 1024 * 1024
MAX_BYTES = 20 * MEGABYTE
MAX_UNPACKED = 100 * MEGABYTE
MAX_ROWS = 20_000
MAX_COLUMNS = 200

TOO_MANY_BYTES = f"is larger than the limit of {MAX_BYTES // MEGABYTE} MB"
TOO_MANY_ROWS = f"goes past the limit of {MAX_ROWS:,} rows"
TOO_MANY_COLUMNS = f"goes past the limit of {MAX_COLUMNS} columns"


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


def too_large(cause: str) -> UnreadableError:
    return UnreadableError(
        f"The list {cause}. Copy just the players' rows and columns to a new file, and import that."
    )


def filled_rows(records: Iterable[list[str]], start: int = 1) -> Iterator[Row]:
    """The records that hold anything, numbered, and refused as soon as they pass a limit."""
    count = 0
    for number, record in enumerate(records, start):
        cells = list(map(str.strip, record))
        if not any(cells):
            continue
        if any(cells[MAX_COLUMNS:]):
            raise too_large(TOO_MANY_COLUMNS)
        if (count := count + 1) > MAX_ROWS:
            raise too_large(TOO_MANY_ROWS)
        del cells[MAX_COLUMNS:]
        while not cells[-1]:
            cells.pop()
        yield Row(number, cells)
