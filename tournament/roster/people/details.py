"""Filling in a player's family, grade, class, age, division and payment from the row."""

import re

from tournament.core.names import MAX_LENGTH, tidy
from tournament.roster.cells.headings import Heading
from tournament.roster.cells.markers import PRIVATE, is_account_code
from tournament.roster.cells.statuses import exclusion_in
from tournament.roster.columns.layout import Layout, Slot
from tournament.roster.columns.name_parts import NAME_PARTS
from tournament.roster.doubts import Doubts, RowDoubt
from tournament.roster.people.entry import Entry
from tournament.roster.people.paid import paid_in
from tournament.roster.sources.sheet import Row
from tournament.spelling import grades
from tournament.spelling.vocabulary import words

_LONGEST_GRADE = 30
# The details that each of a cell's names has for itself.
_UNPAIRED = {
    "grade": RowDoubt.WHOSE_GRADE,
    "age": RowDoubt.WHOSE_AGE,
    "class": RowDoubt.WHOSE_CLASS,
}


def cell_text(layout: Layout, row: Row, column: int) -> str:
    text = tidy(row.cell(column))
    # An apostrophe keeps a spreadsheet from running the cell as a formula.
    text = text[1:] if text.startswith(("'=", "'+", "'-", "'@")) else text
    if layout.is_own_export or _is_part_of_name(text, layout, column):
        return text
    blank = not any(map(str.isalnum, text)) or words("cells", "nothing").cover(text)
    return "" if blank else text[2:-1] if re.fullmatch('=".*"', text) else text


def _is_part_of_name(text: str, layout: Layout, column: int) -> bool:
    """As in Na Li and Neta No."""
    role = layout.roles.get(column, "")
    written_as_name = role in NAME_PARTS and text.isalpha() and text.istitle()
    return written_as_name and words("headers", "also_names", role).cover(text)


def add_details(people: list[Entry], layout: Layout, slot: Slot, row: Row, doubts: Doubts) -> None:
    for role in ("class", "grade", "age", "division", "family"):
        for column in slot.get(role, ()):
            if text := cell_text(layout, row, column):
                values = _one_each(row.cell(column), len(people)) if role in _UNPAIRED else None
                if values == []:
                    doubts.add_row(_UNPAIRED[role], people[0].place)
                    continue
                for person, value in zip(people, values or [text] * len(people), strict=True):
                    _add(person, role, tidy(value[:MAX_LENGTH]), layout, column, doubts)
                break
    for column in slot.get("paid", ())[:1]:
        for person in people:
            person.paid = paid_in(row.cell(column), column)
    if layout.is_own_export and any(row.cell(column) for column in slot.get("names", ())):
        for person in people:  # A team's row has its name, and then its members.
            person.team = cell_text(layout, row, slot["name"][0]) if "name" in slot else None


def _one_each(cell: str, count: int) -> list[str] | None:
    """For "2, 5" beside two names. None if one value is for all, and empty if they do not pair."""
    values = [value for value in map(tidy, re.split(r"[\n,;&/]| and ", cell)) if value]
    if count == 1 or len(values) == 1:
        return None
    return values if len(values) == count else []


def _is_parallel(class_name: str, layout: Layout) -> bool:
    """Whether the class is only the B of 4B or the 2 of ג2, which every grade has."""
    if class_name.isdigit():  # Under other headers it may be a room.
        return len(class_name) <= 2 and bool(layout.of_field("parallel", "grade_or_class"))
    return len(class_name.rstrip("'׳")) == 1


def _grade(text: str, heading: Heading) -> str | None:
    if "age" in heading.tags:  # Under "Age/Grade", a bare number could be either.
        return grades.grade_within(re.sub(r"(?:^|(?<=[/,(])) ?\d+ ?(?=$|[/,()])", "", text))
    if grades.is_mark(text):
        return None
    # What stays as typed must not be a phone number or a date in the wrong column.
    typed = len(text) <= _LONGEST_GRADE and not PRIVATE.search(text)
    return grades.grade_within(text) or (text if typed else None)


def _add(person: Entry, role: str, text: str, layout: Layout, column: int, doubts: Doubts) -> None:
    field = layout.heading(column).field
    if role in ("grade", "class") and not layout.is_own_export:  # Offices put "Staff" there.
        person.reason = person.reason or exclusion_in(text, whole=True)
    if role == "family":
        if layout.is_own_export or not (is_account_code(text) or layout.family_is_private(column)):
            person.family = text
    elif role == "division":
        person.division = text
    elif role == "age":
        person.age = grades.read_age(text)
        if person.age is None:
            doubts.add_row(RowDoubt.BAD_AGE, person.place)
    elif role == "class":
        person.class_name = text
        if field == "grade_or_class":
            person.grade = grades.grade_within(text) or grades.grade_of_class(text)
    elif layout.is_own_export:
        person.grade = grades.normalise_grade(text)
    elif grade := _grade(text, layout.heading(column)):
        person.grade = grade
        parallel = person.class_name
        if parallel and parallel != text and _is_parallel(parallel, layout):
            person.class_name = grades.class_of(text, parallel)
    else:
        doubts.add_row(RowDoubt.BAD_GRADE, person.place)
