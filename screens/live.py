"""The live table: one key a spin, and the app does the arithmetic."""

from collections.abc import Sequence
from functools import partial
from random import choice

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Menu
from screens.flows import deciding
from screens.host import Flow, Host
from screens.page import Page
from screens.text import crowned, lines, plain
from screens.widgets.buttons import Buttons, Do
from screens.widgets.dreidel import Dreidel
from screens.widgets.label import Words
from screens.widgets.ledger import Cell, Column, Ledger
from screens.widgets.table_lists import missing_tables, round_label
from tournament.core import live, rule_text
from tournament.core.errors import DreidelError
from tournament.core.game import Face, parse_spins, stakes_at
from tournament.core.live import Bell, Loan, Move
from tournament.core.model import Placed
from tournament.core.words import whole_number
from tournament.service import live_table
from tournament.service.desk import Done
from tournament.service.live_table import LiveTable

_KEYS = {"space": "spin", "backspace": "back", "l": "last", "o": "loan", "enter": "save"}
_STORY_LINES = 3
_NO_TABLE = "No table is waiting to be played.\n\nSeat a round first."
_TABLE_GONE = "This table has been saved or unseated.\n\nChoose another in Results (F5)."


class Live(Page, can_focus=True):
    HELP = """
After each spin press its letter: N for nun, G for gimel, H for hey, S for shin or P for peh. \
With no dreidel, Space spins the one on screen. Backspace takes a spin back.

L calls the last lap; the bell does the same by itself. When the game ends, Enter saves it as \
the table's result.

Every spin is kept as it is made, so you can leave this screen or close the app."""

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self._table_id: int | None = None
        self._table: LiveTable | None = None
        self._taken_back: Sequence[Move] = ()
        self._stacks = Ledger[int](id="stacks").add_class("panel")
        self._stacks.can_focus = False

    def compose(self) -> ComposeResult:
        yield Words(classes="empty")
        with Vertical(id="game"):
            with Horizontal():
                yield self._stacks
                with Vertical(id="middle", classes="panel"):
                    yield Words(id="pot")
                    yield Dreidel()
            yield Words(id="story", classes="panel")
            yield Buttons(
                *(
                    Do("", partial(self._spin, face=face), id=face.name.lower(), main=True)
                    for face in Face
                ),
                Do("Spin for me (Space)", self._spin_for_me, id="spin"),
                id="faces",
            )
            yield Buttons(
                Do("Save the result (Enter)", self._save, id="save", main=True),
                Do("Take back (Backspace)", self._take_back, id="back"),
                Do("Last lap (L)", self._last_lap, id="last"),
                Do("Loan (O)", self._lend, id="loan"),
            )

    @property
    def tab(self) -> str:
        return "results"

    def take_focus(self) -> None:
        self.screen.set_focus(self)

    def opened(self) -> None:
        playable = self._playable()
        playable.sort(key=lambda p: (p.table.id != self._table_id, not p.table.has_spins))
        self._table_id, self._taken_back = playable[0].table.id if playable else None, ()

    def forget_typing(self) -> None:
        self._table_id = self._table = None

    def _playable(self) -> list[Placed]:
        return [p for p in missing_tables(self.host) if not p.round.settings.timed_spins]

    def watch_table(self, table_id: int) -> None:
        self._table_id = table_id
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        letter = (event.character or "").lower()
        if self._table is None or (event.key in ("enter", "space") and not self.has_focus):
            return
        if letter and letter in "nghspנגהשפ":
            self.host.launch(partial(self._spin, face=parse_spins(letter)[0]))
        elif (name := _KEYS.get(event.key.lower())) and (
            button := self.query_one(f"#{name}", Do)
        ).display:
            self.host.launch(button.flow)
        else:
            return
        event.stop()

    def own_undo(self) -> tuple[str, Flow] | None:
        return ("Take back a spin", self._take_back) if self._table and self._table.moves else None

    def own_redo(self) -> Flow | None:
        return self._put_back if self._table and self._taken_back else None

    def redraw(self) -> None:
        # Never another table unasked: the next key would be a spin in the wrong game.
        playable = self._playable()
        placed = next((p for p in playable if p.table.id == self._table_id), None)
        self._table = live_table.view(self.host.desk, placed) if placed else None
        empty = self.query_one(".empty", Words)
        empty.show(_TABLE_GONE if playable else _NO_TABLE)
        empty.display = self._table is None
        self.query_one("#game").display = self._table is not None
        if self._table:
            self._draw(self._table)

    def _draw(self, table: LiveTable) -> None:
        placed, state = table.placed, table.state
        settings = placed.round.settings
        self._stacks.border_title = plain(f"{round_label(placed)} · {placed.table.title}")
        self._stacks.border_subtitle = (
            "Game over" if state.over else "Last lap!" if state.last_lap else f"Lap {state.lap}"
        )
        columns = [Column(""), Column("", 4, right=True), Column("")]
        self._stacks.show(columns, range(len(state.stacks)), partial(self._cells, table))
        self._stacks.move_to((state.turn or state.leaders[0]) - 1)
        self.tick()
        story = self.query_one("#story", Words)
        told = state.story[-_STORY_LINES:] or ("Everyone has put in the ante.",)
        story.show(
            lines(*(plain(line, "$secondary") for line in told[:-1]), plain(told[-1], "bold"))
        )
        story.border_title = plain(
            f"{state.spinner} spins" if state.spinner else "The game is over"
        )
        faces = dict(zip(Face, rule_text.faces(settings), strict=True))
        for face, text in faces.items():
            self.query_one(f"#{face.name.lower()}", Do).offer(f"{text.name} ({text.key})")
        last = next(
            (move.face for move in reversed(table.moves) if isinstance(move, live.Spin)), None
        )
        self.query_one(Dreidel).land(list(faces.values()), faces[last] if last else None)
        self.query_one("#faces").visible = not state.over
        self.query_one("#save").display = state.over
        self.query_one("#last").display = not (state.over or state.last_lap)
        self.query_one("#loan").display = settings.second_chance == "loan"

    def tick(self) -> None:
        if self._table:
            round_ = self._table.placed.round
            ante = stakes_at(round_.settings, round_.clock.elapsed(self.host.now())).ante
            pot = plain(f"Pot {self._table.state.pot}", "bold $accent")
            self.query_one("#pot", Words).show(lines(pot, plain(f"ante {ante}", "$secondary")))

    def _cells(self, table: LiveTable, seat: int) -> list[Cell]:
        state, (division, _, seated) = table.state, table.placed
        name, tokens = crowned(division.by_id[seated.line_up[seat]]), state.stacks[seat]
        if state.out_on_spin[seat]:
            return [(name, "dim"), "", ("out", "dim")]
        room = (self._stacks.line_width - 9) // 2
        length = -(-tokens * room // max(*state.stacks, room))
        return [name, str(tokens), ("■" * length, "bar")]

    def _write(self, moves: Sequence[Move], taken_back: Sequence[Move] = ()) -> None:
        if self._table:
            live_table.write_moves(self.host.desk, self._table, moves)
            self._taken_back = taken_back
            self.host.say("")
            self.host.reload()

    async def _spin(self, host: Host, face: Face) -> None:
        if self._table is None:
            return
        if self._table.state.over:
            raise DreidelError("The game is over. Enter saves it; Backspace takes back a spin.")
        self._write(self._table.after_spin(face, host.now()))
        if self._table and self._table.state.loan_offers:
            await self._offer_loan(host, self._table)

    async def _spin_for_me(self, host: Host) -> None:
        if await self.query_one(Dreidel).whirl():
            await self._spin(host, choice(list(Face)))

    def _take_back(self, _: Host) -> None:
        if not (self._table and self._table.moves):
            raise DreidelError("There is no spin to take back.")
        *kept, last = self._table.moves
        self._write(kept, taken_back=[*self._taken_back, last])

    def _put_back(self, _: Host) -> None:
        if self._table:
            *rest, move = self._taken_back
            self._write([*self._table.moves, move], taken_back=rest)

    def _last_lap(self, _: Host) -> None:
        if self._table:
            self._write([*self._table.moves, Bell()])

    async def _offer_loan(self, host: Host, table: LiveTable) -> None:
        names = _names(table)
        for borrower, amount, lenders in table.state.loan_offers:
            options: list[tuple[str, int]] = [
                (f"{names[seat]} lends {amount}", seat) for seat in lenders
            ]
            text = f"{names[borrower]} is out, unless someone lends {amount}."
            if options and (
                lender := await host.ask(Menu("A loan?", [("No loan", 0), *options], text))
            ):
                self._write(live.lend_and_spin_again(table.moves, Loan(lender, borrower, amount)))
                if self._table:
                    await self._offer_loan(host, self._table)
                return

    async def _lend(self, host: Host) -> None:
        if not (table := self._table):
            return
        playing = {
            str(seat): name
            for seat, name in _names(table).items()
            if not table.state.out_on_spin[seat - 1]
        }

        def lend(typed: dict[str, str]) -> Done:
            amount = whole_number(typed["amount"], "The loan", 1, sum(table.state.stacks), "amount")
            loan = Loan(int(typed["lender"]), int(typed["borrower"]), amount)
            return host.do(live_table.write_moves, table, [*table.moves, loan])

        fields = [
            Field("amount", "Tokens", 1),
            Field("lender", "From", choices=playing),
            Field("borrower", "To", table.state.turn, choices=playing),
        ]
        await host.ask(Form("A loan", fields, lend, button="Lend"))

    async def _save(self, host: Host) -> None:
        if table := self._table:
            done = live_table.save(host.desk, table)
            await host.go("home")
            host.show_done(done)
            await deciding.raise_ties(host, table.placed.table.id)


def _names(table: LiveTable) -> dict[int, str]:
    division, _, seated = table.placed
    return {seat: division.by_id[i].label for seat, i in enumerate(seated.line_up, start=1)}
