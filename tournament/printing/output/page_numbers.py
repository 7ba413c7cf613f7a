"""Numbering the pages of a document set in batches, by the marks that `parts.typ` leaves."""

from itertools import pairwise

from tournament.printing.data import Data


def page_numbers(marks_by_batch: list[list[Data]]) -> dict[int, Data]:
    """By each page's index in the whole: the gap in its footer, and the numbers that go there."""
    starts, gaps, pages = {0}, {}, 0
    for marks in marks_by_batch:
        for mark in marks:
            index = pages + mark["page"] - 1
            if mark["kind"] == "packet":
                starts.add(index)
            elif mark["kind"] == "gap":
                gaps[index] = mark
        pages += max(mark["page"] for mark in marks)
    return {
        index: gaps[index] | {"page": index - start + 1, "pages": end - start}
        for start, end in pairwise(sorted({*starts, pages}))
        for index in range(start, end)
        if index in gaps and end - start > 1
    }
