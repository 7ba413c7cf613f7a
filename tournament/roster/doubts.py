"""What deserves a second look. Doubts are kept as values, and worded when the list is read."""

from collections import defaultdict
from enum import Enum

from tournament.core.words import listed
from tournament.roster.model import Place, Proposed


class ListDoubt(Enum):
    ENCODING = (
        "The file was read as {}, but may be {}. If the names look wrong, choose another encoding."
    )
    NAME_COLUMN = "The names were taken from {}. Check them."
    RIVAL_NAME_COLUMN = "The names were taken from {}, not from {}. Check them."
    ONLY_SURNAMES = "Only surnames were found. Check that they are enough."
    MARKS = "“{}” seems to hold marks, not school grades, so is not read."
    GUESSED_COLUMNS = "There is no header, so the list was read with {}. Check that."
    NAMES_UNHEADED = "The names have no header, so the list was read with {}. Check that."
    WRITTEN_ONCE = "Empty cells under “{}” were read as the same as the one above. Check that."
    SHEET_WITHOUT_HEADER = "The sheet “{}” has no header. Check that it lists players."
    COLUMN_UNREAD = "“{}” looks like {}, but is not read. The preview's Columns can change that."
    SHEET_HIDDEN = "The sheet “{}” was not read: it is hidden."
    SHEET_UNREAD = "The sheet “{}” was not read: it has no clear column of names."
    ROWS_UNREAD = "Rows {} to {} were not read: they have no clear column of names."


class RowDoubt(Enum):
    NOT_ALL_NAMES = "Something beside the names was not read as a name"
    ASKEW = "A row has more cells than the header, and may be askew"
    MAYBE_TITLE = "A line was read as a player, but may be a title or a signature"
    MAYBE_ADULT = "Someone with no grade is included, but may be an adult"
    MAYBE_STAFF = "Someone with a job was taken for a pupil, but may be staff"
    PART_OF_NAME = "Only part of a name is filled in"
    NOTE_LOST = "A note beside a name was left out"
    NO_CAPITALS = "A line without capitals was read as a name"
    GARBLED = "A name looks garbled, perhaps by the wrong encoding"
    SEVERAL_IN_ONE = "One cell or line was read as several players"
    UNDECIDED = "Someone undecided or on a waiting list is included"
    BAD_AGE = "An age was not understood, and is left out"
    BAD_GRADE = "A grade does not look like a school grade, and is left out"
    FAMILY_TOO_LARGE = "Too many people share a contact to be taken as one family"
    TAKEN_AS_TWO = "A name comes twice, and is taken as two players"
    TAKEN_AS_ONE = "A name comes twice, and is taken as one player"
    WHOSE_GRADE = "The grade was not read for several names"
    WHOSE_AGE = "The age was not read for several names"
    WHOSE_CLASS = "The class was not read for several names"


class Doubts:
    """Each doubt once, in the order in which it arose."""

    def __init__(self) -> None:
        self._of_list: dict[tuple[ListDoubt, tuple[object, ...]], None] = {}
        self._of_rows: defaultdict[RowDoubt, dict[Place, None]] = defaultdict(dict)

    def add(self, doubt: ListDoubt, *about: object) -> None:
        self._of_list[doubt, about] = None

    def add_row(self, doubt: RowDoubt, place: Place) -> None:
        self._of_rows[doubt][place] = None

    def extend(self, other: "Doubts") -> None:
        self._of_list |= other._of_list
        for doubt, places in other._of_rows.items():
            self._of_rows[doubt] |= places

    def marked(self, player: Proposed) -> Proposed:
        """The player, with whatever is doubted of their row."""
        found = [doubt.value for doubt, places in self._of_rows.items() if player.place in places]
        return player._replace(doubt=". ".join(found) + ".") if found else player

    def worded(self) -> tuple[str, ...]:
        warnings = [doubt.value.format(*about) for doubt, about in self._of_list]
        for row_doubt, places in self._of_rows.items():
            warnings.append(f"{row_doubt.value}: see {listed(map(str, places), most=6)}.")
        return tuple(warnings)
