"""The rows under one header, and samples of their columns."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from tournament.core.names import tidy
from tournament.roster.cells.headings import Heading
from tournament.roster.sources.sheet import Row

_SAMPLE = 200


@dataclass(frozen=True)
class Table:
    sheet: str | None
    headings: list[Heading]
    """Empty where the table has no header."""
    rows: list[Row]
    title: str = ""
    """A line that stands alone just above the header."""

    @property
    def width(self) -> int:
        return max([len(self.headings), *(len(row.cells) for row in self.rows)])

    def sample(self, column: int) -> list[str]:
        """The first of a column's values."""
        values = (tidy(row.cell(column)) for row in self.rows if row.cell(column))
        return list(islice(filter(None, values), _SAMPLE))


def share(values: list[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(value)) for value in values) / max(len(values), 1)
