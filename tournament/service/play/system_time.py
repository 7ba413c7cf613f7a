"""Keeping clocks running when the computer's time is set back.

The time of day, less the time since the computer was switched on, is the moment it was switched
on. That moment is noted whenever a clock is saved. If it has since moved earlier, the time was set
back by that much, and any window or command can tell.
"""

import platform
import sys
import time
from contextlib import suppress
from datetime import datetime, timedelta
from zlib import crc32

from tournament.core.errors import FileError
from tournament.service.tournament_file import TournamentFile
from tournament.store.records.play import ClockRow
from tournament.store.transaction import Transaction

_KEY = "switched_on"
_SLACK = timedelta(seconds=2)
_COMPUTER = str(crc32(platform.node().encode(errors="replace")))


def keep_clocks_running(file: TournamentFile) -> bool:
    """Whether any clock had to be moved. A file that cannot be used now is left for next time."""
    with suppress(FileError):
        if file.version() is None:
            return False
        with file.reading() as stored:
            if not _new_starts(stored, file.now()):
                return False
        with file.writing() as stored:
            make_up_for_set_back(stored, file.now())
        return True
    return False


def make_up_for_set_back(stored: Transaction, now: datetime) -> None:
    stored.clocks.move_starts(_new_starts(stored, now))
    stored.preferences.put(_KEY, f"{_COMPUTER} {_switched_on():.3f}")


def _new_starts(stored: Transaction, now: datetime) -> dict[ClockRow, datetime]:
    """A start in the future that nothing explains becomes the present."""
    set_back, starts = _set_back(stored), {}
    for row, since in stored.clocks.starts().items():
        if set_back or since > now + _SLACK:
            starts[row] = min(since - set_back, now)
    return starts


def _set_back(stored: Transaction) -> timedelta:
    noted = stored.preferences.all().get(_KEY, "")
    computer, _, switched_on = noted.partition(" ")
    if computer != _COMPUTER:
        return timedelta()
    span = timedelta(seconds=float(switched_on) - _switched_on())
    return span if span > _SLACK else timedelta()


def _switched_on() -> float:
    return time.time() - _uptime()


def _uptime() -> float:
    """Seconds, counting those spent asleep."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.monotonic()
