"""The sheet that results are typed on: the table's number, then a box for each count.

It is one widget, not a row of inputs, so that no key can land in the wrong box, however fast.
For the same reason it calls its page at once: a message would arrive after the next keys.
"""

from collections.abc import Callable, Iterator
from datetime import datetime

from textual import events

from screens.results.draft import Draft
from screens.shell.base_app import app_of
from screens.text import crowned, fitted
from screens.widgets.line_view import LineView, TonedText

NUMBER = -1
"""The cursor's place on the table's number. Boxes count from 0."""
_BOX = 8
_FIRST_BOX_LINE = 2


class ScoreSheet(LineView, can_focus=True):
    def __init__(
        self,
        find: Callable[[str], object],
        save: Callable[[], object],
        changed: Callable[[str], object],
    ) -> None:
        """`find` gets a typed table number; `changed` gets what is wrong, or nothing."""
        super().__init__()
        self._find, self._save, self._changed = find, save, changed
        self.draft: Draft | None = None
        self.cursor = NUMBER
        self._number = ""
        self._replacing = True
        self._spinning_since: datetime | None = None

    def on_mount(self) -> None:
        self._stopwatch = self.set_interval(0.1, self.refresh, pause=True)

    def open(self, draft: Draft, cursor: int) -> None:
        self.draft, self._number = draft, str(draft.placed.table.number)
        self.set_lines(_FIRST_BOX_LINE + len(draft.boxes))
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
        self.reveal(0 if self.cursor == NUMBER else self.cursor + _FIRST_BOX_LINE)
        self.refresh()
        self._changed(fault)

    @property
    def in_use(self) -> bool:
        """Whether anything typed here would be lost by turning to another table."""
        return (
            bool(self.draft and self.draft.touched) or not self._replacing or self.cursor != NUMBER
        )

    def on_key(self, event: events.Key) -> None:
        draft, key = self.draft, event.key
        if draft is None:
            return
        if key == "enter":
            self._enter(draft)
        elif key in ("up", "down"):
            self.move_to(self.cursor + (1 if key == "down" else -1))
        elif key in ("backspace", "delete"):
            self._write(draft, "" if self._replacing or key == "delete" else self._text(draft)[:-1])
        elif key in ("a", "A") and 0 <= self.cursor < draft.seats:
            self.mark_absent()
        elif key == "space":
            self.time_a_spin()
        elif event.is_printable and event.character and not self._is_shortcut(key):
            self._write(
                draft,
                (("" if self._replacing else self._text(draft)) + event.character)[: _BOX - 1],
            )
        else:
            return
        event.stop()

    def on_click(self, event: events.Click) -> None:
        if spot := event.get_content_offset(self):
            self.move_to(spot.y + self.scroll_offset.y - _FIRST_BOX_LINE)

    def paint(self, y: int) -> Iterator[TonedText]:
        line, draft = y + self.scroll_offset.y, self.draft
        box = line - _FIRST_BOX_LINE
        if draft is None or line == 1 or box >= len(draft.boxes):
            return
        division, _, table = draft.placed
        lead, label, tone = "", "Table number" if line == 0 else "Pot", "head"
        if 0 <= box < draft.seats:
            entrant = division.by_id[table.line_up[box]]
            lead, label, tone = str(box + 1), crowned(entrant), "gold" if entrant.defending else ""
            label += "" if entrant.present or table.recorded else " (has left)"
        if self.cursor == NUMBER:  # Until the table is chosen, the boxes should not invite counts.
            label, tone = ("Which table? Then Enter", "gold") if line == 0 else (label, "dim")
        at_cursor = self.cursor == max(box, NUMBER)
        text = self._number if line == 0 else draft.boxes[box]
        if at_cursor and self._spinning_since:
            text = f"{self._spun():.1f}…"
        yield f"{'▸' if at_cursor else ' '}{lead:>2}  ", "dim"
        yield fitted(label, min(self.line_width - 6 - _BOX, 40)) + " ", tone
        yield (
            fitted(
                f"{text or ('_' if self.cursor != NUMBER or at_cursor else '')} ", _BOX, right=True
            ),
            "cursor" if at_cursor else "" if text else "dim",
        )

    def _is_shortcut(self, key: str) -> bool:
        return key.lower() in self.screen.active_bindings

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
        elif self.cursor + 1 < len(draft.boxes):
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
