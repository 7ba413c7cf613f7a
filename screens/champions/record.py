"""A person's titles, streak and years."""

from collections.abc import Sequence
from itertools import groupby

from textual.content import Content

from screens.text import lines, plain
from tournament.core.model.years import Appearance
from tournament.core.words import counted, ordinal


def record_of(years: Sequence[Appearance]) -> Content:
    titles = [year.edition.hebrew_year for year in years if year.place == 1 and year.for_title]
    # Years in a row keep the same distance from their position in the list.
    runs = groupby(enumerate(sorted(set(titles))), key=lambda found: found[1] - found[0])
    streak = max((len(list(run)) for _, run in runs), default=0)
    headline = counted(len(titles), "title") + (f", {streak} in a row" if streak > 1 else "")
    return lines(
        plain(headline if titles else "No title yet", "bold $accent"), "", *map(_line, years)
    )


def _line(year: Appearance) -> str:
    won = "champion" if year.for_title else "won"
    place = "registered" if year.place is None else won if year.place == 1 else ordinal(year.place)
    notes = filter(None, (year.division, None if year.for_title else "friendly"))
    return f"{year.edition.hebrew_year}  {', '.join((place, *notes))}"
