"""Does all of the server's work with the file, in the order asked, on a thread of its own."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from tournament.core.errors import FileError
from tournament.languages.language import Language
from tournament.web.editions import Json, Snapshot, readable
from tournament.web.feed import Feed
from tournament.web.serving.bodies import ACTIONS, Body
from tournament.web.serving.visitors import Visitors

T = TypeVar("T")
PublicPage = Callable[[Feed, str | None], Snapshot | None]
PATIENCE_SECONDS = 5
_RETRY_SECONDS = 0.25
_STALE_SECONDS = 1


class Clerk:
    def __init__(self, feed: Feed, visitors: Visitors) -> None:
        self._feed, self._visitors = feed, visitors
        self._thread = ThreadPoolExecutor(1, "file clerk")
        self._sending = 0
        self._last: dict[tuple[PublicPage, str | None], Snapshot | None] = {}
        self._asked: dict[tuple[PublicPage, str | None], float] = {}
        self.now = feed.file.now
        feed.file.database.wait_briefly()  # Everyone else is waiting behind.

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    async def public(self, page: PublicPage, language: str | None) -> Snapshot | None:
        """While results pour in, one reader a second joins the queue, and the rest do not wait."""
        now, key = time.monotonic(), (page, language)
        if not (self._sending and self._last.get(key)) or now > self._asked[key] + _STALE_SECONDS:
            self._asked[key] = now
            self._last[key] = await self._in_turn(lambda: page(self._feed, language))
        return self._last[key]

    async def language(self, asked: str | None) -> Language:
        """The one asked for, or else the event's."""
        return await self._in_turn(lambda: readable(asked or self._feed.language()))

    async def card_state(self, address: str, code: str, language: str | None) -> Snapshot:
        def read() -> Snapshot:
            card = self._visitors.admit(address, code, self._feed.card)
            state = self._feed.state_of(card, language)
            self._visitors.note_card(card)
            return state

        return await self._patiently(read)

    async def send(
        self, address: str, code: str, language: str | None, action: str, sent: bytes
    ) -> Json:
        role, act = ACTIONS[action]

        def write() -> Json:
            card = self._visitors.admit(address, code, self._feed.card)
            event = self._feed.event_of(card, role)
            self._visitors.note_card(card)
            answer = act(self._feed.file, card, Body(sent))
            self._feed.forget()
            return readable(language or event.language).translated(answer)

        self._sending += 1
        try:
            return await self._patiently(write)
        finally:
            self._sending -= 1

    async def _patiently(self, work: Callable[[], T]) -> T:
        """A busy file is waited for outside the queue. Doing anything twice is harmless."""
        give_up = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                return await self._in_turn(work)
            except FileError:
                if time.monotonic() > give_up:
                    raise
            await asyncio.sleep(_RETRY_SECONDS)

    async def _in_turn(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)
