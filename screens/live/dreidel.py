"""A dreidel on screen, for a table that has none."""

import asyncio
from collections.abc import Sequence

from textual.content import Content

from screens.shell.glyphs import PLAIN_GLYPHS
from screens.text import ordered
from screens.widgets.plain_text import PlainText
from tournament.wording.rule_text import FaceText

_WHIRL_FRAMES = 9


class Dreidel(PlainText):
    _faces: Sequence[FaceText] = ()

    def land(self, faces: Sequence[FaceText], showing: FaceText | None) -> None:
        self._faces = faces
        self._draw(showing)

    async def whirl(self) -> None:
        """Turn for a moment."""
        for frame in range(_WHIRL_FRAMES if self.app.animation_level != "none" else 0):
            self._draw(self._faces[frame % len(self._faces)], lean=frame % 2)
            await asyncio.sleep(0.04 + frame * 0.01)

    def _draw(self, face: FaceText | None, lean: int = 0) -> None:
        letter, name = (ordered(face.letter), face.name) if face else (" ", "")
        if face and PLAIN_GLYPHS in self.get_line_filters():  # Consolas has no Hebrew.
            letter = face.key
        top = f"{' ' * (4 + lean)}┃\n╭───┸───╮\n│   "
        self.show(
            Content.assemble(
                (top, "$primary"),
                (letter, "bold $accent"),
                ("   │\n│", "$primary"),
                (name.center(7), "bold $accent"),
                ("│\n ╲     ╱\n  ╲___╱", "$primary"),
            )
        )
