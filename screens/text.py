"""Every string on screen passes through here, so names stay text and Hebrew reads correctly."""

import os
import re
import textwrap
import unicodedata

from rich.cells import cell_len, set_cell_size
from textual.content import Content

from tournament.core.model import CROWN, Division, Entrant

_LETTERS = "\u0591-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_LETTER = re.compile(f"[{_LETTERS}]")
_OTHER_LETTER = rf"[^\W\d_{_LETTERS}]"
_BRACKETS = ("()", "[]", "{}", "“”", "«»", '""')
_MIRRORED = str.maketrans("()[]{}“”«»<>", ")(][}{”“»«><")
_MIRRORED_QUOTES = str.maketrans("“”", "”“")
_NEWER_CLASSES = ("LRI", "RLI", "FSI", "PDI", "")  # isolates, and signs that Python does not know
_ENCLOSED = "|".join(
    rf"{opens}(?=[^{closes}]*[{_LETTERS}])(?:(?!{_OTHER_LETTER})[^{closes}\t]){{1,200}}{closes}"
    for opens, closes in (map(re.escape, pair) for pair in _BRACKETS)
)

# A line with no other alphabet is right-to-left throughout, up to a column gap or a symbol.
_SIGN = rf"[{_LETTERS}\d!-/:-@\[-`{{-~«»₪\u200c-\u200f\u2010-\u2027]"
_PHRASE = rf"{_SIGN}+(?: {_SIGN}+)*"

# In an English line, the numbers at a name's ends and the stops between names are the sentence's.
_INITIAL = rf"(?<![{_LETTERS}])[{_LETTERS}]\.(?= [{_LETTERS}])"
_WORD = rf"[{_LETTERS}](?:[{_LETTERS}\d…]|['’](?![a-z])|[-\"./,\u200c-\u200f](?=[{_LETTERS}\d]))*"
_PART = rf"(?:{_ENCLOSED}|{_INITIAL}|{_WORD})"
_NUMBER = r"[#(\[]?\d+(?:[-–.,:/]\d+)*[%)\]]?"
_NAME = rf"{_PART}(?: ?(?:(?:{_NUMBER}(?!\d)|[-–—&+/]) ?){{0,5}}{_PART})*"
_ISOLATED = re.compile("\u2068(.*?)\u2069")
_LEFT_TO_RIGHT_MARK, _RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"


class Terminal:
    """Textual does not reorder Hebrew. Some terminals do, and only the user can see which."""

    reorders = False

    @staticmethod
    def probably_reorders() -> bool:
        known = ("VTE_VERSION", "KONSOLE_VERSION")
        return any(map(os.getenv, known)) or os.getenv("TERM_PROGRAM") == "Apple_Terminal"


def has_hebrew(text: str) -> bool:
    return not text.isascii() and _LETTER.search(text) is not None


def ordered(text: str) -> str:
    """Text in the order that this terminal needs."""
    return "\n".join(map(_ordered_line, text.split("\n"))) if has_hebrew(text) else text


def plain(text: str, style: str = "") -> Content:
    """Content that is never read as markup."""
    return Content.styled(ordered(text), style) if style else Content(ordered(text))


def lines(*parts: Content | str) -> Content:
    return Content("\n").join(plain(part) if isinstance(part, str) else part for part in parts)


def paragraphs(text: str, width: int, *, mirrored: bool) -> Content:
    """Prose in any language. It is wrapped before it is reordered, or it would read upwards."""
    if mirrored:
        text = _ISOLATED.sub(lambda name: name[0].replace(" ", "\N{NO-BREAK SPACE}"), text)
    else:
        text = _ISOLATED.sub(r"\1", text)
    wrapped = [
        line
        for paragraph in text.split("\n")
        for line in textwrap.wrap(paragraph, width, break_on_hyphens=False) or [""]
    ]
    return lines(*(_mirrored_line(line, width) if mirrored else line for line in wrapped))


def clipped(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(width - 1, 0)) + "…"[:width]


def fitted(text: str, width: int, *, right: bool = False) -> str:
    """Exactly `width` cells. It is cut before it is reordered, so a name keeps its beginning."""
    text = clipped(text, width)
    padding = " " * (width - cell_len(text))
    return padding + ordered(text) if right else ordered(text) + padding


def crowned(entrant: Entrant) -> str:
    return f"{CROWN} {entrant.label}" if entrant.defending else entrant.label


def division_name(division: Division) -> str:
    return division.name or "Main event"


def _ordered_line(line: str) -> str:
    # Left for `re` to compile when first used, which takes a while and most events never need.
    runs = _NAME if re.search(_OTHER_LETTER, line) else _PHRASE
    arrange = _fenced if Terminal.reorders else _reversed
    return re.sub(runs, lambda run: arrange(run[0]) if has_hebrew(run[0]) else run[0], line)


def _mirrored_line(line: str, width: int) -> Content:
    """From the right, with each isolated name still running its own way."""
    arrange = _fenced if Terminal.reorders else _reversed
    pieces = [
        ordered(piece) if index % 2 else arrange(piece)
        for index, piece in enumerate(_ISOLATED.split(line))
        if piece
    ]
    shown = "".join(reversed(pieces))
    return Content(" " * (width - cell_len(shown)) + shown)


def _fenced(run: str) -> str:
    """Keep the terminal from swapping a name with the numbers beside it, or leaving its own out."""
    before = "" if _LETTER.match(run[0]) else _RIGHT_TO_LEFT_MARK
    after = "" if _LETTER.match(run[-1]) else _RIGHT_TO_LEFT_MARK
    return f"{_LEFT_TO_RIGHT_MARK}{before}{run}{after}{_LEFT_TO_RIGHT_MARK}"


def _reversed(run: str) -> str:
    import bidi

    unpointed = "".join(letter for letter in run if not unicodedata.combining(letter))
    if hasattr(bidi, "get_display"):
        return str(bidi.get_display(unpointed, base_dir="R")).translate(_MIRRORED)
    return _reversed_by_old_bidi(unpointed)


def _reversed_by_old_bidi(run: str) -> str:
    """Windows on ARM has only python-bidi 0.4, which mirrors brackets and fails on newer signs."""
    from bidi.algorithm import get_display

    known = "".join(sign for sign in run if unicodedata.bidirectional(sign) not in _NEWER_CLASSES)
    return str(get_display(known, base_dir="R")).translate(_MIRRORED_QUOTES)
