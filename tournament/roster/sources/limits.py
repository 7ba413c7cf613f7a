"""How large a list may be."""

from enum import Enum

from tournament.roster.model import UnreadableError

MEGABYTE = 1024 * 1024
MAX_BYTES = 20 * MEGABYTE
MAX_UNPACKED = 100 * MEGABYTE
MAX_ROWS = 20_000
MAX_COLUMNS = 200
MAX_LINE = 100_000


class Limit(Enum):
    BYTES = f"is larger than the limit of {MAX_BYTES // MEGABYTE} MB"
    UNPACKED = f"unpacks to more than the limit of {MAX_UNPACKED // MEGABYTE} MB"
    ROWS = f"goes past the limit of {MAX_ROWS:,} rows"
    COLUMNS = f"goes past the limit of {MAX_COLUMNS} columns"
    LINE = f"has a line past the limit of {MAX_LINE:,} characters"


def too_large(limit: Limit, cell: str = "") -> UnreadableError:
    where = f", with something in cell {cell}" if cell else ""
    return UnreadableError(
        f"The list {limit.value}{where}. "
        "Copy just the players' rows and columns to a new file, and import that."
    )
