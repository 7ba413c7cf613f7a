"""Stand-ins for the symbols that Windows' old console cannot draw.

It has no font fallback, so whatever its font lacks is an empty box. Every stand-in is in WGL4,
the set that Consolas and Courier New cover, and is as wide as what it replaces.
"""

import os
import sys

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_STANDS_FOR = {
    "√": "✓",
    "×": "✗",
    "♦": "♛",
    "*": "★",
    "►": "▸▶",
    "◄": "◀",
    "¤": "₪",
    "": "\u200e\u200f\u2068\u2069",  # marks of direction
    # Lines: rounded, heavy, dashed and half ones become plain.
    "─": "━┄┅┈┉╌╍╴╶╸╺╼╾",
    "│": "┃┆┇┊┋╎╏╵╷╹╻╽╿▏▕",
    "┌": "╭┍┎┏",
    "┐": "╮┑┒┓",
    "└": "╰┕┖┗",
    "┘": "╯┙┚┛",
    "├": "┝┞┟┠┡┢┣",
    "┤": "┥┦┧┨┩┪┫",
    "┬": "┭┮┯┰┱┲┳",
    "┴": "┵┶┷┸┹┺┻",
    "┼": "┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋",
    "/": "╱",
    "\\": "╲",
    "X": "╳",
    # Textual's borders and scroll bars: eighths and quarters of a cell become halves.
    "▄": "▁▂▃▅▖▗",
    "▀": "▔▘▝",
    "▌": "▊▋▍▎",
    "█": "▆▇▉▙▛▜▟",
    # The palette's and the file picker's icons, two cells wide.
    "► ": "🔎📁",
    "  ": "📄",
    "→ ": "🔗",
}
STAND_INS = {ord(glyph): plain for plain, glyphs in _STANDS_FOR.items() for glyph in glyphs}


class _PlainGlyphs(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=segment.text.translate(STAND_INS)) for segment in segments]


PLAIN_GLYPHS = _PlainGlyphs()


def needs_plain_glyphs() -> bool:
    if choice := os.getenv("DREIDEL_SYMBOLS"):
        return choice == "plain"
    # Not by WT_SESSION, which Windows Terminal leaves unset when it takes over a double-click.
    return _console_window_class() == "ConsoleWindowClass"


def _console_window_class() -> str:
    """Newer terminals keep a hidden window of another class, and other systems have none."""
    name = ""
    if sys.platform == "win32":
        import ctypes

        buffer = ctypes.create_unicode_buffer(64)
        window = ctypes.windll.kernel32.GetConsoleWindow()
        ctypes.windll.user32.GetClassNameW(ctypes.c_void_p(window), buffer, len(buffer))
        name = buffer.value
    return name
