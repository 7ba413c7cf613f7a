"""Why a row or a person is left out."""

from enum import Enum

from tournament.core.names import MAX_LENGTH


class RowFault(Enum):
    """Why a row gives nobody."""

    HEADING = "This is a title or a heading."
    MESSAGE = "This is a title, a greeting or a signature."
    NOBODY = "This is a total, a row of points or a test student."
    NO_NAME = "There is no player's name in this row."
    NOT_A_NAME = "This does not look like a name."
    TOO_LONG = f"The name is longer than the limit of {MAX_LENGTH} characters."
    ABOVE_THE_LIST = "This stands above the list."
    UNREAD = "This part has no clear column of names."
    HIDDEN = "This sheet is hidden."
    FORGOTTEN = "This person was forgotten."


class Exclusion(Enum):
    """Why someone listed is not a player. Each has its words under `skip` in cells.toml."""

    DECEASED = "{name} is listed as deceased."
    CANCELLED = "{name} has cancelled or is not coming."
    INACTIVE = "{name} is listed as no longer active."
    STAFF = "{name} is listed as staff or a guardian."
