"""Hebrew years and the nights of Hanukkah."""

from datetime import date, timedelta

from pyluach.dates import HebrewDate

from tournament.core.errors import DreidelError
from tournament.core.phrases import Phrase, Speaker, phrase, phrase_as, translatable
from tournament.core.words import ordinal

_KISLEV = 9
_YEAR_OFFSET = 3761
CIVIL_YEARS = range(1800, 2240)
_SATURDAY = 5
_COUNT_IN_LETTERS = ("he", "yi")
"""The languages that write a Hebrew year or date in Hebrew letters."""
_MONTHS = {
    # Translators: Each month stands in a date, after the day's number: "26 Kislev 5787".
    "Tishrei": phrase_as("Hebrew month", "Tishrei"),
    "Cheshvan": phrase_as("Hebrew month", "Cheshvan"),
    "Kislev": phrase_as("Hebrew month", "Kislev"),
    "Teves": phrase_as("Hebrew month", "Tevet"),
    "Shevat": phrase_as("Hebrew month", "Shevat"),
    "Adar": phrase_as("Hebrew month", "Adar"),
    "Adar 1": phrase_as("Hebrew month", "Adar 1"),
    "Adar 2": phrase_as("Hebrew month", "Adar 2"),
    "Nissan": phrase_as("Hebrew month", "Nissan"),
    "Iyar": phrase_as("Hebrew month", "Iyar"),
    "Sivan": phrase_as("Hebrew month", "Sivan"),
    "Tammuz": phrase_as("Hebrew month", "Tammuz"),
    "Av": phrase_as("Hebrew month", "Av"),
    "Elul": phrase_as("Hebrew month", "Elul"),
}
"""By pyluach's spelling."""


def hebrew_year(day: date) -> int:
    return int(HebrewDate.from_pydate(day).year)


def civil_year(year: int) -> int:
    """The civil year in which that Hebrew year's Hanukkah began."""
    return year - _YEAR_OFFSET


def first_candle(year: int) -> date:
    """The evening before 25 Kislev."""
    first_day: date = HebrewDate(year, _KISLEV, 25).to_pydate()
    return first_day - timedelta(days=1)


def last_candle(year: int) -> date:
    return first_candle(year) + timedelta(days=7)


def night(day: date) -> int | None:
    """Which candle is lit on the evening of this day, if any."""
    number = (day - first_candle(hebrew_year(day))).days + 1
    return number if 1 <= number <= 8 else None


def includes(day: date) -> bool:
    """From the first candle to the eighth day."""
    return bool(night(day) or night(day - timedelta(days=1)))


def year_in_letters(year: int) -> str:
    return str(HebrewDate(year, _KISLEV, 1).hebrew_year())


def year_name(year: int) -> Phrase:
    """A Hebrew year as it is shown: "5787", or in Hebrew its letters."""
    letters = year_in_letters(year)
    return translatable(str(year), lambda speaker: letters if _in_letters(speaker) else str(year))


def occasion(day: date) -> Phrase:
    """As in "3rd night, 5787"; outside Hanukkah, the year alone."""
    year = year_name(hebrew_year(day))
    if number := night(day):
        # Translators: Of Hanukkah. {nth} is a bare figure, 1 to 8, and {year} the Hebrew year.
        return phrase("{nth} night, {year}", nth=ordinal(number), year=year)
    return phrase("8th day, {year}", year=year) if night(day - timedelta(days=1)) == 8 else year


def day_celebrated(day: date) -> date:
    """The day whose Hebrew date an event bears. Once a candle is lit, the next one has begun."""
    return day + timedelta(days=1) if night(day) else day


def hebrew_date(day: date, *, in_hebrew: bool = False) -> str:
    """As in "26 Kislev 5787". It is in letters for a reader of Hebrew, or `in_hebrew` for all."""
    hebrew = HebrewDate.from_pydate(day)
    letters = str(hebrew.hebrew_date_string())
    if in_hebrew:
        return letters
    month = _MONTHS[hebrew.month_name()]
    figures = phrase_as(
        "Hebrew date", "{day} {month} {year}", day=hebrew.day, month=month, year=hebrew.year
    )
    return translatable(
        figures, lambda speaker: letters if _in_letters(speaker) else figures.said_by(speaker)
    )


def civil_date(day: date) -> Phrase:
    return translatable(f"{day.day} {day:%B %Y}", lambda speaker: speaker.long_date(day))


def _in_letters(speaker: Speaker) -> bool:
    return speaker.code.partition("_")[0] in _COUNT_IN_LETTERS


def default_date(today: date) -> date:
    """Today during Hanukkah and the month after it; otherwise the next first candle."""
    year = hebrew_year(today)
    candle = first_candle(year)
    if today < candle:
        return candle
    return today if today <= candle + timedelta(days=8 + 30) else first_candle(year + 1)


def touches_shabbat(day: date) -> bool:
    """Friday evening or Saturday."""
    return day.weekday() in (_SATURDAY - 1, _SATURDAY)


def parse_year(typed: str) -> int:
    """A Hebrew year, from itself or from the civil year in which its Hanukkah began."""
    number = int(typed) if len(typed) == 4 and typed.isdecimal() else 0
    if number in CIVIL_YEARS:
        return number + _YEAR_OFFSET
    if civil_year(number) in CIVIL_YEARS:
        return number
    raise DreidelError(
        f"“{typed[:30]}” is not a year. Write it like 2024, or in the Hebrew count like 5785.",
        field="year",
    )
