"""Cutting a large document into batches, since Typst holds all that it sets in memory."""

import json
import math
from collections.abc import Iterator

from tournament.printing.data import Data

# Typst takes about 0.7 MB for each 1,000 of `weight`.
MOST_AT_ONCE = 570_000
"""Up to here a document is set whole, which is quicker."""
MOST_A_BATCH = 250_000
_A_SHEET = 400
_CROWDED = {"class-heat": 4_000}
"""What a sheet weighs besides its data, where that is more than usual."""

_LONG_LISTS = {
    "cards": "cards",
    "check-in": "rows",
    "seating-by-name": "rows",
    "seating-by-table": "tables",
    "standings": "rows",
    "tally": "rows",
}
"""By template, the list that grows with the field."""
_KEPT_TOGETHER = 6
"""A page of cards, and whole rows of tables."""


def weight(sheets: list[Data]) -> int:
    """The length of their data, which memory and time both follow."""
    return sum(
        len(json.dumps(sheet, ensure_ascii=False)) + _CROWDED.get(sheet["template"], _A_SHEET)
        for sheet in sheets
    )


def batches(sheets: list[Data]) -> list[list[Data]]:
    parts = [part for sheet in sheets for part in _parts(sheet)]
    if len(parts) == len(sheets) and weight(sheets) <= MOST_AT_ONCE:
        return [sheets]
    found: list[list[Data]] = []
    room = 0
    for part in parts:
        needed = weight([part])
        if needed > room:
            found.append([])
            room = MOST_A_BATCH
        found[-1].append(part)
        room -= needed
    return found


def _parts(sheet: Data) -> Iterator[Data]:
    """A list too long for a batch becomes several of about one length, each under its heading."""
    key, parts = _LONG_LISTS.get(sheet["template"]), math.ceil(weight([sheet]) / MOST_A_BATCH)
    if key is None or parts == 1:
        yield sheet
        return
    items = sheet[key]
    length = math.ceil(len(items) / parts / _KEPT_TOGETHER) * _KEPT_TOGETHER
    for start in range(0, len(items), length):
        part = sheet | {key: items[start : start + length]}
        if start:
            part |= {"champion": None}
        if start + length < len(items):
            part |= {"goes_on": True, "bye": None, "byes": []}
        if (cut := sheet.get("cut")) is not None:  # It is drawn under that many rows.
            part |= {"cut": cut - start if start < cut <= start + length else None}
        yield part
