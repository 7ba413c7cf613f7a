"""Drives the app as a person does: by keys and clicks, reading only the screen."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path

from textual import events
from textual.keys import _character_to_key
from textual.pilot import Pilot

from screens.shell.app import DreidelApp
from tournament.__main__ import make_display
from tournament.service.tournament_file import TournamentFile, data_folder

_PATIENCE = 150


def app_at(path: Path, now) -> DreidelApp:
    app = DreidelApp(path, make_display, now=now)
    app.animation_level = "none"
    return app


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
        for _ in range(_PATIENCE):
            await self.pilot.pause(0)
            await self.pilot.pause(0.001)
            if self._idle():
                await self.pilot.pause(0.001)  # A message still on its way may start a flow.
                if self._idle():
                    return
            await asyncio.sleep(0.02)

    def _idle(self) -> bool:
        dialogs = len(self.app.screen_stack) - 1
        return sum(not worker.is_finished for worker in self.app.workers) <= dialogs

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
        for _ in range(_PATIENCE):
            if condition():
                return
            await self.pilot.pause(0.02)
        raise AssertionError(f"Still waiting, at this screen:\n{self.screen}")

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
