import pytest

from tests import evening
from tournament.printing.orders import Order
from tournament.service.play import finishing, last_standing, rounds


@pytest.fixture
def game(file):
    evening.begin(file, 4, format="last-standing", rebuys=1)
    rounds.seat(file)
    return file


def put_out(file, *numbers):
    for number in numbers:
        last_standing.out(file, [file.event().entrant(number)])


def test_the_pack_tells_of_one_long_game(game, pages):
    text = " ".join(pages(game.event(), Order("pack")))
    said = ["is kept all evening", "In the first 15 minutes", "Who went out", "share its"]
    assert [words for words in said if words not in text] == []
    untrue = ["heat", "knock", "final", "most tokens wins", "bell", "takes the pot and wins"]
    assert [words for words in untrue if words in text.lower()] == []


def test_with_a_time_limit_stacks_are_counted_and_no_sum_is_promised(file, pages):
    evening.begin(file, 4, format="last-standing", minutes=40)
    text = " ".join(pages(file.event(), Order("pack")))
    assert "still in after 40 minutes" in text
    assert "Write every stack" in text
    assert "should be" not in text
    assert "rebuy" not in text.lower()


def test_the_standings_say_who_is_still_in_and_invent_no_scores(game, pages):
    put_out(game, 2)
    [page] = pages(game.event(), Order("standings"))
    assert "3 of 4 still in" in page
    assert page.count("Adler still in") == 3
    assert "Total" not in page


def test_everyone_who_went_out_has_a_certificate(game, pages):
    put_out(game, 4, 3, 2)
    finishing.finish(game)
    champion, second, third, fourth = pages(game.event(), Order("certificates"))
    assert "first place" in champion
    assert "2nd place" in second
    assert "3rd place" in third
    assert "Participation" in fourth
