"""Each key has its effect before the next is aimed.

Textual sends keys to the focused widget as fast as they come, but acts on Tab, Backspace or Ctrl+U
only when they have bubbled back to the app. By then the letters typed next have overtaken them.
"""

import asyncio
from collections import deque
from collections.abc import Sequence
from contextlib import suppress

from textual import events, work
from textual.app import App
from textual.message_pump import MessagePump

from screens.keyboard.bursts import Burst
from screens.keyboard.layouts import Layout

_PATIENCE_SECONDS = 2
"""A widget that is stuck, or is removed with the key in hand, must not stop the keyboard."""
_DOUBLED = ("enter", "escape")
"""A second press goes where the first did, to be ignored there, and not to what the first opens."""


class KeyboardApp(App[None]):
    def __init__(self) -> None:
        super().__init__()
        self._key_layout = Layout()
        self._typed_ahead: deque[events.Event] = deque()
        self._key_under_way = False
        self._path: Sequence[MessagePump] = ()
        """The widgets that the latest key passes through, until it is known to have done so."""

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste | Burst) and not event.is_forwarded:
            self._typed_ahead.append(event)
            await self._take_turns()
        else:
            await super().on_event(event)

    async def _take_turns(self) -> None:
        while self._typed_ahead and not self._key_under_way:
            event = self._typed_ahead.popleft()
            if isinstance(event, Burst):
                pasted = event.is_paste(into_a_box=self._in_a_box())
                meant = [events.Paste(event.text)] if pasted else event.keys
                self._typed_ahead.extendleft(reversed(meant))
            elif isinstance(event, events.Key):
                await self._send_key(self._key_layout.read(event))
            else:
                await super().on_event(event)

    def _in_a_box(self) -> bool:
        return self.focused is not None and self.focused.check_consume_key("a", "a")

    async def _send_key(self, key: events.Key) -> None:
        """Typing keeps its own order. Any other key waits for it, and is waited for."""
        typing = key.key in _DOUBLED or (key.is_printable and self._in_a_box())
        if self._path and not typing:
            self._typed_ahead.appendleft(key)
        else:
            self._path = (self.focused or self.screen).ancestors_with_self
            await super().on_event(key)
        if not typing:
            self._key_under_way = True
            self._follow_key(self._path)

    @work(group="keys", description="a key")
    async def _follow_key(self, path: Sequence[MessagePump]) -> None:
        """Up to the app, and then through whatever the app has put off until after the key."""
        for node in (*path, self):
            await _caught_up(node)
        self.call_later(self._next_turn)
        await _caught_up(self)

    async def _next_turn(self) -> None:
        self._key_under_way, self._path = False, ()
        await self._take_turns()


async def _caught_up(node: MessagePump) -> None:
    """Wait until it has handled every message that it has now."""
    reached = asyncio.Event()
    if node.call_later(reached.set):
        with suppress(TimeoutError):
            await asyncio.wait_for(reached.wait(), _PATIENCE_SECONDS)
