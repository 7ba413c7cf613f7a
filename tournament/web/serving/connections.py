"""Keeps slow, silent and abandoned connections from using up the server."""

import asyncio
import sys
from contextlib import suppress
from ipaddress import ip_address
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

from tournament.web.serving.visitors import Visitors

EXCHANGE_SECONDS = 30
"""For a request to arrive and be answered."""
# Windows can watch 512 sockets, and a few backlogs may be accepted before any is dropped.
MOST_OPEN, BACKLOG = (250, 64) if sys.platform == "win32" else (800, 512)
_OPEN_FILES = 4096


def allow_many_sockets() -> None:
    """macOS starts a program with room for 256 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:
            wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def protocol(visitors: Visitors) -> type[asyncio.Protocol]:
    """Uvicorn's own waits for ever for a request that has not begun, or does not end."""
    deadlines: dict[asyncio.Transport, asyncio.TimerHandle] = {}  # The earliest is first.

    def release(transport: asyncio.Transport) -> None:
        if deadline := deadlines.pop(transport, None):
            deadline.cancel()

    class Timed(H11Protocol):
        def connection_made(self, transport: Any) -> None:
            super().connection_made(transport)
            if len(deadlines) >= MOST_OPEN:
                release(oldest := next(iter(deadlines)))
                oldest.abort()
            self._allow_time()
            if self.client and self.server and _is_another_device(self.client[0], self.server[0]):
                visitors.note_device(self.client[0])

        def on_response_complete(self) -> None:
            if self.transport in deadlines:
                self._allow_time()
            super().on_response_complete()

        def connection_lost(self, exc: Exception | None) -> None:
            release(self.transport)
            super().connection_lost(exc)

        def _allow_time(self) -> None:
            release(self.transport)
            deadlines[self.transport] = self.loop.call_later(EXCHANGE_SECONDS, self.transport.abort)

    return Timed


def _is_another_device(caller: str, called: str) -> bool:
    return caller != called and not ip_address(caller).is_loopback
