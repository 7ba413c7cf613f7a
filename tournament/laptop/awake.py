"""Keeps the laptop and its screen awake. The system lets go by itself if the program dies."""

import threading
from contextlib import suppress

CANNOT_HOLD = (
    "This laptop could not be kept awake. In its power settings, turn off sleep and "
    "screen blanking for the event."
)


class Awake:
    """Never waits and never raises: the system is asked on a thread of its own."""

    def __init__(self) -> None:
        self._release: threading.Event | None = None
        self._refused = self._told = False

    def hold(self) -> None:
        if self._release is None:
            self._release = threading.Event()
            threading.Thread(
                target=self._hold_until, args=[self._release], name="awake", daemon=True
            ).start()

    def release(self) -> None:
        if self._release:
            self._release.set()
            self._release = None

    def warning(self) -> str | None:
        """Given once, however often the system refuses."""
        if self._told or not self._refused:
            return None
        self._told = True
        return CANNOT_HOLD

    def _hold_until(self, release: threading.Event) -> None:
        held = False
        with suppress(Exception):  # Each system fails in its own way, and the remedy is the same.
            from wakepy import keep  # Slow to import.

            with keep.presenting(on_fail="error"):
                held = True
                release.wait()
        if not held:
            self._refused = True
