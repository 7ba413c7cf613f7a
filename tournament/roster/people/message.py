"""The message round a list: its title, greeting and signature."""

import re
from typing import NamedTuple

from tournament.core.names import tidy
from tournament.roster.cells.markers import split_marker, without_symbols
from tournament.roster.cells.name_checks import is_plainly_name
from tournament.roster.people.sections import heading_section
from tournament.roster.sources.sheet import Row
from tournament.spelling.vocabulary import words

_YEAR = re.compile(r"(?<!\d{3}[- .])\b(?:20|57|58)\d\d$")
_SIGNATURE = "--"
_LONGEST_SIGNATURE = 6


class Message(NamedTuple):
    """Rows, by number."""

    certain: set[int]
    possible: set[int]
    """These read as names, but stand where a title or a signature would."""


def message_round(rows: list[Row], *, pasted: bool) -> Message:
    """`pasted` rows are bare lines, with no header to say where the list begins."""
    lines = {row.number: tidy(row.filled[0]) for row in rows if len(row.filled) == 1}
    items = [
        number for number, line in lines.items() if line != _SIGNATURE and split_marker(line)[0]
    ]
    listed = len(items) > max(1, len(rows) // 3)
    for number in items:
        del lines[number]
    starts = (items[0] if listed else _under_a_dated_title(rows)) if pasted else 0
    certain = {number for number in lines if number < starts}
    numbers = {row.number for row in rows}
    for kind in ("greeting", "farewell"):
        certain |= {n for n, line in lines.items() if _says(kind, line, n + 1 not in numbers)}
    signature = _signature(rows, lines)
    if listed or len(signature) <= _LONGEST_SIGNATURE:
        certain |= signature
    possible = {number for number in lines if number > items[-1]} if listed else set()
    return Message(certain, possible | signature | (_set_apart(rows) if pasted else set()))


def _says(kind: str, line: str, before_a_gap: bool = False) -> bool:
    """Whether the line is a greeting or a farewell. "Shalom Katz" and "Best, Tova" are not."""
    line = without_symbols(line)
    if not words("cells", kind).begin(line):
        return False
    also_names = words("cells", "courtesies_that_are_names")
    exclaimed = line.endswith((",", "!")) and before_a_gap
    return exclaimed or also_names.cover(line) or not also_names.begin(line)


def _signature(rows: list[Row], lines: dict[int, str]) -> set[int]:
    """The lines under the first farewell that follows a name, up to any further list."""
    begun = signing = False
    signature = set()
    for row in rows:
        line = lines.get(row.number)
        if line is None or heading_section(line) is not None:
            signing = False
        elif signing:
            signature.add(row.number)
        else:
            signing = begun and (line == _SIGNATURE or _says("farewell", line))
        begun = begun or line is None or (is_plainly_name(line) and not _says("greeting", line))
    return signature


def _under_a_dated_title(rows: list[Row]) -> int:
    dated = len(rows) > 1 and _YEAR.search(rows[0].cells[0]) and not rows[1].cells[0][-1].isdigit()
    return rows[1].number if dated else 0


def _set_apart(rows: list[Row]) -> set[int]:
    """A first or last line that an empty one parts from lines that have none between them."""
    ends = (rows[:3], rows[:-4:-1]) if len(rows) > 2 else ()
    return {
        end.number
        for end, near, far in ends
        if abs(end.number - near.number) > 1 == abs(near.number - far.number)
        and not split_marker(tidy(end.filled[0]))[0]
    }
