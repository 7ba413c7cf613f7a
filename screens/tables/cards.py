"""A card for each table, in as many columns as fit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from rich.cells import cell_len
from textual import events
from textual.message import Message

from screens.text import clipped, crowned, fitted, ordered
from screens.widgets.line_view import LineView, TonedText
from tournament.core.model import Division, Entrant, Round, Table
from tournament.views.seating import players_at

_NARROWEST = 25


class Cards(LineView, can_focus=False):
    """The cursor is on one player. Enter or a click chooses them."""

    @dataclass
    class Chosen(Message):
        entrant: Entrant

    def __init__(self) -> None:
        super().__init__()
        self._division: Division | None = None
        self._round_of: dict[int, Round] = {}
        """By table id."""
        self._tables: tuple[Table, ...] = ()
        self._tall = 1
        self._cursor: int | None = None

    @property
    def current(self) -> Entrant | None:
        return self._division.by_id[self._cursor] if self._division and self._cursor else None

    def show(self, division: Division, tables: Sequence[tuple[Round, Table]]) -> None:
        self._division, self._tables = division, tuple(table for _, table in tables)
        self._round_of = {table.id: round_ for round_, table in tables}
        self._tall = max((len(table.seats) for table in self._tables), default=0) + 2
        if not self.has(self._cursor):
            self._cursor = None
        self.on_resize()

    def has(self, entrant_id: int | None) -> bool:
        return any(entrant_id in table.line_up for table in self._tables)

    def on_resize(self) -> None:
        self.set_lines(ceil(len(self._tables) / self._across) * self._tall)

    def point_at(self, entrant_id: int | None) -> None:
        self._cursor = entrant_id
        if entrant_id:
            self.reveal(self._spot()[0] // self._across * self._tall, self._tall)
        self.refresh()

    def show_first_unplayed(self) -> None:
        """A class that is seated late is beneath those that have played."""
        card = next((at for at, table in enumerate(self._tables) if not table.recorded), 0)
        self.scroll_to(y=card // self._across * self._tall, animate=False)

    def steer(self, key: str) -> bool:
        if self.current is None:
            starts = bool(self._tables) and key in ("up", "down", "left", "right", "pagedown")
            if starts:
                self._move(0, 0)
            return starts
        card, seat = self._spot()
        across, last = self._across, len(self._tables) - 1
        if key == "enter":
            self.post_message(self.Chosen(self.current))
        elif key in ("left", "right"):
            self._move(min(max(card + (1 if key == "right" else -1), 0), last), seat)
        elif key in ("down", "pagedown"):
            leaves = key == "pagedown" or seat + 1 == len(self._tables[card].seats)
            if leaves and card < last:
                self._move(min(card + across, last), 0)
            else:
                self._move(card, seat + 1)
        elif key in ("up", "pageup"):
            leaves = key == "pageup" or seat == 0
            if leaves and card > 0:
                self._move(max(card - across, 0), self._tall)
            else:
                self._move(card, max(seat - 1, 0))
        else:
            return False
        return True

    def on_click(self, event: events.Click) -> None:
        if not (spot := event.get_content_offset(self)) or not self._tables:
            return
        row, line = divmod(spot.y + self.scroll_offset.y, self._tall)
        card = row * self._across + min(spot.x // self._wide, self._across - 1)
        if card < len(self._tables) and 0 < line <= len(self._tables[card].seats):
            self._move(card, line - 1)
            self.steer("enter")

    def paint(self, y: int) -> Iterator[TonedText]:
        row, line = divmod(y + self.scroll_offset.y, self._tall)
        inner = self._wide - 2
        for table in self._tables[row * self._across : (row + 1) * self._across]:
            if line == 0:
                title = clipped(f"{table.title}{' ✓' if table.recorded else ''}", inner - 3)
                yield from (("╭─", "line"), (f" {ordered(title)} ", "head"))
                yield "─" * (inner - 3 - cell_len(title)) + "╮", "line"
            elif line == self._tall - 1:
                yield f"╰{'─' * inner}╯", "line"
            else:
                yield from (("│", "line"), *self._seat(table, line - 1, inner), ("│", "line"))

    def _seat(self, table: Table, position: int, width: int) -> list[TonedText]:
        if self._division is None or position >= len(table.seats):
            return [(" " * width, "")]
        seated = players_at(self._division, self._round_of[table.id], table)[position]
        entrant = seated.entrant
        note = seated.score_text or ("" if entrant.present else "left")
        note = note or ("pin" if entrant.pin else "")
        note = f" {note} " if note else " "
        at_cursor = "cursor" if entrant.id == self._cursor else ""
        return [
            (f"{'▸' if at_cursor else ' '}{position + 1:<2}", at_cursor or "dim"),
            (
                fitted(crowned(entrant), width - 3 - len(note)),
                at_cursor or ("gold" if entrant.defending else ""),
            ),
            (note, at_cursor or "dim"),
        ]

    @property
    def _across(self) -> int:
        """As few columns as will do, since wide cards show long names."""
        most = max(self.size.width // _NARROWEST, 1)
        rows = max(ceil(len(self._tables) / most), self.size.height // self._tall, 1)
        return min(max(ceil(len(self._tables) / rows), 2), most)

    @property
    def _wide(self) -> int:
        return self.line_width // self._across

    def _spot(self) -> tuple[int, int]:
        return next(
            (card, table.line_up.index(self._cursor))
            for card, table in enumerate(self._tables)
            if self._cursor and self._cursor in table.line_up
        )

    def _move(self, card: int, seat: int) -> None:
        line_up = self._tables[card].line_up
        self.point_at(line_up[min(seat, len(line_up) - 1)])
