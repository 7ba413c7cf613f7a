"""A community's file with ten years in it, for the benchmarks."""

from datetime import date, timedelta
from itertools import cycle, islice, product
from pathlib import Path
from random import Random

from tests.evening import entrants
from tournament.core.formats.answers import Draw
from tournament.core.formats.rounds.steps import next_step
from tournament.core.model import HEAT, OPEN
from tournament.service import practice
from tournament.service.people import players
from tournament.service.people.registration import Details, Newcomer, register
from tournament.service.play import rounds
from tournament.service.setup import tournaments
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done, UnitOfWork, use_case

_GIVEN = """Miriam Noam Talia Ari Eli Shoshana Yosef Devorah Maya Lev Hannah Jonah Avital
Benjamin Ruth Oren Leah Gabriel Dalia Micah Yael Asher Naomi Ezra Tamar Reuben Shira
Daniel Rivka Caleb"""
_STEMS = """Gold Silver Rosen Green Wein Fein Stern Blum Kauf Lieber Mandel Apfel
Birn Eisen Hirsch Korn Lich Perl Schwarz Zucker"""
_ENDINGS = "berg stein man baum feld thal blatt sky witz berger bach heim garten zweig"
YEARS, EACH_YEAR, NEW_EACH_YEAR = 10, 400, 70


def names(count: int, start: int = 0) -> list[str]:
    parts = product(_GIVEN.split(), _STEMS.split(), _ENDINGS.split())
    everyone = [f"{given} {stem}{ending}" for given, stem, ending in parts]
    Random(1).shuffle(everyone)
    return everyone[start : start + count]


def school(field: int) -> list[Details]:
    """Any number of pupils, in classes of 25. Each has a brother or sister in another class."""
    given, families = cycle(_GIVEN.split()), field // 2
    surnames = [f"{a}{b}-{c}{d}" for a, b, c, d in product(*[_STEMS.split(), _ENDINGS.split()] * 2)]
    return [
        Details(f"{next(given)} {family}", family, str(n // 25 % 8 + 1), f"Room {n // 25 + 1}")
        for n, family in enumerate(islice(cycle(surnames[:families]), field))
    ]


def this_years_names(field: int) -> list[str]:
    return names(field, YEARS * NEW_EACH_YEAR)


def past_years(path: Path) -> None:
    """Ten finished years of 400, and this year's tournament with nobody in it."""
    file = TournamentFile(path)
    for year in range(YEARS):
        _past_year(file, year)
    tournaments.start(file, "School Dreidel Day", date(2026, 12, 6), {"heats": 3, "qualifiers": 36})
    file.close()


def mid_evening(path: Path, field: int) -> None:
    """Register the field with fifty still to arrive, play heat 1 and seat heat 2."""
    file = TournamentFile(path)
    _register(file, this_years_names(field))
    players.set_present(file, entrants(file, *range(field - 49, field + 1)), False)
    play_heat(file)
    rounds.seat(file)
    file.close()


def booth(path: Path, field: int, games: int = 1000) -> None:
    """That many games of six in eight days, each seated by itself. Everyone has left."""
    file = TournamentFile(path)
    chosen = {"format": "open", "after_game": "leave", "rank_by": "best"}
    tournaments.start(file, "Fair", date(2026, 12, 4), chosen)
    _register(file, names(field))
    _play_games(file, games)
    players.set_all_present(file, False)
    file.close()


@use_case
def _play_games(work: UnitOfWork, games: int) -> Done:
    division, chance = work.event.general, Random(3)
    visitors = cycle(division.by_id)
    for number in range(1, games + 1):
        work.rounds.add(division, Draw(number, OPEN, {}), redraws=0)
    for round_ in work.event.general.rounds:
        work.tables.add(round_, None, [round_.number % 4 + 1], (tuple(islice(visitors, 6)),))
    event = work.event
    for _, round_, table in event.tables():
        result = practice.chance_result(round_.settings, len(table.seats), chance)
        work.tables.save_result(table, result, has_pot=True)
        work.tables.set_day(table, event.date + timedelta(8 * (round_.number - 1) // games))
    return Done("Play the games")


@use_case
def _past_year(work: UnitOfWork, year: int) -> Done:
    tournaments.start(work, "School Dreidel Day", date(2016 + year, 12, 20), {"random_seed": year})
    _register(work, names(EACH_YEAR, year * NEW_EACH_YEAR))
    while next_step(work.event.general).stage is HEAT:
        play_heat(work)
    practice.play_to_the_end(work, work.event.general.id, Random(year))
    return Done("A past year")


@use_case
def _register(work: UnitOfWork, field: list[str]) -> Done:
    details = (
        Details(name, name.split()[1], str(n % 8 + 1), f"{n % 8 + 1}{'ABC'[n % 3]}")
        for n, name in enumerate(field)
    )
    register(work, [Newcomer(one, work.event.general) for one in details], present=True)
    return Done("Register")


@use_case
def play_heat(work: UnitOfWork) -> Done:
    """Written straight to the rows: saving thousands of tables one by one would take minutes."""
    rounds.seat(work)
    heat, chance = work.event.general.latest, Random(2)
    for table in heat.tables:
        result = practice.chance_result(heat.settings, len(table.seats), chance)
        work.tables.save_result(table, result, has_pot=True)
    return Done("Play a heat")
