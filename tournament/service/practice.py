"""The practice event, and playing rounds by chance to give it a past."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tournament import hanukkah
from tournament.core.formats import format_of
from tournament.core.game.engine import Game
from tournament.core.game.faces import Face
from tournament.core.game.simulation import SECONDS_A_SPIN
from tournament.core.model import OPEN
from tournament.core.model.settings import Settings
from tournament.core.scoring import Result
from tournament.resources import read_toml
from tournament.service.people import champions, payments, players
from tournament.service.people.registration import Details, Newcomer, register
from tournament.service.play import clocks, finishing, last_standing, results, rounds
from tournament.service.setup import tournaments
from tournament.service.setup.kinds import USUAL_KIND, kinds
from tournament.service.setup.settings import change_settings
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done, UnitOfWork, use_case

_CLASSES = ("Alef", "Bet", "Gimel", "Dalet")


@contextmanager
def practice_file(kind: str = USUAL_KIND, language: str = Settings.language) -> Iterator[Path]:
    """A throwaway file holding the practice event."""
    with TemporaryDirectory(prefix="dreidel-practice-", ignore_cleanup_errors=True) as folder:
        file = TournamentFile(Path(folder) / "practice.db")
        try:
            fill(file, kind)
            if language != Settings.language:
                change_settings(file, {"language": language})
            with file.writing() as stored:
                stored.journal.end_undo()
        finally:
            file.close()
        yield file.path


@use_case
def fill(work: UnitOfWork, kind: str = USUAL_KIND) -> Done:
    if kind == USUAL_KIND:
        _party_with_a_past(work)
    else:
        _under_way(work, kind)
    return Done("Set up the practice event")


def _party_with_a_past(work: UnitOfWork) -> None:
    """A few past years, and this year's event with its first heat played."""
    script = read_toml("practice.toml")
    chance = Random(script["seed"])
    this_year = hanukkah.hebrew_year(hanukkah.default_date(work.now.astimezone().date()))
    champions.add(work, [(str(this_year - ago), name) for ago, name in script["on_paper"]])
    for ago in range(script["years_played"], -1, -1):
        day = hanukkah.first_candle(this_year - ago) + timedelta(days=2)
        tournaments.start(work, script["name"], day, {"random_seed": script["seed"], "minutes": 12})
        entries = [
            Newcomer(Details(name, family or None, str(grade - ago or "K")), work.event.general)
            for name, family, grade in script["children"]
            if grade >= ago
        ]
        register(work, entries, present=True)
        if ago:
            play_to_the_end(work, work.event.general.id, chance)
    unseeded = [entrant for entrant in work.event.entrants if not entrant.seed]
    players.set_present(work, unseeded[-2:], False)
    rounds.seat(work)
    play_tables(work, work.event.general.id, chance)


def _under_way(work: UnitOfWork, key: str) -> None:
    """An event of that kind, as far on as its scene says."""
    script, kind = read_toml("practice.toml"), kinds()[key]
    scene = script["usual_scene"] | script["scenes"].get(key, {})
    chance, today = Random(script["seed"]), work.now.astimezone().date()
    days = [today - timedelta(days=ago) for ago in scene["played_days_ago"]]
    children = script["children"][: scene["players"]]
    champions.add(work, [(str(hanukkah.hebrew_year(days[0]) - 1), children[0][0])])
    tournaments.start(work, kind.example, days[0], {**kind.chosen, "random_seed": script["seed"]})
    entries = [
        Newcomer(
            Details(name) if scene["adults"] else _pupil(name, family, grade), work.event.general
        )
        for name, family, grade in children
    ]
    register(work, entries, present=True)
    for day in days:
        rounds.seat(work)
        if format_of(work.event.general).keeps_stacks:
            _first_minutes(work, scene["gone_out"], chance)
        else:
            play_tables(work, work.event.general.id, chance, day)
    away = [entrant for entrant in work.event.entrants if not entrant.present]
    if returning := away[: scene["back_for_more"]]:
        players.set_present(work, returning, True)


def _first_minutes(work: UnitOfWork, gone_out: int, chance: Random) -> None:
    """Everyone has paid, the clock is running, and the first few are out."""
    for entrant in work.event.entrants:
        payments.pay(work, entrant, work.event.general.settings.entry_fee)
    clocks.start(work)
    for entrant in chance.sample(work.event.entrants, gone_out):
        last_standing.out(work, [entrant])


def _pupil(name: str, family: str, grade: int) -> Details:
    return Details(
        name, family or None, str(grade or "K"), _CLASSES[min(grade // 2, len(_CLASSES) - 1)]
    )


def play_to_the_end(work: UnitOfWork, division_id: int, chance: Random) -> None:
    while (
        step := format_of(division := work.event.division(division_id)).next_step()
    ).action != "finish":
        if step.action == "tie":
            tied = step.cut.ties[0].entrants
            results.break_tie(work, [division.by_id[i] for i in chance.sample(tied, len(tied))])
        elif step.action == "results":
            play_tables(work, division_id, chance)
        else:
            rounds.seat(work, division_id)
    finishing.finish(work, division_id)


def play_tables(
    work: UnitOfWork, division_id: int, chance: Random, day: date | None = None
) -> None:
    for round_ in work.event.division(division_id).rounds:
        for table in round_.missing:
            result = chance_result(round_.settings, len(table.seats), chance)
            results.record(work, table, result, day=day if round_.stage is OPEN else None)


def chance_result(settings: Settings, seats: int, chance: Random) -> Result:
    game = Game(settings, seats)
    while not game.over:
        if game.spins * SECONDS_A_SPIN >= settings.minutes * 60:
            game.ring_bell()
        game.spin(chance.choice(list(Face)))
    return Result(game.stacks, game.pot, game.out_on_spin)
