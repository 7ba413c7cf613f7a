"""Splitting text into rows and cells, whatever separates them."""

import csv
import re
from collections.abc import Callable, Iterator
from itertools import islice

from tournament.roster.model import UnreadableError
from tournament.roster.sources.limits import MAX_COLUMNS, MAX_LINE, MAX_ROWS, Limit, too_large
from tournament.roster.sources.residue import unescaped
from tournament.roster.sources.sheet import Row, filled_rows

_WHOLE_LINES = "\x1f"
_ALIGNED = "  "
_USUAL = ("\t", ";", ",", "|")
_ONLY_WITH_A_HEADER = (":", "~", "^", _ALIGNED)
_SAMPLE_ROWS = 60
_ENOUGH = 0.4


def split_text(text: str, header_strength: Callable[[list[Row]], float]) -> list[Row]:
    """`header_strength` rates a way of splitting: about 1 for each header cell that it knows."""
    lines = _lines(text)
    if declared := re.fullmatch(r"\"?sep=(\\t|[^\"\n])\"?[,;\t ]*\n", lines[0], re.IGNORECASE):
        lines[0] = "\n"
        separator = declared[1].replace("\\t", "\t")
    else:
        separator = _separator(lines, header_strength)
    if len(lines) > MAX_ROWS:  # Meet the limit, if it is there, before holding any cells.
        sum(1 for _ in filled_rows(_records(lines, separator)))
    return list(filled_rows(_records(lines, separator)))


def _lines(text: str) -> list[str]:
    # Spreadsheets can trail a million rows of bare separators, and DOS ended files with 1A.
    text = re.sub("\r{1,2}\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text.rstrip(",;\t\r\n \x1a\0"))
    if text.count("\n") > MAX_ROWS * 10:
        raise too_large(Limit.ROWS)
    lines = [line + "\n" for line in text.split("\n")]
    if len(longest := max(lines, key=len)) > MAX_LINE:
        if max(map(longest.count, _USUAL)) >= MAX_COLUMNS:
            raise too_large(Limit.COLUMNS)
        raise too_large(Limit.LINE)
    return lines


def _records(lines: list[str], separator: str) -> Iterator[list[str]]:
    if separator == _ALIGNED:
        yield from (re.split(r" {2,}", line.strip()) for line in lines)
        return
    if separator == ";":  # The one that ends "&eacute;" parts nothing.
        lines = list(map(unescaped, lines))
    done = 0
    while done < len(lines):
        start = done
        rest = map(lines.__getitem__, range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for record in reader:
                done = start + reader.line_num
                yield record
        except csv.Error:
            # A stray quote must not swallow the lines after it.
            line = lines[done]
            line = line.replace('"', "") if line.count('"') % 2 else line
            yield next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            done += 1


def _separator(lines: list[str], header_strength: Callable[[list[Row]], float]) -> str:
    """The one that gives the best header; failing that, the one that most lines agree on."""
    samples: dict[str, list[Row]] = {}
    refusal = None
    for separator in (_WHOLE_LINES, *_USUAL, *_ONLY_WITH_A_HEADER):
        if separator == _WHOLE_LINES or any(separator in line for line in lines[:500]):
            try:
                rows = filled_rows(_records(lines, separator))
                samples[separator] = list(islice(rows, _SAMPLE_ROWS))
            except UnreadableError as error:
                refusal = error
    strengths = {separator: header_strength(rows) for separator, rows in samples.items()}
    best = max(strengths, key=strengths.__getitem__, default=_WHOLE_LINES)
    strength = strengths.get(best, 0)
    if strength >= 2 or (strength > 1 and best in _USUAL):
        return best
    if refusal:
        raise refusal
    if strengths[_WHOLE_LINES] or not any(re.search(r",\S", line) for line in lines[:500]):
        samples.pop(",", None)  # The commas are punctuation, as in "Adler, Miriam".
    shares = {mark: _share_in_columns(samples[mark]) for mark in _USUAL if mark in samples}
    steadiest = max(shares, key=shares.__getitem__, default=_WHOLE_LINES)
    return steadiest if shares.get(steadiest, 0) >= _ENOUGH else _WHOLE_LINES


def _share_in_columns(rows: list[Row]) -> float:
    split = [at for at, row in enumerate(rows) if len(row.cells) > 1]
    if len(split) > max(2, len(rows) / 5) and split[-1] - split[0] + 1 == len(split):
        return max(len(split) / len(rows), _ENOUGH)  # One block, with a message round it.
    cells = rows[split[0]].cells if len(split) == 1 else []
    if len(cells) > 2 and all(" " in cell for cell in cells):
        return 0  # The whole list on one line.
    return len(split) / max(len(rows), 1)
