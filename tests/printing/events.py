"""Events to print, made through the service in a throwaway file."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, date, datetime
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tournament.core.formats.rounds.steps import next_step
from tournament.core.model import Tournament
from tournament.core.scoring import Result, scoring_of
from tournament.service import practice
from tournament.service.people import champions, teams
from tournament.service.people.registration import Details, Newcomer, register
from tournament.service.play import finishing, results, rounds
from tournament.service.setup import divisions, tournaments
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import UnitOfWork

NOW = datetime(2026, 12, 6, 12, 30, tzinfo=UTC)
HOLDER = "Miriam Adler"
LONG_NAME = ("Maximiliana Wolfeschlegelsteinhausenbergerdorff " * 3)[:100]
SEVEN = (HOLDER, "שָׂרָה כהן", "Dov בן־דוד Levi", "Жанна Фельдман", "Zoë Núñez", LONG_NAME, "Ari Gold")

_GIVEN = "Miriam Noam Talia Eli Shira Jonah Leah Asher Yael Oren Maya Lev Dalia Micah Avital Sam"
_SURNAMES = (
    "Adler Peretz Roth Stern Weiss Klein Kaplan Shapiro Friedman Abramov Marcus Katz Mizrahi "
    "Toledano Pinto Brandt Rosenbaum Halevi Goldschmidt Azoulay Berg Sasson Lerner Navon Zucker Oz"
)


def pupils(number: int, class_size: int = 25) -> list[Details]:
    """Up to 416, of whom the first holds the title. Each grade has two classes."""
    names = list(product(_SURNAMES.split(), _GIVEN.split()))
    found = []
    for index, (surname, given) in enumerate(names[:number]):
        grade, stream = divmod(index // class_size + 2, 2)
        found.append(Details(f"{given} {surname}", None, str(grade), f"{grade}{'AB'[stream]}"))
    return found


@contextmanager
def staged(players: Sequence[Details | str], **settings: object) -> Iterator[UnitOfWork]:
    """An event with everyone checked in, and `HOLDER` as last year's champion."""
    with TemporaryDirectory() as folder:
        file = TournamentFile(Path(folder) / "event.db", lambda: NOW)
        try:
            with file.database.writing():
                work = UnitOfWork(file)
                champions.add(work, [("5786", HOLDER), ("5785", "Eli Older"), ("5784", HOLDER)])
                chosen = {"random_seed": 1, **settings}
                tournaments.start(work, "Beth El Dreidel Night", date(2026, 12, 6), chosen)
                details = (Details(p) if isinstance(p, str) else p for p in players)
                register(work, [Newcomer(d, work.event.general) for d in details], present=True)
                yield work
        finally:
            file.close()


def split_by_grade(work: UnitOfWork, **grades: str) -> Tournament:
    for name, span in grades.items():
        divisions.add(work, name, span)
    return work.event


def add_teams(work: UnitOfWork, **members: Sequence[str]) -> Tournament:
    for name, names in members.items():
        teams.add(work, Details(name), names)
    return work.event


def seat(work: UnitOfWork, heats: int = 1) -> Tournament:
    for _ in range(heats):
        rounds.seat(work, ahead=True)
    return work.event


def play(work: UnitOfWork) -> Tournament:
    """Give a result to every table that awaits one."""
    chance = Random(7)
    for _, round_, table in list(work.event.tables()):
        if table.recorded:
            continue
        if scoring_of(round_.settings).has_stopwatch:
            result = Result(tuple(chance.randrange(500, 4000) for _ in table.seats))
        else:
            result = practice.chance_result(round_.settings, len(table.seats), chance)
        results.record(work, table, result)
    return work.event


def finish(work: UnitOfWork) -> Tournament:
    for division_id in [division.id for division in work.event.divisions]:
        while (step := next_step(division := work.event.division(division_id))).action != "finish":
            if step.action == "tie":
                tied = step.cut.ties[0].entrants
                results.break_tie(work, [division.by_id[i] for i in tied])
            elif step.action == "results":
                play(work)
            else:
                rounds.seat(work, division_id)
        finishing.finish(work, division_id)
    return work.event
