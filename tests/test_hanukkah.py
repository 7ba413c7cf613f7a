from datetime import date

import pytest

from tournament import hanukkah
from tournament.core.errors import DreidelError


@pytest.mark.parametrize(
    ("year", "evening"),
    [(5774, date(2013, 11, 27)), (5785, date(2024, 12, 25)), (5787, date(2026, 12, 4))],
)
def test_the_first_candle_is_the_evening_before_25_kislev(year, evening):
    assert hanukkah.first_candle(year) == evening


@pytest.mark.parametrize(
    ("day", "occasion"),
    [
        (date(2024, 12, 24), "5785"),
        (date(2024, 12, 25), "1st night, 5785"),
        (date(2025, 1, 1), "8th night, 5785"),
        (date(2025, 1, 2), "8th day, 5785"),
        (date(2025, 1, 3), "5785"),
    ],
)
def test_a_hanukkah_that_runs_into_january_keeps_its_year(day, occasion):
    assert hanukkah.occasion(day) == occasion


@pytest.mark.parametrize(
    ("today", "default"),
    [
        (date(2026, 7, 1), date(2026, 12, 4)),
        (date(2026, 12, 3), date(2026, 12, 4)),
        (date(2026, 12, 6), date(2026, 12, 6)),
        (date(2027, 1, 11), date(2027, 1, 11)),
        (date(2027, 1, 12), date(2027, 12, 24)),
    ],
)
def test_the_default_date_is_today_in_season_and_else_the_next_first_candle(today, default):
    assert hanukkah.default_date(today) == default


def test_a_year_is_hebrew_or_the_civil_one_in_which_hanukkah_began():
    assert hanukkah.parse_year("2024") == hanukkah.parse_year("5785") == 5785


@pytest.mark.parametrize("typed", ["", "24", "0000", "4000", "9999", "-202", "last"])
def test_other_years_are_refused(typed):
    with pytest.raises(DreidelError, match="like 2024"):
        hanukkah.parse_year(typed)


def test_dates_are_written_out_in_both_calendars():
    assert hanukkah.civil_date(date(2026, 12, 6)) == "6 December 2026"
    assert hanukkah.hebrew_date(date(2026, 12, 6)) == "26 Kislev 5787"
    assert hanukkah.hebrew_date(date(2025, 1, 1)) == "1 Tevet 5785"
