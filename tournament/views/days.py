"""Open play day by day: everyone's games of that day, and who won it."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from tournament import hanukkah
from tournament.core.formats import format_of, ranking
from tournament.core.formats.ranking import Group, Tally
from tournament.core.model import Division, Table, Tournament
from tournament.wording.nights import day_heading


class Day(NamedTuple):
    date: date
    name: str
    """No two of a division's days share one."""
    tallies: Mapping[int, Tally]
    winners: Group
    """Ranked as the title is, over that day's games. Those who are level share it."""


def days_played(division: Division) -> tuple[Day, ...]:
    """Oldest first. A format whose rounds everyone plays has none."""
    format_ = format_of(division)
    games: dict[date, list[Table]] = {}
    for round_ in format_.tallied_rounds if format_.open_ended else ():
        for table in round_.tables:
            if table.recorded and table.day:
                games.setdefault(table.day, []).append(table)
    alike = len(set(map(day_heading, games))) < len(games)
    days = []
    for day in sorted(games):
        tallies = ranking.table_tallies(division, games[day])
        winners = next(iter(format_.ranked(tallies)), ())
        days.append(Day(day, day_heading(day, year=alike), tallies, winners))
    return tuple(days)


def spans_days(event: Tournament) -> bool:
    return any(format_of(division).open_ended for division in event.divisions)


def day_on_show(event: Tournament, today: date) -> date:
    """The event's date or, while open play goes on through its Hanukkah, today."""
    that_hanukkah = hanukkah.night(today) and hanukkah.hebrew_year(today) == event.hebrew_year
    return today if that_hanukkah and spans_days(event) else event.date
