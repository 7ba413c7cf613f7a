"""The live table: one key a spin, and the app does the arithmetic."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import choice

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from screens.keyboard.layouts import by_place
from screens.live.dreidel import Dreidel
from screens.live.interruptions import count_stacks, lend, mark_eaten, offer_loan, who_left
from screens.results.table_lists import missing_tables, round_label
from screens.shell.base_app import BaseApp, Flow
from screens.shell.page import Page
from screens.standings import spin_offs
from screens.text import crowned, lines, plain
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.column_list import Cell, Column, ColumnList
from screens.widgets.plain_text import PlainText
from tournament.core.errors import DreidelError
from tournament.core.game.faces import Face, parse_spins
from tournament.core.game.live_moves import Bell, Move, Spin, made_at_the_table
from tournament.core.game.stakes import stakes_at
from tournament.core.model import Entrant, TableInRound
from tournament.service.people import players
from tournament.service.play import live_table
from tournament.service.play.live_table import LiveTable
from tournament.wording import rule_text
from tournament.wording.story import latest_moves

_KEYS = {
    "space": "spin",
    "backspace": "back",
    "l": "last",
    "o": "loan",
    "e": "eaten",
    "w": "left",
    "enter": "save",
}
_ON_THE_DREIDEL = tuple("נגהשפ")
"""Each means its own face. None is in the place of a key that means something else here."""
_STORY_LINES = 3
_NO_TABLE = "No table is waiting to be played.\n\nSeat a round first."
_NOT_THE_LAST = "Only the last table is scored live.\n\nCome back when the tables have merged."
_UNCOUNTED = "The app can score the last table, spin by spin.\n\nFirst it needs everyone's stack."
_TABLE_GONE = "This table has been saved or unseated.\n\nChoose another in Results (F5)."


class Live(Page, can_focus=True):
    STYLESHEET = Path(__file__).with_name("page.tcss")
    HELP = """
After each spin press its letter: N for nun, G for gimel, H for hey, S for shin or P for peh. \
With no dreidel, Space spins the one on screen. Backspace takes a spin back.

L calls the last lap; the bell does the same by itself. When the game ends, Enter saves it as \
the table's result.

E takes off tokens that were eaten or lost. W checks out a player who leaves, or brings one back; \
checking out anywhere else does the same. Backspace takes back either.

Every spin is kept as it is made, so you can leave this screen or close the app."""

    def __init__(self) -> None:
        super().__init__()
        self._table_id: int | None = None
        self._table: LiveTable | None = None
        self._taken_back: Sequence[Move] = ()
        self._came_or_went: list[tuple[Sequence[Move], Entrant]] = []
        """Who was checked out or in from here, as they were before, and after which moves."""
        self._stacks = ColumnList[int](id="stacks").add_class("panel")
        self._stacks.can_focus = False

    def compose(self) -> ComposeResult:
        yield PlainText(classes="empty")
        yield Buttons(FlowButton("Count the stacks (Enter)", self._count, main=True), id="count")
        with Vertical(id="game"):
            with Horizontal():
                yield self._stacks
                with Vertical(id="middle", classes="panel"):
                    yield PlainText(id="pot")
                    yield Dreidel()
            yield PlainText(id="story", classes="panel")
            yield Buttons(
                *(
                    FlowButton("", partial(self._spin, face=face), id=face.name.lower(), main=True)
                    for face in Face
                ),
                FlowButton("Spin for me (Space)", self._spin_for_me, id="spin"),
                id="faces",
            )
            yield Buttons(
                FlowButton("Save the result (Enter)", self._save, id="save", main=True),
                FlowButton("Take back (Backspace)", self._take_back, id="back"),
                FlowButton("Last lap (L)", self._last_lap, id="last"),
                FlowButton("Loan (O)", self._lend, id="loan"),
                FlowButton("Eaten (E)", self._eat, id="eaten"),
                FlowButton("Who left? (W)", self._come_or_go, id="left"),
            )

    def take_focus(self) -> None:
        self.screen.set_focus(self)

    def opened(self) -> None:
        playable = self._playable()
        playable.sort(key=lambda p: (p.table.id != self._table_id, not p.table.has_spins))
        self._table_id, self._taken_back = playable[0].table.id if playable else None, ()

    def forget_typing(self) -> None:
        self._table_id = self._table = None
        self._came_or_went = []

    def _playable(self) -> list[TableInRound]:
        return [p for p in missing_tables(self.app) if live_table.can_be_scored(p)]

    def watch_table(self, table_id: int) -> None:
        self._table_id = table_id
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        key = event.key if event.key in _ON_THE_DREIDEL else by_place(event)
        if self._table is None or (event.key in ("enter", "space") and not self.has_focus):
            return
        if self._table.awaits_stacks:
            if event.key != "enter":
                return
            self.app.launch(self._count)
        elif key in (*"nghsp", *_ON_THE_DREIDEL):
            self.app.launch(partial(self._spin, face=parse_spins(key)[0]))
        elif (name := _KEYS.get(key)) and (
            button := self.query_one(f"#{name}", FlowButton)
        ).display:
            self.app.launch(button.flow)
        else:
            return
        event.stop()

    def own_undo(self) -> tuple[str, Flow] | None:
        if self._just_came_or_went():
            return "Take back", self._take_back
        made = self._table and made_at_the_table(self._table.moves)
        return ("Take back a spin", self._take_back) if made else None

    def own_redo(self) -> Flow | None:
        return self._put_back if self._table and self._taken_back else None

    def redraw(self) -> None:
        # Never another table unasked: the next key would be a spin in the wrong game.
        playable = self._playable()
        placed = next((p for p in playable if p.table.id == self._table_id), None)
        self._table = live_table.view(self.app.file, placed) if placed else None
        empty = self.query_one(".empty", PlainText)
        uncounted = bool(self._table and self._table.awaits_stacks)
        empty.show(_UNCOUNTED if uncounted else _TABLE_GONE if playable else self._why_none())
        empty.display = self._table is None or uncounted
        self.query_one("#count").display = uncounted
        self.query_one("#game").display = not empty.display
        if self._table and not uncounted:
            self._draw(self._table)

    def _why_none(self) -> str:
        rounds = (placed.round for placed in missing_tables(self.app))
        merging = any(r.stage.keeps_stacks and len(r.tables) > 1 for r in rounds)
        return _NOT_THE_LAST if merging else _NO_TABLE

    def _draw(self, table: LiveTable) -> None:
        placed, state = table.placed, table.state
        settings = placed.round.settings
        self._stacks.border_title = plain(f"{round_label(placed)} · {placed.table.title}")
        self._stacks.border_subtitle = (
            "Game over" if state.over else "Last lap!" if state.last_lap else f"Lap {state.lap}"
        )
        digits = max(4, len(str(sum(state.stacks) + state.pot)))
        columns = [Column(""), Column("", digits, right=True), Column("")]
        self._stacks.show(columns, list(table.entrants), partial(self._cells, table))
        self._stacks.move_to((state.turn or min(state.leaders, default=1)) - 1)
        self.tick()
        story = self.query_one("#story", PlainText)
        told = latest_moves(settings, state.seats, state.events, _STORY_LINES)
        story.show(
            lines(*(plain(line, "$secondary") for line in told[:-1]), plain(told[-1], "bold"))
        )
        story.border_title = plain(
            f"{state.spinner} spins" if state.spinner else "The game is over"
        )
        faces = dict(zip(Face, rule_text.faces(settings), strict=True))
        for face, text in faces.items():
            self.query_one(f"#{face.name.lower()}", FlowButton).offer(f"{text.name} ({text.key})")
        last = next((move.face for move in reversed(table.moves) if isinstance(move, Spin)), None)
        self.query_one(Dreidel).land(list(faces.values()), faces[last] if last else None)
        self.query_one("#faces").visible = not state.over
        self.query_one("#save").display = state.over
        self.query_one("#last").display = not (state.over or state.last_lap)
        self.query_one("#loan").display = settings.second_chance == "loan" and not state.over
        self.query_one("#eaten").display = not state.over
        self.query_one("#left").display = bool(state.may_leave or state.may_return)

    def tick(self) -> None:
        if self._table:
            placed = self._table.placed
            ante = stakes_at(placed.round.settings, placed.clock.elapsed(self.app.now())).ante
            pot = plain(f"Pot {self._table.state.pot}", "bold $accent")
            self.query_one("#pot", PlainText).show(lines(pot, plain(f"ante {ante}", "$secondary")))

    def _cells(self, table: LiveTable, seat: int) -> list[Cell]:
        state = table.state
        name, tokens = crowned(table.entrants[seat]), state.stacks[seat - 1]
        if seat in state.set_aside:
            return [(name, "dim"), "", (f"left, {state.set_aside[seat]} set aside", "dim")]
        if seat not in state.playing:
            return [(name, "dim"), "", ("absent" if seat in state.absent else "out", "dim")]
        room = (self._stacks.line_width - 9) // 2
        length = -(-tokens * room // max(*state.stacks, room))
        return [name, str(tokens), ("■" * length, "bar")]

    def _write(
        self, shown: LiveTable, moves: Sequence[Move], taken_back: Sequence[Move] = ()
    ) -> None:
        live_table.write_moves(self.app.file, shown, moves)
        self._taken_back = taken_back
        self.app.say("")
        self.app.reload()

    async def _count(self, app: BaseApp) -> None:
        if self._table:
            await count_stacks(app, self._table, self._write)

    async def _spin(self, app: BaseApp, face: Face) -> None:
        if self._table is None:
            return
        if self._table.state.over:
            raise DreidelError("The game is over. Enter saves it; Backspace takes back a spin.")
        self._write(self._table, self._table.after_spin(face, app.now()))
        while self._table and await offer_loan(app, self._table, self._write):
            pass  # One spin can put out several players.

    async def _spin_for_me(self, app: BaseApp) -> None:
        await self.query_one(Dreidel).whirl()
        await self._spin(app, choice(list(Face)))

    def _take_back(self, app: BaseApp) -> None:
        if entrant := self._just_came_or_went():
            app.do(players.set_present, [entrant], entrant.present)
            self._came_or_went.pop()
            self._taken_back = ()
        elif self._table and (made := made_at_the_table(self._table.moves)):
            self._write(self._table, made[:-1], taken_back=[*self._taken_back, made[-1]])
        else:
            raise DreidelError("There is no spin to take back.")

    def _just_came_or_went(self) -> Entrant | None:
        """Whom the last thing done at this table checked out or in, if that still holds."""
        if not (self._table and self._came_or_went):
            return None
        moves, before = self._came_or_went[-1]
        seated = self._table.entrants.values()
        holds = any(now.id == before.id and now.present != before.present for now in seated)
        return before if holds and moves == made_at_the_table(self._table.moves) else None

    def _put_back(self, _: BaseApp) -> None:
        if self._table:
            *rest, move = self._taken_back
            self._write(self._table, [*self._table.moves, move], taken_back=rest)

    def _last_lap(self, _: BaseApp) -> None:
        if self._table:
            self._write(self._table, [*self._table.moves, Bell()])

    async def _lend(self, app: BaseApp) -> None:
        if self._table:
            await lend(app, self._table, self._write)

    async def _eat(self, app: BaseApp) -> None:
        if self._table:
            await mark_eaten(app, self._table, self._write)

    async def _come_or_go(self, app: BaseApp) -> None:
        if (table := self._table) and (entrant := await who_left(app, table)):
            app.do(players.set_present, [entrant], not entrant.present)
            self._came_or_went.append((made_at_the_table(table.moves), entrant))
            self._taken_back = ()

    async def _save(self, app: BaseApp) -> None:
        if table := self._table:
            done = live_table.save(app.file, table)
            await app.go("home")
            app.show_done(done)
            await spin_offs.raise_ties(app, table.placed.table.id)
