from datetime import date

import pytest

from tournament import DreidelError
from tournament.dates import name_moved_on, parse_date


@pytest.mark.parametrize(
    "typed",
    [
        *("2027-12-26", "20271226", "2027/12/26", "12/26/2027", "26/12/2027", " 26.12.27 "),
        *("26 Dec 2027", "26-dec-27", "December 26th, 2027", "26th of December 2027"),
    ],
)
def test_a_date_is_read_as_people_type_it(typed):
    assert parse_date(typed) == date(2027, 12, 26)


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        ("12/06/2026", date(2026, 12, 6)),
        ("06/12/2026", date(2026, 12, 6)),
        ("12/10/23", date(2023, 12, 10)),
        ("1/2/2025", date(2025, 1, 2)),  # the eighth day
        ("5/5/2027", date(2027, 5, 5)),
        ("2027-03-04", date(2027, 3, 4)),
        ("1 August 2027", date(2027, 8, 1)),
    ],
)
def test_hanukkah_settles_which_is_the_month(typed, day):
    assert parse_date(typed) == day


def test_a_date_still_in_doubt_is_refused_with_both_readings():
    with pytest.raises(DreidelError, match="12 January 2027 or 1 December 2027"):
        parse_date("1/12/2027")


@pytest.mark.parametrize(
    "typed", ["", "26 Dec", "13/13/2027", "2026-02-30", "0001-01-01", "9999-12-31", "1 Tevet 5787"]
)
def test_an_unusable_date_is_refused(typed):
    with pytest.raises(DreidelError, match="year-month-day"):
        parse_date(typed)


@pytest.mark.parametrize(
    ("name", "moved"),
    [
        ("Party 2026", "Party 2027"),
        ("Cup 5787 (2026)", "Cup 5788 (2027)"),
        ("Cup 2026-27", "Cup 2027-28"),
        ("Cup 2026/2027", "Cup 2027/2028"),
        ("חנוכה תשפ״ז", "חנוכה תשפ״ח"),
        ('חנוכה תשפ"ז', 'חנוכה תשפ"ח'),
        ("Troop 1954, room 20260", "Troop 1954, room 20260"),
    ],
)
def test_the_year_in_a_name_moves_on(name, moved):
    assert name_moved_on(name, 5787, 5788) == moved
    assert name_moved_on(name, 5787, 5787) == name
