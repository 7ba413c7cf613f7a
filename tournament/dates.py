"""Dates as people type them, and the year in a tournament's name."""

import re
import time
from contextlib import suppress
from datetime import date

from tournament import hanukkah
from tournament.core.errors import DreidelError
from tournament.core.words import listed

_LAYOUTS = (
    "%Y %m %d",
    *(
        f"{day_and_month} {year}"
        for month in ("%m", "%b", "%B")
        for day_and_month in (f"%d {month}", f"{month} %d")
        for year in ("%Y", "%y")
    ),
)
_BETWEEN_PARTS = re.compile(r"(?:[\s,./-]|(?<=\d)(?:st|nd|rd|th)\b|\bof\b)+", re.IGNORECASE)
_YEAR_OR_SEASON = re.compile(r"(?<!\d)(\d{4})(?:([-–/])(\d\d))?(?!\d)")


def parse_date(typed: str) -> date:
    """Where day and month could change places, Hanukkah settles it or nothing does."""
    readings = sorted(day for day in _readings(typed) if day.year in hanukkah.CIVIL_YEARS)
    if not readings:
        raise DreidelError(
            f"“{typed[:30]}” is not a date we can use. "
            "Write it like 6 Dec 2026, or year-month-day like 2026-12-06.",
            field="date",
        )
    likely = [day for day in readings if hanukkah.includes(day)] or readings
    if len(likely) > 1:
        both = listed(map(hanukkah.civil_date, likely), joiner="or")
        raise DreidelError(
            f"“{typed.strip()[:30]}” could be {both}. Write it with the month's name.", field="date"
        )
    return likely[0]


def _readings(typed: str) -> set[date]:
    with suppress(ValueError):
        return {date.fromisoformat(typed.strip())}
    parts, found = _BETWEEN_PARTS.sub(" ", typed).strip(), set()
    for layout in _LAYOUTS:
        with suppress(ValueError):
            found.add(date(*time.strptime(parts, layout)[:3]))
    return found


def name_moved_on(name: str, old_year: int, new_year: int) -> str:
    """The name that one Hebrew year's tournament has in another. Other numbers in it stay."""
    civil, years = hanukkah.civil_year(old_year), new_year - old_year

    def moved(match: re.Match[str]) -> str:
        year, dash, end = int(match[1]), match[2], match[3]
        if year not in (old_year, civil, civil + 1):
            return match[0]
        if end and int(end) == (year + 1) % 100:  # a school year, such as 2026-27
            return f"{year + years}{dash}{(year + years + 1) % 100:02}"
        return f"{year + years}{match[0][4:]}"

    old, new = hanukkah.year_in_letters(old_year), hanukkah.year_in_letters(new_year)
    for mark in ("״", '"'):  # Keyboards offer the second for the first.
        name = name.replace(old.replace("״", mark), new.replace("״", mark))
    return _YEAR_OR_SEASON.sub(moved, name)
