"""Drives the app as a person does: by keys and clicks, reading only the screen."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path

from textual import events
from textual.keys import _character_to_key
from textual.message_pump import MessagePump
from textual.pilot import Pilot

from screens.shell.app import DreidelApp
from tournament.__main__ import make_display
from tournament.service.tournament_file import TournamentFile, data_folder

_HUNG_SECONDS = 120  # Only a test that fails waits so long.
_GLANCE_SECONDS = 0.02  # Windows does not sleep at all for less than its clock's tick.


def app_at(path: Path, now) -> DreidelApp:
    app = DreidelApp(path, make_display, now=now)
    app.animation_level = "none"
    return app


def _awaits_a_message(node: MessagePump) -> bool:
    return bool(node._message_queue.ready_event._waiters)


class Robot:
    def __init__(self, pilot: Pilot) -> None:
        self.pilot = pilot
        self.app: DreidelApp = pilot.app

    @property
    def rows(self) -> list[str]:
        return [strip.text for strip in self.app.what_fits()]

    @property
    def screen(self) -> str:
        return "\n".join(self.rows)

    async def settle(self) -> None:
        """Wait until the app is only waiting for us."""
        async with self._unless_hung():
            while True:
                await self._catch_up()
                if self._working():
                    await asyncio.sleep(_GLANCE_SECONDS)
                elif not self._behind():
                    return

    async def _catch_up(self) -> None:
        """Draw now, and let run whatever needs no timer and no thread."""
        await self.pilot.pause(0)
        while asyncio.get_running_loop()._ready:
            await asyncio.sleep(0)

    def _working(self) -> bool:
        """Each open dialog accounts for one flow, which waits for its answer."""
        dialogs = len(self.app.screen_stack) - 1
        return sum(not worker.is_finished for worker in self.app.workers) > dialogs

    def _behind(self) -> bool:
        """Whether a message is being handled, or a change is yet to be drawn."""
        app, screen = self.app, self.app.screen
        if app._exit or app._exception:
            return False
        nodes = app, *screen.walk_children(with_self=True)
        return bool(
            any(node.is_running and not _awaits_a_message(node) for node in nodes)
            or app._resize_event
            or screen._layout_required
            or screen._scroll_required
            or screen._repaint_required
            or screen._dirty_widgets
            or screen._callbacks
        )

    @asynccontextmanager
    async def _unless_hung(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(_HUNG_SECONDS):
                yield
        except TimeoutError as hung:
            raise AssertionError(f"Still waiting, at this screen:\n{self.screen}") from hung

    async def press(self, *keys: str) -> None:
        for key in keys:
            self.app.post_message(events.Key(key, " " if key == "space" else None))
            await self.settle()

    async def type(self, text: str) -> None:
        """All at once, as the fastest typist would. A new line is Enter."""
        for letter in text:
            key = (
                "enter"
                if letter == "\n"
                else letter
                if letter.isalnum()
                else _character_to_key(letter)
            )
            self.app.post_message(events.Key(key, "\r" if letter == "\n" else letter))
        await self.settle()

    async def enter(self, values: Iterable[object]) -> None:
        await self.type("".join(f"{value}\n" for value in values))

    async def paste(self, text: str) -> None:
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def resize(self, width: int, height: int) -> None:
        await self.pilot.resize_terminal(width, height)
        await self.settle()

    async def click(self, text: str) -> None:
        """Click the lowest place where these words show."""
        await self.sees(text)
        y, row = [
            (y, row) for y, row in enumerate(self.rows) if text in row and "Ctrl+Q" not in row
        ][-1]
        await self.pilot.click(offset=(row.index(text), y))
        await self.settle()

    async def click_at(self, x: int, y: int, times: int = 1) -> None:
        """All at once, as the fastest hand would."""
        for kind in (events.MouseDown, events.MouseUp) * times:
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
        await self.settle()

    async def command(self, title: str) -> None:
        await self.press("ctrl+p")
        await self.type(title)
        await self.until(lambda: self.screen.count(title) > 1)
        palette = self.app.screen
        await self.press("enter")
        await self.until(lambda: not palette.is_attached)
        await self.settle()

    async def until(self, condition) -> None:
        async with self._unless_hung():
            while not condition():
                await self.pilot.pause(_GLANCE_SECONDS)

    async def sees(self, *texts: str) -> None:
        await self.until(lambda: all(text in self.screen for text in texts))


@asynccontextmanager
async def driving(file: TournamentFile, size: tuple[int, int] = (80, 24)) -> AsyncIterator[Robot]:
    """The app in a second window on the desk's file, with the desk's clock."""
    async with app_at(file.path, file.now).run_test(size=size) as pilot:
        robot = Robot(pilot)
        await robot.settle()
        yield robot
    log = data_folder() / "errors.log"
    assert not log.exists(), log.read_text(encoding="utf-8")
