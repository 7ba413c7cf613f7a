"""Results: a table's number, then each count and the pot, one Enter after each."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from screens.dialogs.menu import Menu, Option, confirm
from screens.home.next_button import NextButton
from screens.keyboard.layouts import by_place
from screens.phones.arrivals import by_phone
from screens.results import dating
from screens.results.any_sheet import AnySheet
from screens.results.draft import Draft, heats_for_a_sheet
from screens.results.name_list import NameList
from screens.results.naming import Choice
from screens.results.saving import Saving
from screens.results.score_sheet import NUMBER
from screens.results.sheet_buttons import show_those_that_apply
from screens.results.table_lists import TableLists, missing_tables, oldest_missing, round_label
from screens.shell.base_app import BaseApp, Flow
from screens.shell.page import Page
from screens.text import plain
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.column_list import ColumnList
from screens.widgets.plain_text import PlainText
from tournament.core.errors import DreidelError
from tournament.core.formats.agenda import likely_sheets
from tournament.core.model import Round, TableInRound
from tournament.service.play import results
from tournament.service.unit_of_work import Done
from tournament.wording.nights import day_heading


class Results(Page):
    STYLESHEET = Path(__file__).with_name("page.tcss")
    HELP = """
Type the table's number and Enter, or just Enter for the table shown. Then type each player's \
tokens and Enter, in seat order, and last the pot. That saves it.

Type A for a child who never played. ↑ goes back to a box, and Ctrl+Z clears the sheet. \
If the count is short because gelt was eaten, E accepts it.

If they did not sit as drawn, P types the sheet as played: the heat, the table, then each name \
by its first letters or number, and its count. Enter on no name goes to the pot. ← changes a name.

To correct a result, type its table's number or choose it under “Saved”. In open play, D \
says on which day the game was played.

For a bracket's match of several games, type the games won, like 2 and 1. There is no pot.

In a longest-spin contest, Space starts and stops the stopwatch and the best time is kept. You \
can also type times, like 12.4."""

    def __init__(self) -> None:
        super().__init__()
        self._sheet = AnySheet(self._find, self._save, self._changed, self._shortcut)
        self._saving = Saving(self._sheet, self._saved, self._changed)
        self._names = NameList()
        self._lists = TableLists()
        self._form_title = plain("")
        self._drafts: dict[int, Draft] = {}
        self._surplus: int | None = None
        """How far out the count was, when saving was refused for that."""
        self._was_touched = False
        self._may_turn = True
        """The desk has just come here, or saved, and expects the next table."""

    def compose(self) -> ComposeResult:
        yield PlainText("No results to enter yet.\n\nSeat a round first.", classes="empty")
        with Horizontal(id="desk"):
            with Vertical(id="form", classes="panel"):
                yield self._sheet
                yield PlainText(id="sum")
                yield PlainText(classes="error")
            yield self._lists
            yield self._names
        yield Buttons(
            NextButton("results"),
            FlowButton("Save", lambda _: self._save(), id="save"),
            FlowButton("", lambda _: self._accept(), id="accept", main=True),
            FlowButton("Absent (A)", lambda _: self._sheet.mark_absent(), id="absent"),
            FlowButton("Stopwatch (Space)", lambda _: self._sheet.time_a_spin(), id="stopwatch"),
            FlowButton("Who went out first?", self._saving.order_of_going_out, id="out"),
            FlowButton("As played (P)", lambda _: self.type_as_played(), id="as-played"),
            FlowButton("Date (D)", self._date, id="date"),
            FlowButton("Cancel (Esc)", lambda _: self._drop_sheet(), id="as-drawn"),
            FlowButton("Score spin by spin", self._go_live, id="live"),
        )

    def take_focus(self) -> None:
        self.screen.set_focus(self._sheet if self._sheet.draft else self.query_one(NextButton))

    def opened(self) -> None:
        """Left in a saved table's boxes, the cursor would take the next sheet for a correction."""
        draft, self._may_turn = self._sheet.draft, True
        if draft and draft.as_played:
            self._sheet.draft = draft if draft.touched else None
        elif draft and (draft.placed.table.recorded or not draft.touched):
            draft.touched = False
            self._sheet.move_to(NUMBER)

    def turning_away(self) -> None:
        if (draft := self._sheet.draft) and draft.is_unsaved_correction:
            self.app.launch(partial(self._offer_to_save, typed=replace(draft)))
            draft.touched = False

    async def _offer_to_save(self, app: BaseApp, typed: Draft) -> None:
        title = f"Table {typed.placed.table.number}: your correction is not saved"
        text = f"You typed {', '.join(typed.boxes)}."
        if await confirm(app, title, text, "Go back and save it", "Drop it"):
            app.choose_division(typed.placed.division.id)
            await app.go("counts")
            self._sheet.open(typed, 0)
            self._save()
        else:
            app.say(f"Table {typed.placed.table.number} was not corrected.")

    def unsaved(self) -> list[str]:
        owed = missing_tables(self.app) if self.app.tournament else []
        drafts = (*(self._drafts.get(placed.table.id) for placed in owed), self._sheet.draft)
        typed = {draft.placed.table.number for draft in drafts if draft and draft.touched}
        return [f"table {number}" for number in sorted(typed)]

    def own_undo(self) -> tuple[str, Flow] | None:
        draft = self._sheet.draft
        return ("Clear this sheet", self._clear) if draft and draft.touched else None

    def _clear(self, app: BaseApp) -> None:
        if draft := self._sheet.draft:
            draft.touched = False
            self._drafts.pop(draft.placed.table.id, None)
            self._drop_sheet()
            app.say("The typing is cleared. Nothing that was saved has changed.")

    def forget_typing(self) -> None:
        self._drafts, self._saving.days, self._sheet.draft = {}, {}, None

    def on_key(self, event: events.Key) -> None:
        """A digit or a name is for the sheet, wherever the focus is."""
        naming = self._sheet.played and self._sheet.asking and event.is_printable
        if self._shortcut(by_place(event)):
            event.stop()
        elif self._sheet.draft and (event.key.isdecimal() or naming):
            self.screen.set_focus(self._sheet)
            self._sheet.on_key(event)

    def _shortcut(self, key: str) -> bool:
        """At once, not by a binding, which would act after the keys typed next."""
        played = self._sheet.played
        if key == "escape" and played:
            self.app.say("That sheet was not saved." if played.touched else "")
            self._drop_sheet()
        elif key == "p" and not played:
            self.app.attempt(self.type_as_played)
        elif key == "d" and self.query_one("#date").display:
            self.app.launch(self._date)
        elif key == "e" and self._surplus is not None:
            self._accept()
        else:
            return False
        return True

    def type_as_played(self, heat: Round | None = None) -> None:
        division, shown = self.app.division, self._sheet.draft
        heats = {heat.number: heat for heat in heats_for_a_sheet(division)}
        if not heats:
            raise DreidelError("Only in a heat can players sit as they like.")
        if not self._sheet.played:
            heat = heat or (shown.placed.round if shown else None)
            heat = heats.get(heat.number if heat else 1, heats[max(heats)])
            draft = Draft.unnamed(division, heat)
            meant = shown and (self._sheet.in_use or not shown.placed.table.recorded)
            if shown and meant and shown.placed.round.id == heat.id:
                draft.relabel(heat, shown.placed.table.number)
            else:
                unused = max((table.number for table in heat.tables), default=0) + 1
                draft.relabel(heat, heat.missing[0].number if heat.missing else unused)
            self._sheet.begin_as_played(draft)
        self.redraw()
        self.take_focus()

    def open_at(self, table_id: int, entrant_id: int) -> None:
        """A saved sheet opens on that player's count."""
        placed = self.app.event.table(table_id)
        line_up = placed.table.line_up
        theirs = placed.table.recorded and entrant_id in line_up
        self._open(placed, line_up.index(entrant_id) if theirs else 0)

    def _drop_sheet(self) -> None:
        self._sheet.draft, self._sheet.asking = None, None
        self.redraw()
        self.take_focus()

    def on_column_list_chosen(self, event: ColumnList.Chosen[TableInRound | Choice]) -> None:
        if isinstance(event.item, Choice):
            self._sheet.name_row(event.item)
        else:
            self._open(event.item, 0)

    def redraw(self) -> None:
        app, draft = self.app, self._sheet.draft
        tables = app.event.tables_by_id
        if self._sheet.played:
            self.query_one(NextButton).display = False
        elif not (by_phone(app.division) and self._sheet.in_use):  # It would push Save aside.
            self.query_one(NextButton).follow_the_evening()
        self._lists.show(app)
        current = tables.get(draft.placed.table.id) if draft else None
        current = current if current and current.division is app.division else None
        own = (placed for placed in reversed(tables.values()) if placed.division is app.division)
        # A phone's result must not turn the sheet under someone who is about to press Enter.
        held = current and current.table.recorded and by_phone(app.division) and not self._may_turn
        self._may_turn = False
        if draft and draft.as_played and draft.follow(app.event):
            self._sheet.refresh()
        elif draft and current and (self._sheet.in_use or held):
            self._keep_typing(draft, current)
        elif placed := oldest_missing(app) or current or next(own, None):
            self._open(placed, NUMBER)
        else:
            self._sheet.draft = None
            self._changed("")
        self.query_one(".empty").display = self._sheet.draft is None
        for part in self.query("#desk, #save"):
            part.display = self._sheet.draft is not None

    def _keep_typing(self, draft: Draft, current: TableInRound) -> None:
        """What is typed stays, even if the table has changed underneath it."""
        old, new = draft.placed.table, current.table
        if (old.seats, old.pot) == (new.seats, new.pot):
            draft.placed = current
            return
        arrived = new.recorded and new.line_up == old.line_up
        if arrived:
            self._sheet.swap(self._draft_for(current))
            self._changed("")
        else:
            cursor = self._sheet.cursor if draft.touched else NUMBER
            self._sheet.open(self._draft_for(current), cursor)
        if draft.touched or (arrived and self._sheet.cursor != NUMBER):
            now = f"now has a result: {results.outcome(current)}" if new.recorded else "has changed"
            self._changed(f"Table {new.number} {now}. Check it before you save.")

    def _draft_for(self, placed: TableInRound) -> Draft:
        # Only typing is worth keeping: each draft holds a whole reading of the file in memory.
        self._drafts = {table: draft for table, draft in self._drafts.items() if draft.touched}
        kept = self._drafts.get(placed.table.id)
        if placed.table.recorded and kept is not self._sheet.draft:
            kept = None  # Typing that was set aside must not hide a saved result.
        draft = self._drafts[placed.table.id] = kept.moved_to(placed) if kept else Draft.of(placed)
        return draft

    def _open(self, placed: TableInRound, cursor: int) -> None:
        if (shown := self._sheet.draft) and shown.placed.table.id != placed.table.id:
            self.turning_away()
        self._sheet.open(self._draft_for(placed), cursor)
        if cursor != NUMBER:
            self.screen.set_focus(self._sheet)
            self.app.choose_division(placed.division.id)

    def _title(self, placed: TableInRound) -> None:
        title = f"{round_label(placed)} · {placed.table.title}"
        if self._sheet.played:
            title = f"{round_label(placed)} · Table {placed.table.number} · as played"
        elif placed.table.recorded:
            draft = self._sheet.draft
            title += " · correcting" if draft and draft.is_unsaved_correction else " · saved"
        if day := self._saving.days.get(placed.table.id, placed.table.day):
            title += f" · {day_heading(day)}"
        if plain(title) != self._form_title:  # Setting it draws the whole panel again.
            self._form_title = self.query_one("#form").border_title = plain(title)

    def _find(self, typed: str) -> None:
        draft, event = self._sheet.draft, self.app.event
        numbered = [p for p in event.tables() if str(p.table.number) == typed.lstrip("0")]
        awaited = [p for p in numbered if not p.table.recorded and not p.division.finished]
        awaited = likely_sheets(awaited, self.app.now())
        in_view = [p for p in numbered if draft and p.round.id == draft.placed.round.id]
        if not self._sheet.in_use and not oldest_missing(self.app):
            self.query_one(NextButton).follow_the_evening()
            self.query_one(NextButton).press()
        elif len(awaited) > 1:
            self.app.launch(partial(self._ask_which, awaited=awaited))
        elif found := awaited or in_view or numbered[-1:]:
            self._open(found[0], 0)
        else:
            self._sheet.move_to(NUMBER, f"There is no table “{typed}”.")
            # Someone typing counts with their eyes on the paper must hear it, and still see it.
            self.app.say(f"“{typed}” was taken for a table. Type the table's number first.", "bad")
            self.app.bell()

    async def _ask_which(self, app: BaseApp, awaited: list[TableInRound]) -> None:
        options = [Option(round_label(p), p, p.division.labels(p.table.line_up)) for p in awaited]
        if placed := await app.ask(
            Menu(f"Table {awaited[0].table.number} of which round?", options)
        ):
            self._open(placed, 0)

    def _changed(self, fault: str, surplus: int | None = None) -> None:
        draft, self._surplus = self._sheet.draft, surplus
        played, touched = self._sheet.played, bool(draft and draft.touched)
        if touched != self._was_touched:
            self._was_touched = touched
            self.post_message(self.UndoChanged())
        self.query_one(".error", PlainText).show_if_any(f"✗ {fault}" if fault else "")
        show_those_that_apply(self.query_one(Buttons), self._sheet, surplus)
        self._names.display = bool(played)
        self._lists.display = not played
        if played:
            naming = self._sheet.asking == "name"
            empty = (
                "Nobody has that name." if naming else "Enter after each box.\n← changes a name."
            )
            self._names.offer(self._sheet.choices, self._sheet.pointed_at, empty)
        if draft:
            self._title(draft.placed)
            self.query_one("#sum", PlainText).show(draft.progress(), layout=False)

    def _save(self) -> None:
        self._saving.save()

    def _accept(self) -> None:
        self._saving.accept(self._surplus)

    def _saved(self, done: Done) -> None:
        self._may_turn = True
        self.app.attempt(partial(self.app.show_done, done))
        self.take_focus()

    async def _date(self, app: BaseApp) -> None:
        if (draft := self._sheet.draft) is None:
            return
        table = draft.placed.table
        if day := await dating.ask_day(app, self._saving.days.get(table.id, table.day)):
            self._saving.days[table.id] = day
            self._title(draft.placed)
            if table.recorded and draft is self._sheet.draft:
                self._saving.save(table.reason)

    async def _go_live(self, app: BaseApp) -> None:
        if draft := self._sheet.draft:
            from screens.live.page import Live  # loaded only when it is wanted

            await app.go("live")
            self.screen.query_one(Live).watch_table(draft.placed.table.id)
