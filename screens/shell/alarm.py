"""Notices when a clock's face changes, and when it passes one minute or zero."""

from datetime import datetime
from typing import NamedTuple

from tournament.core.model import Tournament
from tournament.core.model.clock import WARNING_SECONDS
from tournament.core.model.progress import awaited, timed_round


class Ring(NamedTuple):
    words: str
    strokes: int


class Alarm:
    def __init__(self) -> None:
        self._seen: dict[int, tuple[str, str, bool]] = {}

    def check(self, event: Tournament, now: datetime) -> tuple[bool, list[Ring]]:
        """Whether anything needs drawing, and what should ring. Each rings once."""
        seen: dict[int, tuple[str, str, bool]] = {}
        rings = []
        for division in event.divisions:
            in_play = {round_.id for round_ in awaited(division)}
            # Every round is watched, so that undoing a result does not ring an old bell.
            for round_ in division.rounds:
                state, left = round_.clock.state(now), round_.clock.seconds_left(now)
                ending = left is not None and left <= WARNING_SECONDS
                seen[round_.id] = (state, round_.clock.face(now), ending)
                was, _, was_ending = self._seen.get(round_.id, (None, "", True))
                if round_.id not in in_play:
                    continue
                # A bell that fell due while the app was closed rings as it opens.
                unheard = not round_.has_results and round_ is timed_round(division, now)
                if state == "over" and was != "over" and (was or unheard):
                    rings.append(
                        Ring(division.prefixed(f"Time! {round_.name}: finish the lap."), 3)
                    )
                elif state == "running" and ending and not was_ending:
                    rings.append(Ring(division.prefixed(f"One minute left in {round_.name}."), 1))
        changed, self._seen = seen != self._seen, seen
        return changed, rings
