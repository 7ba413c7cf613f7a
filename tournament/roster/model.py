"""What reading a list gives back."""

from dataclasses import dataclass
from typing import NamedTuple

from tournament.core.errors import DreidelError

ROLES = {
    "ignore": "Not read",
    "name": "Full name",
    "given": "Given name",
    "surname": "Surname",
    "surname_first": "Family, Given",
    "names": "Several names",
    "family": "Family (household)",
    "grade": "Grade",
    "class": "Class",
    "age": "Age",
    "division": "Division",
    "paid": "Paid (if there is a fee)",
    "household": "Groups a family (not stored)",
    "status": "Status or role (not stored)",
}
ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "cp1252": "Western (Windows-1252)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1251": "Cyrillic (Windows-1251)",
    "mac-roman": "Western (Mac Roman)",
    "cp850": "Western (DOS 850)",
    "cp437": "American (DOS 437)",
    "cp862": "Hebrew (DOS 862)",
    "cp866": "Cyrillic (DOS 866)",
}
BETWEEN_CELLS = " · "


class Place(NamedTuple):
    row: int
    sheet: str | None

    def __str__(self) -> str:
        return f"row {self.row} of “{self.sheet}”" if self.sheet else f"row {self.row}"


class Paid(NamedTuple):
    """A Paid cell that does not say no."""

    amount: str | None
    """As written. None for a yes, which stands for the fee."""
    column: int = 0
    among: int = 1
    """How many of the row's players the cell is for."""
    nth: int = 0


class Proposed(NamedTuple):
    name: str
    family: str | None = None
    grade: str | None = None
    class_name: str | None = None
    age: int | None = None
    division: str | None = None
    row: int = 0
    """From 1, as the person sees it in their file."""
    sheet: str | None = None
    team: str | None = None
    """Only from this program's own export."""
    doubt: str | None = None
    """Why this player deserves a second look."""
    paid: Paid | None = None

    @property
    def place(self) -> Place:
        return Place(self.row, self.sheet)


class Skipped(NamedTuple):
    row: int
    reason: str
    """May name the person, but never carries another cell."""
    sheet: str | None = None
    player: Proposed | None = None
    """Whom the row names, if anyone."""
    cancelled: bool = False
    """The list says that they are not coming, or have left."""
    text: str = ""
    """What the row says, without the columns that are not read."""

    @property
    def place(self) -> Place:
        return Place(self.row, self.sheet)


class Column(NamedTuple):
    key: str
    """Names this column in the `roles` that override what was recognised."""
    header: str
    role: str
    """A key of `ROLES`."""
    example: str
    """Empty for a column that is not read, since it may hold passwords."""


@dataclass(frozen=True)
class Roster:
    players: tuple[Proposed, ...]
    skipped: tuple[Skipped, ...] = ()
    warnings: tuple[str, ...] = ()
    columns: tuple[Column, ...] = ()
    encoding: str | None = None
    """None for workbooks and pasted text."""


class UnreadableError(DreidelError):
    """A file that gives no list, whichever columns are chosen."""


class UnclearColumnsError(DreidelError):
    """No one column plainly holds the names. Choosing among `columns` may mend that."""

    def __init__(self, message: str, columns: tuple[Column, ...], encoding: str | None) -> None:
        super().__init__(message)
        self.columns = columns
        self.encoding = encoding
