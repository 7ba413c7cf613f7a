"""The sheet that results are typed on: the table's number, then a box for each count.

It is one widget, not a row of inputs, so that no key can land in the wrong box, however fast.
For the same reason it calls its page at once: a message would arrive after the next keys.
"""

from collections.abc import Callable, Iterator
from datetime import datetime

from textual import events

from screens.keyboard.layouts import by_place
from screens.results.draft import Draft
from screens.shell.base_app import app_of
from screens.text import crowned, fitted
from screens.widgets.line_view import LineView, TonedText

NUMBER = -1
"""The cursor's place on the table's number. Boxes count from 0."""
_BOX = 8
FIRST_BOX_LINE = 2
_ABSENT_ON_PAPER = (
    "\N{HEBREW LETTER HET}",
    "\N{CYRILLIC CAPITAL LETTER EN}",
    "\N{CYRILLIC SMALL LETTER EN}",
)


def box_line(
    lead: str, label: TonedText, text: str, at_cursor: bool, width: int
) -> Iterator[TonedText]:
    words, tone = label
    yield f"{'▸' if at_cursor else ' '}{lead:>2}  ", "dim"
    yield fitted(words, min(width - 6 - _BOX, 40)) + " ", tone
    yield (
        fitted(f"{text} ", _BOX, right=True),
        "cursor" if at_cursor else "dim" if text == "_" else "",
    )


class ScoreSheet(LineView, can_focus=True):
    def __init__(
        self,
        find: Callable[[str], object],
        save: Callable[[], object],
        changed: Callable[[str], object],
        shortcut: Callable[[str], bool],
    ) -> None:
        """`find` gets a typed table number; `changed` gets what is wrong, or nothing.

        `shortcut` is offered each key first, and says whether it took it.
        """
        super().__init__()
        self._find, self._save, self._changed, self._shortcut = find, save, changed, shortcut
        self.draft: Draft | None = None
        self.cursor = NUMBER
        self._number = ""
        self._replacing = True
        self._spinning_since: datetime | None = None

    def on_mount(self) -> None:
        self._stopwatch = self.set_interval(0.1, self.refresh, pause=True)

    def open(self, draft: Draft, cursor: int) -> None:
        self.draft, self._number = draft, str(draft.placed.table.number)
        self.move_to(cursor)

    def swap(self, draft: Draft) -> None:
        """The same table as it now stands. The cursor, and a half-typed number, stay."""
        self.draft = draft
        self.refresh()

    def move_to(self, cursor: int, fault: str = "") -> None:
        if self.draft:
            self.cursor = max(min(cursor, len(self.draft.boxes) - 1), NUMBER)
            if not fault:
                self._number = str(self.draft.placed.table.number)
        self._replacing, self._spinning_since = True, None
        self._stopwatch.pause()
        self.show_cursor()
        self._changed(fault)

    @property
    def in_use(self) -> bool:
        """Whether anything typed here would be lost by turning to another table."""
        return (
            bool(self.draft and self.draft.touched) or not self._replacing or self.cursor != NUMBER
        )

    @property
    def on_a_count(self) -> bool:
        return self.draft is not None and 0 <= self.cursor < self.draft.seats

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character is not None and character.isprintable()

    def on_key(self, event: events.Key) -> None:
        if self._shortcut(by_place(event)) or self.press(event):
            event.stop()

    def press(self, event: events.Key) -> bool:
        """Act on a key. False if it is not ours."""
        draft, key = self.draft, event.key
        if draft is None:
            return False
        if key == "enter":
            self._enter(draft)
        elif key in ("up", "down"):
            self.move_to(self.cursor + (1 if key == "down" else -1))
        elif key in ("backspace", "delete"):
            self._write(draft, "" if self._replacing or key == "delete" else self._text(draft)[:-1])
        elif self.on_a_count and (by_place(event) == "a" or key in _ABSENT_ON_PAPER):
            self.mark_absent()
        elif key == "space":
            self.time_a_spin()
        elif event.is_printable and event.character:
            self._write(
                draft,
                (("" if self._replacing else self._text(draft)) + event.character)[: _BOX - 1],
            )
        else:
            return False
        return True

    def on_click(self, event: events.Click) -> None:
        if spot := event.get_content_offset(self):
            self._go_to_line(spot.y + self.scroll_offset.y)

    def _go_to_line(self, line: int) -> None:
        self.move_to(line - FIRST_BOX_LINE)

    def _cursor_line(self) -> int:
        return 0 if self.cursor == NUMBER else self.cursor + FIRST_BOX_LINE

    def _line_count(self, draft: Draft) -> int:
        return FIRST_BOX_LINE + len(draft.boxes)

    def show_cursor(self) -> None:
        if self.draft and (lines := self._line_count(self.draft)) != self.virtual_size.height:
            self.set_lines(lines)
        self.reveal(self._cursor_line())
        self.refresh()

    def paint(self, y: int) -> Iterator[TonedText]:
        line, draft = y + self.scroll_offset.y, self.draft
        box = max(line - FIRST_BOX_LINE, NUMBER)
        if draft and line != 1 and box < len(draft.boxes):
            yield from self._paint_box(draft, box, self.cursor == box)

    def _paint_box(self, draft: Draft, box: int, at_cursor: bool) -> Iterator[TonedText]:
        division, _, table = draft.placed
        lead, label, tone = "", "Table number" if box == NUMBER else "Pot", "head"
        if 0 <= box < draft.seats:
            entrant = division.by_id[table.line_up[box]]
            lead, label, tone = str(box + 1), crowned(entrant), "gold" if entrant.defending else ""
            label += "" if entrant.present or draft.as_played or table.recorded else " (has left)"
        if self.cursor == NUMBER:  # Until the table is chosen, the boxes should not invite counts.
            label, tone = ("Which table? Then Enter", "gold") if at_cursor else (label, "dim")
        text = self._number if box == NUMBER else draft.boxes[box]
        if at_cursor and self._spinning_since:
            text = f"{self._spun():.1f}…"
        text = text or ("_" if self.cursor != NUMBER or at_cursor else "")
        yield from box_line(lead, (label, tone), text, at_cursor, self.line_width)

    def _text(self, draft: Draft) -> str:
        return self._number if self.cursor == NUMBER else draft.boxes[self.cursor]

    def _write(self, draft: Draft, text: str) -> None:
        if self.cursor == NUMBER:
            self._number = text
        else:
            draft.boxes[self.cursor], draft.touched = text, True
        self._replacing = False
        self.refresh()
        self._changed("")

    def _enter(self, draft: Draft) -> None:
        if self.cursor == NUMBER:
            self._find(self._number)
            return
        if self._spinning_since:
            self.time_a_spin()
        elif fault := draft.fault(self.cursor):
            self.move_to(self.cursor, fault)
        else:
            self.go_on(draft)

    def go_on(self, draft: Draft) -> None:
        if self.cursor + 1 < len(draft.boxes):
            self.move_to(self.cursor + 1)
        else:
            self._save()

    def mark_absent(self) -> None:
        if self.draft:
            self._write(self.draft, "absent")
            self._replacing = True

    def time_a_spin(self) -> None:
        """Start the stopwatch, or stop it and keep the player's best."""
        draft = self.draft
        if draft is None or self.cursor == NUMBER or not draft.scoring.has_stopwatch:
            return
        if self._spinning_since is None:
            self._spinning_since = app_of(self).now()
            self._stopwatch.resume()
            return
        spun = self._spun()
        best = 0 if draft.fault(self.cursor) else (draft.value(self.cursor) or 0) / 100
        self._write(draft, f"{max(spun, best):.2f}")
        self.move_to(self.cursor)
        app_of(self).say(f"That spin: {spun:.2f} seconds. Space times another; Enter goes on.")

    def _spun(self) -> float:
        since = self._spinning_since
        return (app_of(self).now() - since).total_seconds() if since else 0
