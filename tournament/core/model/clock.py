"""A round's clock. It keeps wall-clock time, which runs on while a laptop sleeps."""

import math
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal, Self

State = Literal["ready", "running", "paused", "over"]
WARNING_SECONDS = 60


@dataclass(frozen=True)
class Clock:
    length: int | None
    """Seconds to play, or None to count up."""
    banked: float = 0
    """Seconds played before `running_since`."""
    running_since: datetime | None = None
    started: bool = False
    ended: bool = False

    def elapsed(self, now: datetime) -> float:
        running = (now - self.running_since).total_seconds() if self.running_since else 0
        played = self.banked + max(running, 0)
        return played if self.length is None else min(played, self.length)

    def seconds_left(self, now: datetime) -> int | None:
        if self.length is None:
            return None
        return 0 if self.ended else math.ceil(self.length - self.elapsed(now))

    def state(self, now: datetime) -> State:
        if self.ended or self.seconds_left(now) == 0:
            return "over"
        if self.running_since:
            return "running"
        return "paused" if self.started else "ready"

    def under_way(self, now: datetime) -> bool:
        return self.state(now) in ("running", "paused")

    def face(self, now: datetime) -> str:
        """What the clock reads, such as 07:42."""
        left = self.seconds_left(now)
        minutes, seconds = divmod(int(self.elapsed(now)) if left is None else left, 60)
        return f"{minutes:02}:{seconds:02}"

    def running(self, now: datetime) -> Self:
        return replace(self, banked=self.elapsed(now), running_since=now, started=True, ended=False)

    def paused(self, now: datetime) -> Self:
        return replace(self, banked=self.elapsed(now), running_since=None)

    def stopped(self, now: datetime) -> Self:
        return replace(self.paused(now), ended=True)

    def extended(self, seconds: int, now: datetime) -> Self:
        """Add time or take it away. Time added after the bell runs from now."""
        played = math.ceil(self.elapsed(now))
        if self.state(now) == "over":
            return replace(self.running(now), length=played + seconds) if seconds > 0 else self
        return replace(self, length=max((self.length or 0) + seconds, played))
