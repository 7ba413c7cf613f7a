"""Who has been in touch, and who is guessing at codes. Kept in memory, within fixed bounds."""

import time
from collections.abc import Callable
from threading import Lock
from typing import TypeVar

from tournament.core.errors import DreidelError
from tournament.core.phones import Card
from tournament.core.phrases import phrase
from tournament.service.phones.errors import UnknownCardError
from tournament.service.play.hall import Presence

MOST_MISSES = 20
MISS_SECONDS = 60
LATELY_SECONDS = 60
_MOST_REMEMBERED = 2000

K = TypeVar("K")
V = TypeVar("V")


class GuessingError(DreidelError):
    def __init__(self) -> None:
        super().__init__(
            phrase("Too many wrong codes have been tried. Wait a minute, then scan the card.")
        )


class Visitors:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lock = Lock()
        self._devices: dict[str, None] = {}
        self._heard: dict[int | None, float] = {}
        self._used: dict[tuple[str, str], None] = {}
        self._misses: dict[str, list[tuple[float, int]]] = {}
        """By address: when, and the hash of the code, which may be of any length."""

    def note_device(self, address: str) -> None:
        with self._lock:
            _remember(self._devices, address, None)

    def note_card(self, card: Card) -> None:
        with self._lock:
            self._heard[card.table] = self._clock()

    def presence(self) -> Presence:
        with self._lock:
            since = self._clock() - LATELY_SECONDS
            heard = {table for table, when in self._heard.items() if when > since}
            return Presence(len(self._devices), frozenset(filter(None, heard)), None in heard)

    def admit(self, address: str, code: str, look_up: Callable[[str], Card | None]) -> Card:
        """The card with this code. Call it from one thread, so that every guess is counted."""
        code, now = code.upper(), self._clock()
        misses = [miss for miss in self._misses.get(address, ()) if miss[0] > now - MISS_SECONDS]
        used = (address, code) in self._used
        if not used and len(misses) >= MOST_MISSES:
            tried = any(missed == hash(code) for _, missed in misses)
            raise UnknownCardError if tried else GuessingError
        if card := look_up(code):
            _remember(self._used, (address, code), None)
            return card
        if not used:  # A phone that still holds a void card is not guessing.
            _remember(self._misses, address, [*misses, (now, hash(code))])
        raise UnknownCardError


def _remember(memory: dict[K, V], key: K, value: V) -> None:
    """What has gone longest without being noted makes room."""
    memory.pop(key, None)
    memory[key] = value
    if len(memory) > _MOST_REMEMBERED:
        del memory[next(iter(memory))]
