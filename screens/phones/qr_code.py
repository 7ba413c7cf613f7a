"""A QR code in half blocks: two rows of it to a line, so that its squares are square."""

from itertools import zip_longest

from textual.content import Content

from screens.text import lines
from screens.widgets.plain_text import PlainText

_INK = {True: "#000000", False: "#ffffff"}
"""Black on white in either theme: not every phone reads it the other way round."""


class QrCode(PlainText):
    ALLOW_SELECT = False

    def draw(self, address: str | None) -> None:
        self.show_if_any(_blocks(address) if address else "")


def _blocks(address: str) -> Content:
    import segno  # slow to load, and seldom needed

    rows = [[bool(dark) for dark in row] for row in segno.make_qr(address).matrix_iter()]
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=rows[0])
    return lines(*(Content().join(map(_cell, upper, lower)) for upper, lower in pairs))


def _cell(upper: bool, lower: bool) -> Content:
    """A whole cell is painted as background, which leaves no gap between lines."""
    return Content.styled(" " if upper == lower else "▄", f"{_INK[lower]} on {_INK[upper]}")
