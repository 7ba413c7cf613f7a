"""Pictures made of characters: candles, and digits as large as the window allows."""

from textual.content import Content
from textual.widget import Widget

_GLYPHS = {
    "0": "### #.# #.# #.# ###",
    "1": "##. .#. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    ":": ". # . # .",
}
_GLYPH_ROWS = 5


class BigDigits(Widget):
    ALLOW_SELECT = False
    _text = ""

    def show(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self.refresh()

    def render(self) -> Content:
        if not self._text:
            return Content()
        rows = [
            ".".join(row) for row in zip(*(_GLYPHS[c].split() for c in self._text), strict=True)
        ]
        tall = max(self.size.height // _GLYPH_ROWS, 1)
        wide = max(min(self.size.width // len(rows[0]), 2 * tall + 1), 1)
        scale = str.maketrans({"#": "█" * wide, ".": " " * wide})
        return Content(
            "\n".join(row.translate(scale) for row in rows for _ in range(min(tall, wide)))
        )


def hanukkiah(lit: int) -> Content:
    """Eight candles and the shamash, lit from the right."""
    flames = ["♦" if 8 - candle <= lit else " " for candle in range(8)]
    left, right = "   ".join(flames[:4]), "   ".join(flames[4:])
    return Content.assemble(
        (f"{' ' * 16}♦{' ' * 16}\n{left}   ", "$warning"),
        ("┃", "$primary"),
        (f"   {right}\n", "$warning"),
        ("   ".join("┃" * 9) + "\n", "$primary"),
        ("┗━━━┻━━━┻━━━┻━━━╋━━━┻━━━┻━━━┻━━━┛\n", "$accent"),
        ("━━━━┻━━━━".center(33), "$accent"),
    )
