"""A score sheet that can also be typed as it was played: its heat, its table and its names.

It is the same widget for both, since keys typed ahead cannot follow the focus to another.
"""

from collections.abc import Iterator
from typing import Literal

from textual import events

from screens.results.draft import Draft, heats_for_a_sheet
from screens.results.naming import Choice, Names
from screens.results.score_sheet import FIRST_BOX_LINE, NUMBER, ScoreSheet, box_line
from screens.shell.base_app import app_of
from screens.text import fitted
from screens.widgets.line_view import TonedText
from tournament.core.errors import DreidelError
from tournament.core.model.settings import MAX_PLAYERS
from tournament.core.words import listed, whole_number
from tournament.service.play.sheets import FEWEST, MOST


class AnySheet(ScoreSheet):
    asking: Literal["heat", "name"] | None = None
    """What is being typed, if not a table's number or a count."""
    pointed_at: int | None = None
    """Which of the choices the arrow keys have picked."""
    _typed = ""

    @property
    def played(self) -> Draft | None:
        return self.draft if self.draft and self.draft.as_played else None

    @property
    def in_use(self) -> bool:
        return bool(self.played) or super().in_use

    @property
    def on_a_count(self) -> bool:
        return self.asking is None and super().on_a_count

    @property
    def choices(self) -> list[Choice]:
        if self.asking != "name" or not self.draft:
            return []
        return Names(self.draft.placed, self.cursor).starting(self._typed)

    def begin_as_played(self, draft: Draft) -> None:
        self.open(draft, NUMBER)
        self._ask("heat", NUMBER)

    def move_to(self, cursor: int, fault: str = "") -> None:
        self.asking = None
        super().move_to(cursor, fault)

    def press(self, event: events.Key) -> bool:
        draft, key = self.played, event.key
        if draft is None:
            return super().press(event)
        if self.asking:
            return self._answer(draft, event)
        if key == "enter" and self.cursor == NUMBER:
            self._take_number(draft)
        elif key == "left" and self.on_a_count:
            self._ask("name", self.cursor)
        elif key in ("up", "down"):
            self._step(1 if key == "down" else -1)
        else:
            return super().press(event)
        return True

    def go_on(self, draft: Draft) -> None:
        if draft.as_played and self.cursor == draft.seats - 1 and draft.seats < MOST:
            self._ask("name", draft.seats)
        else:
            super().go_on(draft)

    def name_row(self, choice: Choice) -> None:
        draft, label = self.played, choice.entrant.label
        if draft is None or self.asking != "name":
            return
        if choice.counted_at is None:
            draft.name(self.cursor, choice.entrant.id)
            self.move_to(self.cursor)
        elif choice.entrant.id in draft.placed.table.line_up:
            self._refuse(f"{label} is on this sheet already.")
        else:
            self._refuse(f"{label} already has a count at table {choice.counted_at}.")

    def _ask(self, what: Literal["heat", "name"], cursor: int) -> None:
        self.asking, self.cursor, self.pointed_at, self._typed = what, cursor, None, ""
        self._show()

    def _show(self, fault: str = "") -> None:
        self.show_cursor()
        self._changed(fault)

    def _refuse(self, fault: str) -> None:
        self._show(fault)
        app_of(self).bell()  # The typist's eyes are on the paper.

    def _answer(self, draft: Draft, event: events.Key) -> bool:
        key, naming = event.key, self.asking == "name"
        if key == "enter":
            (self._take_name if naming else self._take_heat)(draft)
        elif key in ("up", "down") and naming and self._typed:
            start = -1 if self.pointed_at is None else self.pointed_at
            last = len(self.choices) - 1
            self.pointed_at = max(min(start + (1 if key == "down" else -1), last), 0)
            self._show()
        elif key in ("up", "down"):
            self._step(1 if key == "down" else -1)
        elif key == "delete" and naming and not self._typed and self.cursor < draft.seats:
            draft.strike_out(self.cursor)
            self._ask("name", draft.seats)
        elif key in ("backspace", "delete"):
            self._retype("" if key == "delete" else self._typed[:-1])
        elif event.is_printable and event.character:
            self._retype(self._typed + event.character)
        else:
            return False
        return True

    def _retype(self, typed: str) -> None:
        self._typed, self.pointed_at = typed[:40], None
        self._show()

    def take_heading(self) -> bool:
        """A heat or a table's number counts without Enter too. False if it is refused."""
        if (draft := self.played) and self.cursor == NUMBER:
            return self._take_heat(draft) if self.asking else self._take_number(draft)
        return True

    def _take_heat(self, draft: Draft) -> bool:
        heats = {str(heat.nth): heat for heat in heats_for_a_sheet(draft.placed.division)}
        typed, self._typed = self._typed.strip(), ""
        if heat := heats.get(typed or str(draft.placed.round.nth)):
            draft.relabel(heat, draft.placed.table.number)
            self.move_to(NUMBER)
        else:
            self._refuse(f"There is no heat “{typed}” yet. Type {listed(heats, joiner='or')}.")
        return heat is not None

    def _take_number(self, draft: Draft) -> bool:
        try:
            number = whole_number(self._number, "The table", 1, MAX_PLAYERS)
        except DreidelError as refusal:
            self.move_to(NUMBER, refusal.message)
            app_of(self).bell()
            return False
        draft.relabel(draft.placed.round, number)
        if draft.seats:
            self.move_to(0)
        else:
            self._ask("name", 0)
        return True

    def _take_name(self, draft: Draft) -> None:
        typed, found = self._typed.strip(), self.choices
        if not typed:
            self._keep_name(draft)
        elif not found:
            self._refuse(f"Nobody here is “{typed}”. Backspace, and try again.")
        elif self.pointed_at is not None:
            self.name_row(found[self.pointed_at])
        elif choice := Names(draft.placed, self.cursor).meant(typed):
            self.name_row(choice)
        else:
            self._refuse(f"Which “{typed}”? Type more, or ↓ and Enter.")

    def _keep_name(self, draft: Draft) -> None:
        """Enter on no name leaves a row as it is, or ends the names."""
        if self.cursor == draft.seats < FEWEST:
            self._refuse("A sheet needs at least two names.")
        elif self.cursor < len(draft.boxes):
            self.move_to(self.cursor)
        else:
            self._save()

    def _lines(self, draft: Draft) -> list[tuple[Literal["heat", "name"] | None, int]]:
        """What each line asks for, and the cursor's place there."""
        lines: list[tuple[Literal["heat", "name"] | None, int]] = [("heat", NUMBER)]
        lines += [(None, box) for box in range(NUMBER, len(draft.boxes))]
        if draft.seats < MOST:
            lines.insert(FIRST_BOX_LINE + draft.seats, ("name", draft.seats))
        return lines

    def _cursor_line(self) -> int:
        if not (draft := self.played):
            return super()._cursor_line()
        if self.asking == "name":
            return FIRST_BOX_LINE + self.cursor
        return self._lines(draft).index((self.asking, self.cursor))

    def _line_count(self, draft: Draft) -> int:
        return len(self._lines(draft)) if draft.as_played else super()._line_count(draft)

    def _step(self, step: int) -> None:
        self._go_to_line(self._cursor_line() + step)

    def _go_to_line(self, line: int) -> None:
        if not (draft := self.played):
            super()._go_to_line(line)
            return
        if not self.take_heading():
            return
        lines = self._lines(draft)
        what, cursor = lines[max(min(line, len(lines) - 1), 0)]
        if what:
            self._ask(what, cursor)
        else:
            self.move_to(cursor)

    def paint(self, y: int) -> Iterator[TonedText]:
        line, draft = y + self.scroll_offset.y, self.played
        if draft is None:
            yield from super().paint(y)
            return
        lines, here = self._lines(draft), line == self._cursor_line()
        if line >= len(lines):
            return
        what, box = lines[line]
        if what == "heat":
            text = (here and self._typed) or str(draft.placed.round.nth)
            label = ("Which heat? Then Enter", "gold") if here else ("Heat", "head")
            yield from box_line("", label, text, here, self.line_width)
        elif here and self.asking:
            prompt = "Name or number" if box < FEWEST else "Name, or Enter if that is all"
            prompt = prompt if box == draft.seats else "Another name, or Delete"
            yield f"▸{box + 1:>2}  ", "dim"
            yield (
                fitted(f"{self._typed}_" if self._typed else prompt, self.line_width - 6),
                "cursor",
            )
        elif what:
            yield f" {box + 1:>2}  …", "dim"
        else:
            yield from self._paint_box(draft, box, here)
