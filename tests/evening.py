"""Short ways to set up and play an evening through the use cases. Players go by number."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest

from tournament.core.errors import DreidelError
from tournament.core.formats import format_of
from tournament.core.formats.answers import Step
from tournament.core.formats.cautions import cautions
from tournament.core.formats.standings import standings
from tournament.core.model import Division, Entrant, TableInRound, Tournament
from tournament.core.scoring import Result, round_scoring
from tournament.service.people import players
from tournament.service.people.registration import Details, Newcomer, register
from tournament.service.play import finishing, results, rounds
from tournament.service.setup import tournaments
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done, UnitOfWork, use_case
from tournament.store.loader import load
from tournament.store.loader.entrants import EntrantReader
from tournament.store.loader.rounds import RoundReader
from tournament.wording.cautions import caution_text
from tournament.wording.steps import step_text

Scores = Mapping[int, int | None]
"""By player number. None is absent, and anyone left out scores 0."""

NAMES = [
    f"{given} {surname}"
    for surname in ("Adler", "Peretz", "Roth", "Gold", "Stern", "Mizrahi", "Katz", "Shapiro")
    for given in ("Miriam", "Noam", "Talia", "Ari", "Eli", "Shoshana", "Yosef", "Devorah")
]


@dataclass
class FakeClock:
    """Call it for the time. Set `time`, or `advance` it."""

    time: datetime = datetime(2026, 12, 6, 17, tzinfo=UTC)

    def __call__(self) -> datetime:
        return self.time

    def advance(self, **span: float) -> None:
        self.time += timedelta(**span)


def begin(
    file: TournamentFile, field: int | Iterable[str] = 0, year: int = 2026, **chosen: object
) -> None:
    """Start a tournament and check in that many players, or those named."""
    tournaments.start(file, "Dreidel Night", date(year, 12, 6), {"random_seed": 1, **chosen})
    for name in NAMES[:field] if isinstance(field, int) else field:
        players.add(file, Details(name))


@use_case
def expect(work: UnitOfWork, *names: str) -> Done:
    """Register players who have not come yet."""
    register(work, [Newcomer(Details(name), work.event.general) for name in names], present=False)
    return Done("Register")


def division(file: TournamentFile, name: str | None = None) -> Division:
    event = file.event()
    return event.division_called(name) if name else event.general


def entrant(file: TournamentFile, number: int) -> Entrant:
    return file.event().entrant(number)


def entrants(file: TournamentFile, *numbers: int) -> list[Entrant]:
    return [entrant(file, number) for number in numbers]


def step(file: TournamentFile, name: str | None = None) -> Step:
    return format_of(division(file, name)).next_step()


def next_in_words(file: TournamentFile) -> str:
    return step_text(division(file), step(file))


def cautioned(file: TournamentFile, name: str | None = None) -> list[str]:
    one = division(file, name)
    return [caution_text(one, caution) for caution in cautions(file.event(), one)]


def seating(
    file: TournamentFile, round_number: int = 0, name: str | None = None
) -> dict[int, list[int]]:
    """Who sits at each table of that round, or of the latest."""
    one = division(file, name)
    tables = one.rounds[round_number - 1].tables
    return {table.number: [one.by_id[i].number for i in table.line_up] for table in tables}


def seated(file: TournamentFile, round_number: int = 0, name: str | None = None) -> set[int]:
    return {number for table in seating(file, round_number, name).values() for number in table}


def places(file: TournamentFile, name: str | None = None) -> dict[int, int]:
    return {row.entrant.number: row.place for row in standings(division(file, name)).rows}


def save(
    file: TournamentFile, placed: TableInRound, scores: Scores | None = None, **options: object
) -> Done:
    """Record a table, with the spare tokens in the pot. Without scores, low numbers do best."""
    one, round_, table = placed
    numbers = [one.by_id[i].number for i in table.line_up]
    if scores is None:
        scores = {e.number: len(one.entrants) - index for index, e in enumerate(one.entrants)}
    counts = tuple(scores.get(number, 0) for number in numbers)
    spare = round_scoring(round_).given(counts) - sum(filter(None, counts))
    result = Result(counts, max(spare, 0))
    return results.record(file, table, result, **{"reason": "a stake", **options})


def table_of(file: TournamentFile, number: int, round_number: int = 0) -> TableInRound:
    event = file.event()
    player = event.entrant(number)
    one = event.division(player.division_id)
    round_ = one.rounds[round_number - 1]
    return TableInRound(one, round_, round_.table_of[player.id])


def save_all(file: TournamentFile, scores: Scores | None = None, name: str | None = None) -> None:
    one = division(file, name)
    for round_ in one.rounds:
        for table in round_.missing:
            save(file, TableInRound(one, round_, table), scores)


def play_round(file: TournamentFile, scores: Scores | None = None, name: str | None = None) -> None:
    rounds.seat(file, division(file, name).id)
    save_all(file, scores, name)


def play_out(file: TournamentFile, scores: Scores | None = None, name: str | None = None) -> Done:
    """Follow the next step up to the crowning. The lower number wins a spin-off."""
    while (next_ := format_of(one := division(file, name)).next_step()).action != "finish":
        if next_.action == "tie":
            tied = next_.cut.ties[0].entrants
            results.break_tie(file, entrants(file, *sorted(one.by_id[i].number for i in tied)))
        elif next_.action == "results":
            save_all(file, scores, name)
        else:
            rounds.seat(file, one.id)
    return finishing.finish(file, one.id)


def read_afresh(file: TournamentFile) -> Tournament | None:
    """The tournament, with nothing kept from an earlier reading."""
    connection = file.database.connection
    with file.reading():
        readers = EntrantReader(connection), RoundReader(connection)
        return load(connection, file.tournament_id, *readers)


def contents(path: Path) -> list[str]:
    """Everything in the file, as SQL."""
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


@contextmanager
def refused(file: TournamentFile, match: str) -> Iterator[pytest.ExceptionInfo[DreidelError]]:
    """The block is refused in those words, and changes nothing."""
    before = file.path.read_bytes()
    with pytest.raises(DreidelError, match=match) as refusal:
        yield refusal
    assert file.path.read_bytes() == before
