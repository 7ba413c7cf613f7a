"""Every string on screen passes through here, so names stay text and Hebrew reads correctly."""

import os
import re
import unicodedata

from rich.cells import cell_len, set_cell_size
from textual.content import Content

from tournament.core.model import CROWN, Entrant

_LETTERS = "\u0591-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT_RUN = re.compile(f"[{_LETTERS}](?:[{_LETTERS}'\"-]| (?! ))*(?<! )")
_LEFT_TO_RIGHT_MARK = "\u200e"


class Terminal:
    """Textual does not reorder Hebrew. Some terminals do, and only the user can see which."""

    reorders = False

    @staticmethod
    def probably_reorders() -> bool:
        known = ("VTE_VERSION", "KONSOLE_VERSION")
        return any(map(os.getenv, known)) or os.getenv("TERM_PROGRAM") == "Apple_Terminal"


def has_hebrew(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT_RUN.search(text) is not None


def ordered(text: str) -> str:
    """Text in the order that this terminal needs."""
    if text.isascii():
        return text
    return _RIGHT_TO_LEFT_RUN.sub(_fenced if Terminal.reorders else _reversed, text)


def plain(text: str, style: str = "") -> Content:
    """Content that is never read as markup."""
    return Content.styled(ordered(text), style) if style else Content(ordered(text))


def lines(*parts: Content | str) -> Content:
    return Content("\n").join(plain(part) if isinstance(part, str) else part for part in parts)


def clipped(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(width - 1, 0)) + "…"[:width]


def fitted(text: str, width: int, *, right: bool = False) -> str:
    """Exactly `width` cells. It is cut before it is reordered, so a name keeps its beginning."""
    text = clipped(text, width)
    padding = " " * (width - cell_len(text))
    return padding + ordered(text) if right else ordered(text) + padding


def crowned(entrant: Entrant) -> str:
    return f"{CROWN} {entrant.label}" if entrant.defending else entrant.label


def _fenced(run: re.Match[str]) -> str:
    """Keep the terminal from swapping a name with the numbers beside it."""
    return f"{_LEFT_TO_RIGHT_MARK}{run[0]}{_LEFT_TO_RIGHT_MARK}"


def _reversed(run: re.Match[str]) -> str:
    from bidi import get_display

    unpointed = "".join(letter for letter in run[0] if not unicodedata.combining(letter))
    return str(get_display(unpointed))
