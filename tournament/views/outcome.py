"""How a finished event came out, for the report and the prize-giving."""

from collections.abc import Sequence
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.formats.standings import Standing, standings
from tournament.core.model import Division, Entrant, Tournament
from tournament.core.scoring import round_scoring, scoring_of
from tournament.core.words import listed
from tournament.views.class_honours import ClassStanding, class_honours
from tournament.views.days import Day, days_played

LAST_RUNNER_UP = 3
"""Where there is no final, so that nobody is a finalist."""


class Outcome(NamedTuple):
    division: Division
    champion: Entrant
    rows: list[Standing]
    """Of those who played, best first."""
    classes: list[ClassStanding]
    """Empty unless several played: to be the best of one is no honour."""
    days: tuple[Day, ...]

    @property
    def finalists(self) -> list[Standing]:
        """Besides the champion."""
        return [r for r in self.rows if r.place > 1 and played_the_final(self.division, r.entrant)]

    @property
    def runners_up(self) -> list[Standing]:
        """The finalists or, without a final, those in second and third place."""
        return self.finalists or [row for row in self.rows if 1 < row.place <= LAST_RUNNER_UP]

    @property
    def winning_classes(self) -> list[str]:
        return [class_.name for class_ in self.classes if class_.place == 1]

    @property
    def longest_spin(self) -> str | None:
        """In seconds, where spins were timed."""
        times = (
            seat.score or 0
            for round_ in self.division.rounds
            if round_scoring(round_).has_stopwatch
            for table in round_.tables
            if table not in round_.walkovers
            for seat in table.seats
        )
        longest = max(times, default=0)
        return scoring_of(self.division.settings).text(longest) if longest else None


class Turnout(NamedTuple):
    players: int
    """Each person once, however many contests they entered."""
    teams: int
    classes: int


def played_the_final(division: Division, entrant: Entrant) -> bool:
    last = division.latest
    seat = last.seats.get(entrant.id) if last and last.stage.final else None
    return bool(seat and not seat.absent)


def unfinished(event: Tournament) -> list[Division]:
    """A division that nobody entered is not waited for."""
    return [d for d in event.divisions if d.entrants and not d.finished]


def outcomes(event: Tournament, division_id: int | None = None) -> list[Outcome]:
    """Of one division, or of them all. It is refused until each has its champion."""
    divisions = [event.division(division_id)] if division_id else event.divisions
    found = [_outcome(division, division.champion) for division in divisions if division.champion]
    if not found:
        raise DreidelError("No champion is crowned yet. Finish first.")
    if not division_id and (waiting := unfinished(event)):
        names = listed(division.name or "the main contest" for division in waiting)
        raise DreidelError(
            f"No champion is crowned yet in {names}. "
            "Finish there first, or choose a division that has one."
        )
    return found


def turnout(results: Sequence[Outcome]) -> Turnout:
    entrants = [row.entrant for outcome in results for row in outcome.rows]
    people = {member.person_id for entrant in entrants for member in entrant.members}
    teams = {entrant.shown_number for entrant in entrants if entrant.team_name}
    classes = {entrant.class_name for entrant in entrants if entrant.class_name}
    return Turnout(len(people), len(teams), len(classes))


def _outcome(division: Division, champion: Entrant) -> Outcome:
    rows = [row for row in standings(division).rows if row.played or row.place == 1]
    classes = class_honours(division)
    return Outcome(division, champion, rows, classes if classes[1:] else [], days_played(division))
