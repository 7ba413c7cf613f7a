"""Tables: who sits where, and changing it."""

from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding

from screens.dialogs.menu import Menu, Option, TextBox, offer
from screens.floor.figures import floor_in_view
from screens.home.next_button import NextButton
from screens.home.open_evening import games_in_play
from screens.publishing import display, printing
from screens.shell.base_app import BaseApp, Flow
from screens.shell.page import Page
from screens.tables import by_hand, late_changes, seating
from screens.tables.announcing import Announcement, yet_to_start
from screens.tables.cards import Cards
from screens.text import clipped, lines, plain
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.plain_text import PlainText
from screens.widgets.search import PlayerFinder, SearchBox
from tournament.core.formats import format_of
from tournament.core.formats.agenda import queue_is_open
from tournament.core.model import Division, Entrant, Round
from tournament.core.model.progress import active_round, awaited
from tournament.core.model.timers import table_timers
from tournament.core.seating import Review
from tournament.core.words import counted, listed, ordinal
from tournament.service.files.paper import Order
from tournament.views.seating import seat_in, seats_ahead, sits_out
from tournament.wording.brackets import byes_text, fixed_text
from tournament.wording.rounds import round_title
from tournament.wording.seating import quality_text, review_notes

_NOTES_SHOWN = 2
_NONE_YET = "No tables yet.\n\nCheck in the players, then seat the first round."
_NONE_IN_PLAY = "No table is in play.\n\nSeat those who are waiting, or some of them."


class Tables(Page):
    STYLESHEET = Path(__file__).with_name("page.tcss")
    HELP = """
Seat 1 spins first, and the dreidel passes to the left. Ctrl+S prints the score sheets, and Ctrl+R \
lists the seats to read out.

“Where do I sit?” Type a name, and the answer is under the box. The arrow keys move over the \
cards; Enter or a click on a player lets you swap, move or pin them. With nobody highlighted, \
Enter goes on to the next step.

Every change is to the round on screen. “More…” shows another, and empties or adds a table.

The draw keeps seeds and families apart, and mixes the heats so that as few as possible meet \
twice. Whatever it could not manage is said above the cards."""
    BINDINGS = [
        Binding("ctrl+s", "press('#sheets')", show=False),
        Binding("ctrl+r", "press('#announce')", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._cards = Cards()
        self._box = SearchBox("Where do I sit? Type a name", self._search, self._steer)
        self._finder = PlayerFinder()
        self._round_id: int | None = None
        self._notes: tuple[str, ...] = ()
        self._quality = ""
        """How well the draw mixed. It stands where a search's answer will, to save a line."""

    def compose(self) -> ComposeResult:
        yield self._box
        yield Buttons(
            PlainText("Before they play:"),
            FlowButton("Print score sheets (Ctrl+S)", self._print_sheets, id="sheets"),
            FlowButton("Read out seats (Ctrl+R)", self._announce, id="announce"),
            id="prompts",
        )
        yield PlainText(id="notes")
        yield PlainText(classes="empty")
        yield self._cards
        yield PlainText(id="queue", classes="panel")
        yield Buttons(
            FlowButton("Print", self._print, id="print"),
            FlowButton("Seat some…", seating.seat_some, id="some"),
            FlowButton("Move", lambda app: by_hand.move(app, self._cards.current), id="move"),
            FlowButton("Draw again", seating.draw_again, id="again"),
            FlowButton("Unseat", seating.unseat, id="unseat"),
            FlowButton("More…", self._more, id="more"),
            NextButton("tables"),  # It starts the clock, so neither Tab nor mouse meets it first.
        )

    @property
    def _round(self) -> Round | None:
        division = self.app.division
        if queue_is_open(division):
            rounds, pointed_at = awaited(division), self._cards.current
            theirs = [s.round for s in seats_ahead(division, pointed_at)] if pointed_at else []
            return next(reversed(theirs or rounds), None)
        return next((r for r in division.rounds if r.id == self._round_id), active_round(division))

    def round_in_view(self) -> Round | None:
        return self._round

    def opened(self) -> None:
        self._round_id = None
        self._box.reset()
        self._cards.point_at(None)
        self.call_after_refresh(self._cards.show_first_unplayed)

    def take_focus(self) -> None:
        self.screen.set_focus(self._box if self._round else self.query_one(NextButton))

    def redraw(self) -> None:
        division, round_ = self.app.division, self._round
        self.query_one(NextButton).follow_the_evening()
        open_ended = queue_is_open(division)
        self.query_one(".empty").display = round_ is None
        self.query_one(".empty", PlainText).show(_NONE_IN_PLAY if open_ended else _NONE_YET)
        for part in self.query("SearchBox, Cards, #notes, #print, #move, #again, #unseat, #more"):
            part.display = round_ is not None
        for part in self.query("#queue, #some"):
            part.display = open_ended
        self._quality = ""
        if open_ended:
            self._show_open_play(division)
        elif round_:
            self._show_round(division, round_)
        self.query_one("#prompts").display = bool(round_ and yet_to_start(division, round_))
        self.query_one("#sheets").display = bool(round_ and not round_.stage.keeps_stacks)
        self._answer()

    def _show_open_play(self, division: Division) -> None:
        self._cards.show(division, [(t.round, t.tables[0]) for t in table_timers(division)])
        self._box.border_title = games_in_play(division)
        waiting, panel = format_of(division).queue(), self.query_one("#queue", PlainText)
        panel.border_title = f"Waiting: {len(waiting)}"
        panel.show(listed((e.label for e in waiting), most=10) or "Check in whoever arrives (F2).")
        for part in self.query("#notes, #move, #more"):
            part.display = False
        latest = division.latest
        played = "The latest seating has a result." if latest and latest.has_results else ""
        for button in ("#again", "#unseat"):
            self.query_one(button, FlowButton).offer(why_not=played)

    def _show_round(self, division: Division, round_: Round) -> None:
        self._cards.show(division, [(round_, table) for table in round_.tables])
        self._box.border_title = (
            f"{round_title(division, round_)} · {counted(len(round_.tables), 'table')}"
        )
        review = format_of(division).review(round_) or Review()
        self._quality, self._notes = quality_text(review), review_notes(review)
        summary = []
        if (floor := floor_in_view(self.app)) and floor.due:
            due = counted(len(floor.due.moves), "move is", "moves are")
            summary.append(plain(f"{due} still to be announced and made, on Results.", "$accent"))
        if bye := sits_out(division, round_):
            summary.append(plain(f"{bye.label} has a bye to the final.", "$accent"))
        if byes := byes_text(division, round_):
            summary.append(plain(byes, "$accent"))
        summary += [plain(f"! {note}", "$warning") for note in self._notes[:_NOTES_SHOWN]]
        self.query_one("#notes", PlainText).show_if_any(lines(*summary))
        self.query_one("#move", FlowButton).offer(
            why_not=fixed_text(division) if round_.field else ""
        )
        locked = f"{round_.name} has results, so its draw is fixed." if round_.has_results else ""
        locked = locked or (
            "" if round_ is division.latest else "Only the latest round can be drawn again."
        )
        for button in ("#again", "#unseat"):
            self.query_one(button, FlowButton).offer(why_not=locked)

    def _steer(self, key: str) -> bool:
        if key == "enter" and not self._cards.current and not self._box.value:
            self.query_one(NextButton).press()
            return True
        return not (self._box.value and key in ("left", "right")) and self._cards.steer(key)

    def _search(self) -> None:
        self._cards.point_at(None)
        self._answer()

    def _answer(self) -> None:
        typed, round_ = self._box.value.strip(), self._round
        if not typed or round_ is None:
            self._box.border_subtitle = plain(self._quality, "not bold $primary")
            return
        sure, near = self._finder.find(self.app.event.entrants, typed)
        found = sure or near
        seated = [entrant for entrant in found if self._cards.has(entrant.id)]
        if seated and not self._cards.current:
            self._cards.point_at(seated[0].id)
        answer = " · ".join(map(self._whereabouts, (seated or found)[:3])) or "Nobody has that name"
        self._box.border_subtitle = plain(clipped(answer, self.size.width - 8))

    def _whereabouts(self, entrant: Entrant) -> str:
        name = clipped(entrant.label, 40)
        division = self.app.event.division(entrant.division_id)
        if queue_is_open(division):
            return f"{name}: {_in_open_play(division, entrant)}"
        for round_ in (self._round, *reversed(awaited(division))):
            if round_ and (seated := seat_in(round_, entrant)):
                return f"{name}: table {seated.table.number}, seat {seated.position}"
        if self._round and entrant.id in self._round.out:
            return f"{name}: out"
        if self._round and entrant.id in self._round.field:
            return f"{name}: a bye to the next round"
        return f"{name}: no seat in this round"

    def on_cards_chosen(self, event: Cards.Chosen) -> None:
        self._box.reset()
        self.app.launch(partial(by_hand.seat_menu, entrant=event.entrant))

    def action_press(self, button: str) -> None:
        self.query_one(button, FlowButton).press()

    def _printing(self, document: str) -> Flow:
        """Of the round on screen."""
        number = self._round.number if self._round else None
        order = Order(document, division_id=self.app.division.id, round=number)
        return partial(printing.print_order, order=order)

    async def _print_sheets(self, app: BaseApp) -> None:
        await app.follow(self._printing("score-sheets"))

    async def _announce(self, app: BaseApp) -> None:
        if round_ := self._round:
            tables = yet_to_start(app.division, round_) or round_.tables
            other_ways: dict[str, Flow] = {
                "Print for the wall": self._printing("seating"),
                "Show on a projector": display.hall_display,
            }
            if flow := await app.ask(Announcement(app.division, tables, other_ways)):
                await app.follow(flow)

    async def _print(self, app: BaseApp) -> None:
        flows: list[Option[Flow]] = [
            Option(label, self._printing(key), about)
            for label, key, about in (
                ("Seating", "seating", "to post on the wall"),
                ("Score sheets", "score-sheets", "one for each table"),
                ("Table signs", "table-signs", "a huge number each"),
            )
        ]
        await offer(
            app,
            "Print",
            [*flows, Option("Something else", printing.print_menu, "or just one table")],
        )

    async def _more(self, app: BaseApp) -> None:
        notes = "\n".join(self._notes) or "Every wish was met."
        early: list[Option[Flow]] = [Option("Seat the next heat early", seating.seat_ahead)]
        await offer(
            app,
            "Tables",
            [
                Option("Swap, move or pin a player", by_hand.seat_menu),
                Option("Empty a table", by_hand.empty_table),
                Option("Add a table", by_hand.add_table),
                Option("Seat the latecomers", late_changes.seat_latecomers),
                *(early if format_of(app.division).draws_ahead() else []),
                Option("Show another round", self._other_round),
                Option("All notes on this draw", lambda _: app.ask(TextBox("This draw", notes))),
            ],
        )

    async def _other_round(self, app: BaseApp) -> None:
        if chosen := await app.ask(
            Menu("Show", [Option(r.name, r.id) for r in app.division.rounds])
        ):
            self._round_id = chosen
            self.redraw()


def _in_open_play(division: Division, entrant: Entrant) -> str:
    for seated in seats_ahead(division, entrant):
        return f"table {seated.table.number}, seat {seated.position}"
    queue = format_of(division).queue()
    return f"{ordinal(queue.index(entrant) + 1)} in the queue" if entrant in queue else "not here"
