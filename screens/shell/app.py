"""The app: its keys, its heartbeat, and how it starts and ends."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from textual.app import App
from textual.binding import Binding
from textual.dom import DOMNode
from textual.filter import LineFilter
from textual.screen import Screen

from screens.dialogs.base import Dialog
from screens.home.next_move import going_to
from screens.shell.alarm import Alarm
from screens.shell.base_app import BaseApp, PageName, Tone
from screens.shell.commands import Commands, command
from screens.shell.frame import Frame
from screens.shell.glyphs import PLAIN_GLYPHS
from screens.shell.later import imported_when_called
from screens.shell.page import Page
from screens.shell.pages import TABS
from screens.shell.themes import DAY, IN_FEWER_COLOURS, NIGHT
from screens.text import has_hebrew
from tournament.core.errors import DreidelError, FileError
from tournament.core.formats.last_standing.floor import game_of
from tournament.core.model import Round
from tournament.core.words import listed
from tournament.laptop.awake import Awake
from tournament.service.play.hall import DisplayFactory
from tournament.service.setup.years import choose_year
from tournament.service.tournament_file import utc_now

with imported_when_called():
    from screens.clock import ringing
    from screens.dialogs.menu import confirm
    from screens.phones import arrivals, inbox
    from screens.publishing import display, printing
    from screens.setup import appearance, rescuing, undoing
    from screens.shell.help import toggle_help

_HERE = Path(__file__).parent
_DIALOG_CSS = _HERE.parent / "dialogs" / "dialogs.tcss"
_HEARTBEAT_SECONDS = 0.25
_NETWORK_SECONDS = 15
_STARTING_SECONDS = 1

for _name, _key in TABS.items():
    command(f"Go to {_name.title()}", f"The {_name.title()} screen ({_key})")(going_to(_name))
command("Live table", "Score a table spin by spin")(going_to("live"))
command("Enter or correct a result", "Type in a table's tokens")(going_to("results"))
command("Quit", "Everything is saved already (Ctrl+Q)")(lambda app: app.action_quit())


class DreidelApp(BaseApp):
    TITLE = "Dreidel Tournament"
    CSS_PATH = _HERE / "app.tcss"
    COMMANDS = {Commands}
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (100, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall")]
    BINDINGS = [
        Binding("f1", "help", priority=True),
        *(
            Binding(key.lower(), f"go('{name}')", priority=True)
            for name, key in TABS.items()
            if key != "Esc"
        ),
        Binding("escape", "go('home')"),
        Binding("f9", "hall", priority=True),
        Binding("ctrl+o", "print", priority=True),
        Binding("ctrl+t", "inbox", priority=True),
        Binding("ctrl+z", "undo", priority=True),
        Binding("ctrl+y", "redo", priority=True),
        Binding("ctrl+n", "next_division", priority=True),
    ]

    def __init__(
        self,
        path: Path,
        make_display: DisplayFactory,
        *,
        tournament: str | None = None,
        practice: bool = False,
        now: Callable[[], datetime] = utc_now,
        once_started: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(make_display, now)
        self.frame = Frame()
        self._start = path, tournament, practice
        self._once_started = once_started
        self._trouble: FileError | None = None
        self._alarm = Alarm()
        self._awake = Awake()
        self._hebrew_names = self._had_tournament = False
        self._plain_glyphs = False
        self._asking_to_quit = False
        for theme in (NIGHT, DAY):
            self.register_theme(theme)

    def suit_terminal(self, colour_system: str | None, *, plain_glyphs: bool) -> None:
        """Before running, keep to the colours and symbols that this terminal can draw."""
        self._plain_glyphs = plain_glyphs
        for theme in IN_FEWER_COLOURS.get(colour_system or "", ()):
            self.register_theme(theme)

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, PLAIN_GLYPHS] if self._plain_glyphs else filters

    def update_styles(self, node: DOMNode, animate: bool = True) -> None:
        """A widget is styled when it is mounted, so not for each class that it is given before."""
        if node.is_attached:
            super().update_styles(node, animate)

    def _load_screen_css(self, screen: Screen[object]) -> None:
        """Dialogs' rules are read with the first dialog. A `CSS_PATH` would parse all again."""
        if screen.is_modal and not self.stylesheet.has_source(str(_DIALOG_CSS)):
            self.stylesheet.read(_DIALOG_CSS)
            self.stylesheet.parse()
        super()._load_screen_css(screen)

    def get_default_screen(self) -> Screen[None]:
        return self.frame

    def on_load(self) -> None:
        path, tournament, practice = self._start
        self.real_file = None if practice else path
        try:
            self.open_file(path, practice=practice)
            if tournament:
                choose_year(self.file, tournament)
                self.reload()
        except FileError as trouble:
            self._trouble = trouble
        # Past the theme's watcher, which would have every stylesheet parsed a second time.
        self.set_reactive(App.theme, self.preferences.get("theme", NIGHT.name))
        self.stylesheet.set_variables(self.get_css_variables())

    def on_mount(self) -> None:
        self.set_interval(_HEARTBEAT_SECONDS, self.heartbeat)
        self.set_interval(_NETWORK_SECONDS, lambda: self.attempt(self.follow_network))
        if self._once_started:
            self.set_timer(_STARTING_SECONDS, self._once_started)
        if self._trouble:
            self.call_after_refresh(self.launch, partial(rescuing.rescue, trouble=self._trouble))

    def on_unmount(self) -> None:
        self._awake.release()
        self.close_file()
        self.cleanup.close()

    async def go(self, page: PageName) -> None:
        self._had_tournament = self.tournament is not None
        await self.frame.show(self._page_for(page) if self.tournament else "welcome")

    def _page_for(self, page: PageName) -> PageName:
        """Until its tables are counted, the results of last one standing are who goes out."""
        if page == "results" and (game := game_of(self.division)) and not game.counted:
            return "floor"
        return "results" if page == "counts" else page

    async def _turn_to_fit(self) -> None:
        if self._had_tournament != (self.tournament is not None):
            await self.go("home")

    def redraw(self) -> None:
        last = self.undo_state.undo
        from_a_phone = last and last.sender  # A question would land on whatever is being typed.
        if self.tournament and "hebrew" not in self.preferences and not from_a_phone:
            event = self.tournament
            names = (
                event.name,
                *(e.name for e in event.entrants),
                *(h.name for h in event.honours),
            )
            self._hebrew_names = any(map(has_hebrew, names))
        if self.frame.page is None:
            return
        # Undo, or another window, can take away the only tournament or bring one back.
        if self._had_tournament != (self.tournament is not None):
            self.call_next(self._turn_to_fit)
        self.frame.redraw()
        for screen in self.screen_stack:
            if isinstance(screen, Dialog) and screen.is_mounted:
                screen.redraw()

    def round_in_view(self) -> Round | None:
        return self.frame.page.round_in_view() if self.frame.page else None

    def forget_typing(self) -> None:
        for page in self.frame.query(Page):
            page.forget_typing()

    def say(self, message: str, tone: Tone = "note", *notes: str) -> None:
        self.frame.say(message, tone, *notes)

    def refused(self, refusal: DreidelError) -> None:
        if (
            isinstance(refusal, FileError)
            and refusal.damaged
            and self.has_file
            and refusal.path == self.file.path
        ):
            self.launch(partial(rescuing.rescue, trouble=refusal))
        else:
            super().refused(refusal)

    def heartbeat(self) -> None:
        if not self.is_running:  # The screens are being taken down.
            return
        if self.frame.page is None:  # The first page would wipe out what was said before it.
            return
        self.attempt(self.watch_file)
        before = self.tournament
        self.follow_other_windows()
        if self.tournament is None:
            self._awake.release()
            return
        self.attempt(self.follow_phones)
        if before and before is not self.tournament:
            self.attempt(partial(arrivals.point_out_ties, self, before))
        changed, rings = self._alarm.check(self.tournament, self.now())
        if changed:
            self.attempt(self.frame.tick)
        if rings:
            self.say(" ".join(ring.words for ring in rings), "alarm")
            self.run_worker(ringing.ring(self, max(ring.strokes for ring in rings)))
        self._stay_awake_if_needed()
        self._ask_about_hebrew_once()

    def _stay_awake_if_needed(self) -> None:
        if self.hall or self._alarm.is_timing(self.now()):
            self._awake.hold()
        else:
            self._awake.release()
            self.sleep_warning = None
        if warning := self._awake.warning():
            self.sleep_warning = warning
            self.frame.add_note(warning)  # The message may be giving the display's address.
            self.attempt(self.redraw)

    def _ask_about_hebrew_once(self) -> None:
        """As soon as there is such a name, but not while scores are being typed."""
        typing_scores = self.frame.page is None or self.frame.tab == "results"
        if self._hebrew_names and self.screen is self.frame and not typing_scores:
            self._hebrew_names = False
            self.launch(appearance.hebrew_direction)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """While a dialog is open, its keys are its own."""
        anywhere = ("help", "quit", "focus_next", "focus_previous")
        return self.screen is self.frame or action in anywhere

    async def action_go(self, page: PageName) -> None:
        if self.tournament:
            await self.go(page)

    async def action_next_page(self) -> None:
        names = list(TABS)
        if self.frame.tab in names:
            await self.go(names[(names.index(self.frame.tab) + 1) % len(names)])

    def action_print(self) -> None:
        self.launch(printing.print_menu)

    def action_hall(self) -> None:
        self.launch(display.hall_display)

    def action_inbox(self) -> None:
        if self.tournament:
            self.launch(inbox.open_inbox)

    def action_undo(self) -> None:
        own = self.frame.page.own_undo() if self.frame.page else None
        self.launch(own[1] if own else undoing.undo_last)

    def action_redo(self) -> None:
        self.launch((self.frame.page and self.frame.page.own_redo()) or undoing.redo_last)

    def action_next_division(self) -> None:
        if self.tournament:
            ids = [division.id for division in self.tournament.divisions]
            self.frame.turn_to_division(ids.index(self.division.id) + 1)

    def action_help(self) -> None:
        toggle_help(self, self.frame.page)

    async def action_quit(self) -> None:
        """It asks first if typing would be lost, but a second Ctrl+Q always quits."""
        typed = [what for page in self.frame.query(Page) for what in page.unsaved()]
        if typed and not self._asking_to_quit:
            self.launch(lambda _: self._quit_if_sure(typed))
        else:
            self.exit()

    async def _quit_if_sure(self, typed: Sequence[str]) -> None:
        text = f"What you typed for {listed(typed, most=4)} is not saved. Everything else is."
        self._asking_to_quit = True
        if await confirm(self, "Quit now?", text, "Quit anyway"):
            self.exit()
        self._asking_to_quit = False

    def action_help_quit(self) -> None:
        self.say("Ctrl+Q quits. Everything is saved already.")
