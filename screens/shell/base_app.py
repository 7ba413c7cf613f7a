"""What every screen can count on: the open file as last read, and ways to act, ask and say."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from datetime import date, datetime
from pathlib import Path
from typing import Concatenate, Literal, ParamSpec, TypeVar

from textual import work
from textual._context import active_message_pump
from textual.message_pump import MessagePump
from textual.screen import Screen
from textual.widget import Widget

from screens.keyboard.turns import KeyboardApp
from screens.shell.guards.double_presses import Presses
from screens.shell.guards.errors import SturdyApp
from screens.shell.guards.small_window import AnySizeApp
from screens.text import Terminal
from tournament.core.errors import DreidelError
from tournament.core.model import Division, Round, Tournament
from tournament.core.phones import Item
from tournament.service.files import backups, undo
from tournament.service.phones import addresses, cards
from tournament.service.phones.waiting import in_the_inbox
from tournament.service.play import system_time
from tournament.service.play.hall import Display, DisplayFactory, Presence
from tournament.service.setup.preferences import prefer, preferences
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done

P = ParamSpec("P")
T = TypeVar("T")
Tone = Literal["good", "note", "bad", "alarm"]
PageName = Literal[
    "home", "players", "tables", "clock", "results", "live", "floor", "counts",
    "standings", "champions", "setup", "welcome",
]  # fmt: skip
Flow = Callable[["BaseApp"], Awaitable[object] | object]


class BaseApp(SturdyApp, AnySizeApp, KeyboardApp):
    """The app without its screens. `DreidelApp` supplies those."""

    def __init__(self, make_display: DisplayFactory, now: Callable[[], datetime]) -> None:
        super().__init__()
        self.rolls_called: dict[int, object] = {}
        """By division id, how things stood when its roll was last called."""
        self.now = now
        self.make_display = make_display
        self.hall: tuple[Display, list[str]] | None = None
        """The running hall display, and its addresses."""
        self.shared_at: str | None = None
        """Where phones reach this laptop, while it is sharing."""
        self.address_warning: str | None = None
        self.sleep_warning: str | None = None
        self.presence = Presence()
        self.tournament: Tournament | None = None
        self.inbox: list[Item] = []
        self.has_cards = False
        self.preferences: dict[str, str] = {}
        self.undo_state = undo.UndoState()
        self.practice = False
        self.real_file: Path | None = None
        """Where leaving the practice event leads."""
        self.cleanup = ExitStack()
        self._presses = Presses()
        self._file: TournamentFile | None = None
        self._division_id: int | None = None
        self._version: int | None = None

    @property
    def has_file(self) -> bool:
        return self._file is not None

    @property
    def file(self) -> TournamentFile:
        if self._file is None:
            raise DreidelError("No file is open. Open one first.")
        return self._file

    @property
    def event(self) -> Tournament:
        if self.tournament is None:
            raise DreidelError("There is no tournament yet. Start one first.")
        return self.tournament

    @property
    def division(self) -> Division:
        divisions = self.event.divisions
        return next((d for d in divisions if d.id == self._division_id), divisions[0])

    def today(self) -> date:
        return self.now().astimezone().date()

    def open_file(self, path: Path, *, practice: bool = False) -> None:
        file = backups.open_for_window(path, self.now)
        self.close_file()
        self._file, self.practice = file, practice
        self.forget_typing()
        self.reload()

    def close_file(self) -> None:
        self.stop_hall()
        if self._file:
            self._file.close()
        self._file = self.tournament = None
        self.inbox = []

    async def start_hall(self, *, lan: bool, port: int | None = None) -> None:
        self.stop_hall()
        server = self.make_display(self.file.path, self.event.id, port=port, lan=lan)
        doing = "Starting to share" if lan else "Starting the hall display"
        try:
            self.hall = server, await self.slowly(doing, server.start)
            self._find_address()
        finally:
            self.redraw()

    def _find_address(self) -> None:
        """Not at every reload, since asking the system for its addresses can be slow."""
        if self.hall and len(self.hall[1]) > 1:
            self.shared_at = addresses.card_base(self.file)
            self.address_warning = addresses.warning(self.file)

    def follow_network(self) -> None:
        before = self.shared_at
        self._find_address()
        if self.shared_at != before:
            self.redraw()

    def stop_hall(self) -> None:
        if self.hall:
            self.hall[0].stop()
            self.hall, self.presence = None, Presence()
            self.shared_at = self.address_warning = None

    def choose_division(self, division_id: int) -> None:
        if division_id != self.division.id:
            self._division_id = division_id
            self.redraw()

    def reload(self) -> None:
        """Read the file, then draw."""
        file, shown = self.file, self.tournament
        version = file.version()
        self.tournament = file.find(file.tournament_id) or file.find(None)
        # Hold on to it, or a tournament started in another window would replace this one.
        file.tournament_id = self.tournament.id if self.tournament else None
        if shown and shown.id != file.tournament_id:
            self.stop_hall()
        preferred = self.preferences
        self.preferences, self.undo_state = preferences(file), undo.undo_state(file)
        if self.preferences != preferred:
            self._find_address()
        self.inbox = in_the_inbox(file, self.tournament) if self.tournament else []
        self.has_cards = bool(self.tournament and cards.existing(file, self.tournament.id))
        self._version = version
        answer = self.preferences.get("hebrew")
        Terminal.reorders = answer == "terminal" if answer else Terminal.probably_reorders()
        self.redraw()

    def follow_other_windows(self) -> None:
        if self._file and self._file.version() not in (None, self._version):
            self.attempt(self.reload)

    def follow_phones(self) -> None:
        if self.hall and (presence := self.hall[0].presence()) != self.presence:
            self.presence = presence
            self.redraw()

    def watch_file(self) -> None:
        """Notice a file that has been deleted or replaced, and a time that has been set back."""
        if self._file:
            backups.watch(self._file)
            if system_time.keep_clocks_running(self._file):
                self.reload()

    def do(
        self,
        use_case: Callable[Concatenate[TournamentFile, P], Done],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Done:
        """Run a use case, show the new state, and say what was done. A refusal is raised."""
        try:
            done = use_case(self.file, *args, **kwargs)
        except DreidelError:
            self.follow_other_windows()
            raise
        return self.show_done(done)

    def show_done(self, done: Done) -> Done:
        self.reload()
        self.say_done(done)
        return done

    def say_done(self, done: Done) -> None:
        # The log words its actions as orders, which would read here as something still to do.
        self.say(f"Done: {done.label}" if done.logged else done.label, "good", *done.notes)

    def prefer(self, key: str, value: str) -> None:
        prefer(self.file, key, value)
        self.reload()

    async def slowly(self, doing: str, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run slow work off the interface's thread, saying what it is."""
        self.say(f"{doing}…", "note")
        try:
            return await asyncio.to_thread(job, *args, **kwargs)
        finally:
            if self.is_running:  # Quitting ends the wait too.
                self.say("")

    async def ask(self, dialog: Screen[T]) -> T:
        return await self.push_screen_wait(dialog)

    def attempt(self, step: Callable[[], T]) -> T | None:
        """Run a step at once. If it is refused or fails, say why."""
        try:
            return step()
        except Exception as error:  # noqa: BLE001 - what follows the step must still happen
            self.failed(error)
        return None

    async def follow(self, flow: Flow) -> None:
        """Run one flow from within another."""
        if inspect.isawaitable(outcome := flow(self)):
            await outcome

    def launch(self, flow: Flow) -> None:
        """Run a flow, which may open dialogs and wait for them. A double press runs it once."""
        self._run_once(flow, active_message_pump.get(self))

    @work(group="flows", description="a flow")
    async def _run_once(self, flow: Flow, source: MessagePump) -> None:
        """`source` is the widget that was handling the key or click."""
        if not self._presses.is_repeat(flow, source):
            with self._presses.running(flow, source):
                try:
                    await self.follow(flow)
                except Exception as error:  # noqa: BLE001 - Textual would note its variables
                    self.failed(error)

    def refused(self, refusal: DreidelError) -> None:
        self.say(refusal.message, "bad")

    def redraw(self) -> None:
        raise NotImplementedError

    def round_in_view(self) -> Round | None:
        raise NotImplementedError

    def forget_typing(self) -> None:
        """The file has been swapped for another, whose ids mean other things."""
        raise NotImplementedError

    def say(self, message: str, tone: Tone = "note", *notes: str) -> None:
        raise NotImplementedError

    async def go(self, page: PageName) -> None:
        raise NotImplementedError


def app_of(widget: Widget) -> BaseApp:
    assert isinstance(widget.app, BaseApp)
    return widget.app
