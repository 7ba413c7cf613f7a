"""Reading a table's rows into people, and rows that are nobody."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from tournament.core.names import FORGOTTEN, MAX_LENGTH, plain, tidy
from tournament.roster.cells import statuses
from tournament.roster.cells.markers import EMAIL, split_marker
from tournament.roster.cells.name_checks import is_sentence, looks_like_name
from tournament.roster.cells.names import CellStyle, WrittenName, in_one_alphabet, read_people
from tournament.roster.columns.layout import NAME_ROLES, Layout, Slot
from tournament.roster.doubts import Doubts, RowDoubt
from tournament.roster.model import Place, Skipped
from tournament.roster.people.details import add_details, cell_text
from tournament.roster.people.entry import Entry
from tournament.roster.people.identifiers import IdentifierReader
from tournament.roster.people.message import message_round
from tournament.roster.people.paid import share_payments
from tournament.roster.people.sections import Section, heading_section
from tournament.roster.skips import Exclusion, RowFault
from tournament.roster.sources.sheet import Row
from tournament.spelling.vocabulary import words

_ADULT_AGE = 18
_GARBLED = re.compile(r"\ufffd|\?\?|[ÃÐ×][\x80-\xbf‘-›ŒœŠšŸŽž€™]")


class RowReader:
    def __init__(self, layout: Layout, doubts: Doubts) -> None:
        self._layout = layout
        self._table = table = layout.table
        self._doubts = doubts
        self._identifiers = IdentifierReader(layout)
        self._sample = cache(table.sample)
        self._one_column = table.width == 1
        # Under a chat's opening question, which can pass for a header, the lines are still chat.
        marked = self._one_column and any(split_marker(tidy(r.filled[0]))[0] for r in table.rows)
        self._chatty = marked or (self._one_column and not table.headings)
        self._message = message_round(table.rows, pasted=self._chatty and not table.headings)

    def read(self, sheet: Section, *, titled: bool) -> Iterator[Entry | Skipped]:
        """With `titled`, the line above the header can rule people out, as a heading can."""
        rows = self._table.rows
        headings = [self._heading(row, above) for above, row in pairwise(rows[:1] + rows)]
        section = heading_section(self._table.title) or Section()
        if not (titled or any(headings)):
            section = Section(section.class_name, section.grade)
        for row, heading in zip(rows, headings, strict=True):
            found: list[Entry] | RowFault = RowFault.HEADING
            if heading is not None:
                section = heading
            elif row.number in self._message.certain and not self._layout.is_own_export:
                found = RowFault.MESSAGE
            else:
                found = self._people(row)
            if isinstance(found, RowFault):
                yield Skipped(row.number, found.value, self._table.sheet)
            else:
                yield from (self._in_section(entry, section, sheet) for entry in found)

    def _heading(self, row: Row, above: Row) -> Section | None:
        if len(filled := row.filled) == 1:
            return heading_section(tidy(filled[0]))
        # After a gap, "Volunteer" among the names is the header of another table.
        if row.number > above.number + 1 and self._table.headings:
            for column in self._layout.having("name")[:1]:
                if reason := statuses.exclusion_in(row.cell(column), whole=True):
                    return Section(reason=reason)
        return None

    def _in_section(self, entry: Entry, *sections: Section) -> Entry:
        for section in sections:
            entry.class_name = entry.class_name or section.class_name
            entry.grade = entry.grade or section.grade
            entry.reason = entry.reason or section.reason
            if section.doubtful:
                self._doubt_coming(entry)
        return entry

    def _people(self, row: Row) -> list[Entry] | RowFault:
        """The row's people, or why it has none."""
        layout, filled = self._layout, row.filled
        marker, first = split_marker(tidy(filled[0])) if self._chatty else ("", filled[0])
        if not layout.is_own_export and statuses.is_total(first):
            return RowFault.NOBODY
        lone_cell = len(filled) == 1 and not self._one_column
        strict = self._chatty or lone_cell or not self._table.headings
        people: list[Entry] = []
        reason = RowFault.NO_NAME
        for slot in layout.slots:
            written = self._written(row, slot)
            faults = [self._fault(person.name, strict=strict) for person in written]
            reason = next(filter(None, faults), reason)
            if kept := [person for person, fault in zip(written, faults, strict=True) if not fault]:
                people += self._entries(kept, row, slot)
        if not people:
            return reason if any(map(str.isalpha, first + "".join(filled[1:]))) else []
        if reason is not RowFault.NO_NAME:
            self._doubts.add_row(RowDoubt.NOT_ALL_NAMES, people[0].place)
        if self._table.headings and len(row.cells) > max(len(self._table.headings), 1):
            self._doubts.add_row(RowDoubt.ASKEW, people[0].place)
        if row.number in self._message.possible:
            self._doubts.add_row(RowDoubt.MAYBE_TITLE, people[0].place)
        share_payments(people)
        ids = self._identifiers.read(row, marker)
        siblings = len(people) > 1 and self._are_siblings(people)
        for entry in people:
            entry.ids = ids
            entry.with_siblings = siblings
        return people

    def _are_siblings(self, people: list[Entry]) -> bool:
        if self._chatty:  # A pasted line may be the whole list.
            return len({entry.name.split()[-1] for entry in people}) == 1
        return not self._layout.of_field("members", "team")

    def _written(self, row: Row, slot: Slot) -> list[WrittenName]:
        layout = self._layout
        if layout.is_own_export:
            team, name = (self._joined(row, slot, role) for role in ("names", "name"))
            return [WrittenName(each) for each in (team.split("; ") if team else [name]) if each]
        surname = in_one_alphabet(self._joined(row, slot, "surname"))
        role = next((role for role in NAME_ROLES if role in slot), None)
        text = self._joined(row, slot, role) if role else ""
        if not text:  # A surname alone is nobody where it is shared among a form's places.
            return [WrittenName(surname)] if surname and len(layout.slots) == 1 else []
        column = slot[role or ""][0]
        tags = layout.heading(column).tags
        style = CellStyle(
            several=role == "names" or (role == "given" and "children" in tags),
            given=role == "given",
            surname_first=role == "surname_first" or _opens_with_surname(row, column),
            chatty=self._chatty,
            number=next((tag for tag in ("grade", "age") if tag in tags), None),
        )
        cell = row.cell(column)
        people = read_people(cell if "\n" in cell and _is_list(cell, style) else text, style)
        if words("headers", "surname_leads").within(layout.heading(column).text):
            for person in people:
                person.surname = person.surname or person.name.split()[0]
        for person in people if surname else ():
            person.surname = surname
            if not plain(person.name).endswith(f" {plain(surname)}"):
                person.name += f" {surname}"
        return people

    def _joined(self, row: Row, slot: Slot, role: str) -> str:
        cells = (cell_text(self._layout, row, column) for column in slot.get(role, ()))
        return " ".join(filter(None, cells))

    def _fault(self, name: str, *, strict: bool) -> RowFault | None:
        if len(name) > MAX_LENGTH:
            return RowFault.TOO_LONG
        if self._layout.is_own_export:
            return RowFault.FORGOTTEN if name == FORGOTTEN else None
        if statuses.is_nobody(name):
            return RowFault.NOBODY
        if words("cells", "nothing").cover(name):
            return RowFault.NO_NAME
        if EMAIL.search(name) or is_sentence(name) or not any(map(str.isalpha, name)):
            return RowFault.NOT_A_NAME
        return RowFault.NOT_A_NAME if strict and not looks_like_name(name) else None

    def _entries(self, written: list[WrittenName], row: Row, slot: Slot) -> list[Entry]:
        entries = [
            Entry(
                person.name,
                Place(row.number, self._table.sheet),
                surname=person.surname,
                grade=person.grade,
                class_name=person.class_name,
                age=person.age,
                reason=person.reason,
            )
            for person in written
        ]
        add_details(entries, self._layout, slot, row, self._doubts)
        for entry, person in zip(entries, written, strict=True):
            for column in slot.get("status", ()):
                self._add_status(entry, column, row.cell(column))
            if self._may_be_adult(entry, slot):
                self._doubts.add_row(RowDoubt.MAYBE_ADULT, entry.place)
            if "given" in slot and "surname" in slot and not person.surname:
                self._doubts.add_row(RowDoubt.PART_OF_NAME, entry.place)
            if person.lost_note:
                self._doubts.add_row(RowDoubt.NOTE_LOST, entry.place)
            if self._chatty and entry.name.split()[-1].islower() and not entry.reason:
                self._doubts.add_row(RowDoubt.NO_CAPITALS, entry.place)
            if _GARBLED.search(entry.name):
                self._doubts.add_row(RowDoubt.GARBLED, entry.place)
        # Even where several are asked for, "Levi, Ann" may be one.
        bare = not any(" " in entry.name for entry in entries)
        if len(entries) > 1 and ("names" not in slot or bare):
            self._doubts.add_row(RowDoubt.SEVERAL_IN_ONE, entries[0].place)
        return entries

    def _add_status(self, entry: Entry, column: int, value: str) -> None:
        heading = self._layout.heading(column)
        reason = statuses.exclusion_under(heading.text, heading.field, value)
        # Where the pupils are called "Student", a "Librarian" is not one of them.
        if (
            reason is Exclusion.STAFF
            and (entry.grade or entry.class_name)
            and words("cells", "pupil_jobs").within(value)
            and not any(map(words("cells", "player").cover, self._sample(column)))
        ):
            self._doubts.add_row(RowDoubt.MAYBE_STAFF, entry.place)
        else:
            entry.reason = entry.reason or reason
        if statuses.is_doubtful(value):
            self._doubt_coming(entry)

    def _may_be_adult(self, entry: Entry, slot: Slot) -> bool:
        """Whether nothing shows this to be a pupil, in a list that gives its pupils' grades."""
        young = entry.age is not None and entry.age < _ADULT_AGE
        pupil = entry.grade or entry.class_name or young
        graded = any(self._sample(column) for column in slot.get("grade", ()))
        return graded and not (pupil or entry.reason or self._layout.is_own_export)

    def _doubt_coming(self, entry: Entry) -> None:
        if not entry.reason:
            self._doubts.add_row(RowDoubt.UNDECIDED, entry.place)


def _opens_with_surname(row: Row, column: int) -> bool:
    """As "Levi, Ann" does beside her mother, Ruth Levi."""
    parts = [plain(part) for part in row.cell(column).split(",")]
    if len(parts) < 2 or (" " in parts[0] and " " in parts[-1]):
        return False
    others = (cell for index, cell in enumerate(row.cells) if index != column)
    return any(plain(cell).endswith(f" {parts[0]}") for cell in others)


def _is_list(cell: str, style: CellStyle) -> bool:
    """Whether the lines of a cell are several names, rather than one name wrapped."""
    lines = filter(None, map(str.strip, cell.splitlines()))
    return style.several or all(" " in line and not line.islower() for line in lines)
