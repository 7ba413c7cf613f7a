"""What Home says of open play, where games are counted by the day and not listed."""

from screens.shell.base_app import BaseApp
from tournament import hanukkah
from tournament.core.formats import format_of
from tournament.core.model import Division
from tournament.core.model.timers import table_timers
from tournament.core.words import counted, listed
from tournament.views.days import days_played


def queue_text(division: Division) -> str:
    queue = format_of(division).queue()
    names = listed((entrant.label for entrant in queue), most=7)
    return f"Waiting: {names}." if queue else "Nobody is waiting."


def tables_named(numbers: list[int | None]) -> str:
    return f"{'tables' if numbers[1:] else 'table'} {listed(numbers, most=4)}"


def games_in_play(division: Division) -> str:
    return f"{counted(len(table_timers(division)), 'table')} in play"


def last_night_is_played(app: BaseApp, division: Division) -> bool:
    """Whether Hanukkah's games are done: the eighth night has had one, or has gone by."""
    last_game = division.last_scored
    days = [table.day for table in last_game.tables if table.day] if last_game else []
    if not days or table_timers(division):
        return False
    first, eighth = hanukkah.first_candle(year := app.event.hebrew_year), hanukkah.last_candle(year)
    over = max(days) >= eighth or first <= max(days) <= eighth < app.today()
    return over and days_played(division)[0].date <= eighth  # One begun later has its own end.
