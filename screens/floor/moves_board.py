"""The moves to announce, with each player's new table in large type."""

from itertools import zip_longest

from rich.console import Console
from textual.content import Content
from textual.renderables.digits import Digits
from textual.widget import Widget

from screens.text import fitted, lines, plain
from tournament.core.formats.last_standing.moves import Move, Moves
from tournament.core.model import Division
from tournament.core.words import listed
from tournament.wording.moves import move_lines

_CARD_WIDTH, _CARD_HEIGHT = 23, 3
_IDLE = "Nobody needs to move.\n\nWhen a table closes, or the tables are uneven, it says so here."


class MovesBoard(Widget):
    _division: Division | None = None
    _due = _made = Moves()
    _changed = False
    """Whether moves that may have been read out already have since changed."""

    def show(self, division: Division, due: Moves, made: Moves) -> None:
        others = bool(self._due) and not set(due.moves) <= set(self._due.moves)
        self._changed = bool(due) and made == self._made and (self._changed or others)
        self._division, self._due, self._made = division, due, made
        self.set_class(bool(due), "due")
        announce = "CHANGED: announce again, then /" if self._changed else "Announce, then press /"
        self.border_title = announce if due else "Last moves" if made else "Moves"
        self.refresh()

    def render(self) -> Content:
        division, due = self._division, self._due
        if division is None or not (due or self._made):
            return plain(_IDLE, "$secondary")
        if not due:
            return plain("\n".join(move_lines(division, self._made)), "$secondary")
        rows = [plain(_closing(due), "bold")] if due.broken else []
        across = max(self.size.width // _CARD_WIDTH, 1)
        width = self.size.width // across
        if len(due.moves) <= across * ((self.size.height - len(rows)) // _CARD_HEIGHT):
            cards = [_card(division, move, width) for move in due.moves]
        else:
            cards = [[_line(division, move, width)] for move in due.moves]
        for first in range(0, len(cards), across):
            side_by_side = zip_longest(*cards[first : first + across], fillvalue=Content())
            rows += (Content().join(parts) for parts in side_by_side)
        return lines(*rows)


def _closing(moves: Moves) -> str:
    if moves.broken[1:]:
        return f"Tables {listed(moves.broken)} close. Each shares its pot."
    return f"Table {moves.broken[0]} closes. Its players share its pot."


def _card(division: Division, move: Move, width: int) -> list[Content]:
    drawn = Console().render_lines(Digits(str(move.target)), pad=False)
    digits = [
        "".join(segment.text for segment in row).ljust(3 * len(str(move.target))) for row in drawn
    ]
    room = width - len(digits[0]) - 2
    name = division.by_id[move.entrant_id].label
    first, _, rest = name.partition(" ")
    way = f"from {move.source} to table" if move.source else "joins table"
    words = (first, "bold"), (rest, "bold"), (way, "$secondary")
    return [
        Content.assemble((fitted(text, room), look), (f"{row}  ", "bold $accent"))
        for (text, look), row in zip(words, digits, strict=True)
    ]


def _line(division: Division, move: Move, width: int) -> Content:
    target = f" → {move.target:<3}"
    name = fitted(division.by_id[move.entrant_id].label, width - len(target))
    return Content.assemble((name, "bold"), (target, "bold $accent"))
