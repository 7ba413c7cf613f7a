from datetime import date

import pytest

from tests import evening
from tests.open_play import game, night, seat, three_nights
from tournament.views.days import day_on_show
from tournament.views.standings import standings_view
from tournament.wording.nights import days_won_text


def figures(file):
    view = standings_view(file.event().general)
    return {r.entrant.number: [view.figure(r, c).starred for c in view.columns] for r in view.rows}


@pytest.mark.parametrize(
    ("rank_by", "first", "second"),
    [
        ("total", ["★35", "★10", "", "45", "2"], ["15", "", "★21", "36", "2"]),
        ("best", ["★25", "★10", "", "25", "45", "2"], ["12", "", "★21", "21", "36", "2"]),
        ("wins", ["★1", "★1", "", "2", "45"], ["1", "", "★1", "2", "36"]),
    ],
)
def test_each_night_has_a_column_and_a_winner_by_the_figure_ranked_by(file, rank_by, first, second):
    evening.begin(file, 4, format="open", rank_by=rank_by)
    three_nights(file)
    seat(file, 3, 4)
    assert (figures(file)[1], figures(file)[2]) == (first, second)
    assert figures(file)[3][1] == first[1]


@pytest.mark.parametrize(
    ("days", "names"),
    [
        ([night(8), night(9)], ["Night 8", "12 Dec"]),
        ([date(2025, 12, 14), night(1)], ["14 Dec 2025", "4 Dec 2026"]),
    ],
)
def test_a_day_is_named_by_its_night_or_else_its_date(file, now, days, names):
    now.advance(days=30)
    evening.begin(file, 2, format="open")
    for day in days:
        game(file, {1: 15, 2: 5}, day)
    assert [day.name for day in standings_view(file.event().general).days] == names


def test_only_open_play_follows_the_nights(file):
    evening.begin(file, 2)
    assert day_on_show(file.event(), night(7)) == file.event().date
    evening.begin(file, 2, format="open")
    assert day_on_show(file.event(), night(7)) == night(7)
    assert day_on_show(file.event(), night(40)) == file.event().date


def test_days_won_are_put_in_words():
    assert days_won_text([night(2)]) == "Winner of the 2nd night"
    assert days_won_text([night(1), night(8)]) == "Winner of the 1st and 8th nights"
    assert days_won_text([night(8), night(9)]) == "Winner on 11 December and 12 December"
