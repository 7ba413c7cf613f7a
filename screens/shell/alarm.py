"""Notices when a clock's face changes, and when it passes one minute or zero."""

from datetime import datetime, timedelta
from typing import NamedTuple

from tournament.core.game.stakes import stakes_at
from tournament.core.model import Division, Tournament
from tournament.core.model.clock import WARNING_SECONDS
from tournament.core.model.progress import awaited
from tournament.core.model.timers import Timer, table_timers, timers

_Key = tuple[int, int | None]
"""A round's id and, for a table's own clock, the table's."""
_LAST_LAP = timedelta(minutes=2)


class Ring(NamedTuple):
    words: str
    strokes: int


class Alarm:
    def __init__(self) -> None:
        self._seen: dict[_Key, tuple[str, str, bool]] = {}
        self._antes: dict[int, int] = {}
        """By round id, where one clock raises the ante for the whole hall."""
        self._event: Tournament | None = None
        self._in_play: list[tuple[Division, Timer]] = []
        self._played: set[int] = set()
        """The tables seen with a result, so that undoing it does not ring an old bell."""
        self._rang_at: datetime | None = None

    def check(self, event: Tournament, now: datetime) -> tuple[bool, list[Ring]]:
        """Whether anything needs drawing, and what should ring. Each rings once."""
        if event is not self._event:
            self._watch(event)
        seen: dict[_Key, tuple[str, str, bool]] = {}
        rings = []
        for division, timer in self._in_play:
            key = (timer.round.id, timer.table.id if timer.table else None)
            state, left = timer.clock.state(now), timer.clock.seconds_left(now)
            ending = left is not None and left <= WARNING_SECONDS
            seen[key] = (state, timer.clock.face(now), ending)
            was, _, was_ending = self._seen.get(key, (None, "", True))
            if state == "over" and was != "over" and (was or self._unheard(division, timer, now)):
                rings.append(Ring(division.prefixed(f"Time! {timer.name}: finish the lap."), 3))
            elif state == "running" and ending and not was_ending:
                where = "at" if timer.table else "in"
                rings.append(Ring(division.prefixed(f"One minute left {where} {timer.name}."), 1))
            elif state == "running" and timer.round.stage.keeps_stacks:
                rings += self._new_ante(division, timer, now)
        changed, self._seen = seen != self._seen, seen
        if rings:
            self._rang_at = now
        return changed, rings

    def is_timing(self, now: datetime) -> bool:
        """Whether a clock was running when last checked, or the hall is finishing its lap."""
        just_rang = self._rang_at is not None and abs(now - self._rang_at) < _LAST_LAP
        return just_rang or any(state == "running" for state, _, _ in self._seen.values())

    def _new_ante(self, division: Division, timer: Timer, now: datetime) -> list[Ring]:
        game = timer.round
        ante = stakes_at(game.settings, timer.clock.elapsed(now)).ante
        was, self._antes[game.id] = self._antes.get(game.id, game.settings.ante), ante
        return [Ring(division.prefixed(f"The ante is now {ante:,}."), 2)] if ante > was else []

    def _watch(self, event: Tournament) -> None:
        if self._event and self._event.id != event.id:
            self._played = set()
        self._event, self._in_play = event, []
        for division in event.divisions:
            self._played.update(t.id for r in division.rounds for t in r.tables if t.recorded)
            shared = [Timer(r) for r in awaited(division) if not r.stage.table_clocks]
            self._in_play += [(division, timer) for timer in (*shared, *table_timers(division))]

    def _unheard(self, division: Division, timer: Timer, now: datetime) -> bool:
        """A bell that fell due while the app was closed rings as it opens."""
        played = any(table.id in self._played for table in timer.tables)
        return not played and timer in timers(division, now)
