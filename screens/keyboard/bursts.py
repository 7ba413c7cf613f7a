"""A paste in a terminal that does not mark pastes, such as Windows 10's console, comes as keys.

It is told from typing twice over. Its keys come in one read, by a thread that goes on reading
while the app is busy, so a hand's keys come singly and are never held back. And it is made of
words, so counts that pile up while the whole computer stalls are still keys.
"""

import re
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module

from textual import events
from textual._xterm_parser import XTermParser
from textual.message import Message

from screens.widgets.search import dropped_file, is_list

_FEWEST_KEYS = 5
_TICKS_OF_QUIET = 3
"""A driver ticks after each read, and then ten times a second: a fifth of a second in all."""
_WORD = re.compile(r"([^\W\d_])(?!\1)[^\W\d_]")  # Two different letters, which no held key makes.
_SHIFT = "\0"  # What Windows' console sends for Shift itself, even before a pasted capital.


class Burst(events.Event, bubble=False):
    """Keys with a word among them, that came faster than a hand types."""

    def __init__(self, keys: list[events.Key]) -> None:
        super().__init__()
        self.keys = keys
        self.text = _text_of(keys)

    def is_paste(self, *, into_a_box: bool) -> bool:
        if dropped_file(self.text):
            return True
        if is_list(self.text):
            # A sheet typed as it was played has a count for every name.
            lines = [line for line in self.text.splitlines() if line.strip()]
            return sum(bool(_WORD.search(line)) for line in lines) > len(lines) / 2
        # A box takes one line equally well as keys. Elsewhere its Space or Enter would act.
        return not into_a_box and any(map(str.isspace, self.text))


class BurstParser(XTermParser):
    """Gathers a burst, in however many pieces it comes."""

    def __init__(self, debug: bool = False) -> None:
        super().__init__(debug)
        self._keys: list[events.Key] = []
        self._quiet_ticks = 0

    def feed(self, data: str) -> Iterator[Message]:
        yield from self._gather(super().feed(data))
        if not self._is_burst():
            yield from self._release()

    def tick(self) -> Iterator[Message]:
        self._quiet_ticks += 1
        overdue = list(super().tick())  # Esc, which is known only when nothing follows it
        if overdue or self._quiet_ticks >= _TICKS_OF_QUIET:
            yield from self._release()
        yield from overdue

    def _gather(self, messages: Iterable[Message]) -> Iterator[Message]:
        for message in messages:
            if isinstance(message, events.Key) and _could_be_pasted(message):
                self._keys.append(message)
                self._quiet_ticks = 0
                continue
            if isinstance(message, events.Key | events.MouseDown | events.Paste):
                yield from self._release()
            yield message

    def _is_burst(self) -> bool:
        text = _text_of(self._keys)
        return len(text) >= _FEWEST_KEYS and bool(_WORD.search(text))

    def _release(self) -> Iterator[Message]:
        released = [Burst(self._keys)] if self._is_burst() else self._keys
        self._keys = []
        yield from released


def watch_for_bursts() -> None:
    """Textual's drivers have no setting for their parser, and each makes it by this name."""
    reader = "win32" if sys.platform == "win32" else "linux_driver"
    vars(import_module(f"textual.drivers.{reader}"))["XTermParser"] = BurstParser


def _could_be_pasted(key: events.Key) -> bool:
    character = key.character
    if not character or character == "\x7f" or "alt+" in key.key:
        return False
    return character >= " " or character in f"\t\r\n{_SHIFT}"


def _text_of(keys: Iterable[events.Key]) -> str:
    text = "".join(key.character or "" for key in keys).replace(_SHIFT, "")
    return re.sub(r"\r\n?", "\n", text)
