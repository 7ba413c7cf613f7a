"""An event played step by step on a file."""

from datetime import UTC, date, datetime, timedelta
from itertools import islice
from pathlib import Path
from random import Random

from tournament.core.formats.rounds.steps import next_step
from tournament.core.game.faces import Face
from tournament.core.model import Division, TableInRound
from tournament.core.scoring import Result, scoring_of
from tournament.service.people import champions
from tournament.service.people.registration import Details, Newcomer, register
from tournament.service.play import clocks, live_table, results, rounds
from tournament.service.setup import tournaments
from tournament.service.setup.preferences import preferences
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done, UnitOfWork, use_case
from tournament.web.hall_state import hall_state

GIVEN = "Miriam Noam Talia Ari Dalia Eli Zoë Micah Leah Asher Maya Lev Shira Gabriel Ruthie Oren "
GIVEN += "Hannah Yoni Bella Jonah"
SURNAMES = "Adler Peretz Roth Gold Pinto Stern Marcus Brandt Friedman Klein Katz Toledano Kaplan "
SURNAMES += "Levi Cohen Mizrahi Shapiro Weiss Baruch Rosenberg Navon"
LONGEST_NAME = ("Wolfeschlegelsteinhausenbergerdorff Maximiliana " * 3)[:100]


def names(count: int) -> list[str]:
    """Up to 420 different names, Miriam Adler first."""
    given, surnames = GIVEN.split(), SURNAMES.split()
    return [f"{given[i % len(given)]} {surnames[i % len(surnames)]}" for i in range(count)]


@use_case
def _register(work: UnitOfWork, people: list[Details], division_id: int) -> Done:
    division = work.event.division(division_id)
    register(work, [Newcomer(details, division) for details in people], present=True)
    return Done("Registered")


@use_case
def _play(work: UnitOfWork, division_id: int, most: int | None) -> Done:
    division = work.event.division(division_id)
    for round_, table in islice(((r, t) for r in division.rounds for t in r.missing), most):
        seats, chance = len(table.seats), Random(table.id)
        if scoring_of(round_.settings).has_stopwatch:
            result = Result(tuple(chance.sample(range(500, 3000), seats)))
        else:
            result = Result(tuple(chance.sample(range(2 * round_.settings.purse), seats)))
        results.record(work, table, result, reason="made up")
    return Done("Played")


class Evening:
    def __init__(self, path: Path, name: str = "Beth El Dreidel Night", **settings: object) -> None:
        self.earlier_by = timedelta()
        self.file = TournamentFile(path, lambda: datetime.now(UTC) - self.earlier_by)
        tournaments.start(self.file, name, date(2026, 12, 6), {"random_seed": 1} | settings)

    def division(self, name: str | None = None) -> Division:
        event = self.file.event()
        return event.division_called(name) if name else event.general

    def crown_last_year(self, name: str, division: str | None = None) -> None:
        champions.add(self.file, [("5786", name)], division)

    def register(self, people: list[str] | list[Details], division: str | None = None) -> None:
        details = [Details(one) if isinstance(one, str) else one for one in people]
        _register(self.file, details, self.division(division).id)

    def start_clock(self, seconds_ago: float = 0, division: str | None = None) -> None:
        self.earlier_by = timedelta(seconds=seconds_ago)
        clocks.start(self.file, self.division(division).id if division else None)
        self.earlier_by = timedelta()

    def play(self, division: str | None = None, tables: int | None = None) -> None:
        _play(self.file, self.division(division).id, tables)

    def record(self, *tables: tuple[int, ...]) -> None:
        for table, scores in zip(self.division().latest.missing, tables, strict=False):
            results.record(self.file, table, Result(scores), reason="made up")

    def correct(self, scores: tuple[int, ...]) -> None:
        results.record(self.file, self.division().latest.tables[0], Result(scores), reason="typo")

    def play_to_the_title(self, name: str | None = None) -> None:
        while (step := next_step(division := self.division(name))).action != "finish":
            if step.action == "tie":
                tied = step.cut.ties[0].entrants
                results.break_tie(self.file, [division.by_id[i] for i in tied])
            elif step.action == "results":
                self.play(name)
            else:
                rounds.seat(self.file, division.id)

    def spin(self, faces: str, division: str | None = None) -> live_table.LiveTable:
        """Score the first table that owes a result, spin by spin."""
        for face in faces:
            shown = self._live(division)
            live_table.write_moves(self.file, shown, shown.after_spin(Face(face), self.file.now()))
        return self._live(division)

    def _live(self, name: str | None) -> live_table.LiveTable:
        division = self.division(name)
        round_ = next(round_ for round_ in division.rounds if round_.missing)
        return live_table.view(self.file, TableInRound(division, round_, round_.missing[0]))

    def state(self, family_url: str | None = None) -> dict:
        event = self.file.event()
        live = live_table.on_show(self.file, event)
        return hall_state(event, preferences(self.file), self.file.now(), family_url, live)
