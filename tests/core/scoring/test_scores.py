import pytest

from tournament.core.errors import DreidelError
from tournament.core.model.settings import Settings
from tournament.core.scoring import parse_pot, scoring_of

TOKENS, SECONDS = Settings(), Settings(scoring="seconds")


@pytest.mark.parametrize(
    ("typed", "score"), [("0", 0), (" 17 ", 17), ("A", None), ("absent", None)]
)
def test_a_count_is_a_whole_number_or_absent(typed, score):
    assert scoring_of(TOKENS).parse(typed) == score


@pytest.mark.parametrize(
    ("typed", "hundredths"),
    [("12.4", 1240), ("12,4", 1240), ("7", 700), (".5", 50), ("1.005", 101), ("a", None)],
)
def test_a_time_is_kept_to_a_hundredth(typed, hundredths):
    assert scoring_of(SECONDS).parse(typed) == hundredths


@pytest.mark.parametrize("settings", [TOKENS, SECONDS])
@pytest.mark.parametrize("typed", ["-3", "ten", "1e3", "nan", "1.2.3", "²", "9" * 5000])
def test_anything_else_is_refused_with_what_to_type(typed, settings):
    with pytest.raises(DreidelError, match="from 0"):
        scoring_of(settings).parse(typed)


def test_blank_is_not_zero():
    with pytest.raises(DreidelError, match="Blank is not zero"):
        scoring_of(TOKENS).parse(" ")
    with pytest.raises(DreidelError, match="Blank is not zero"):
        parse_pot("")


def test_a_table_is_given_a_purse_for_each_seat_that_played():
    assert scoring_of(TOKENS).given((0, None, 20)) == 20
    assert scoring_of(Settings(team_size=3)).given((0, 60)) == 60
