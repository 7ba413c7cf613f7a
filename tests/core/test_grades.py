import pytest

from tournament.core.errors import DreidelError
from tournament.core.grades import grades_in, usual_age


@pytest.mark.parametrize(
    ("span", "grades"),
    [
        ("K-2", ("K", "1", "2")),
        ("pre-k to k", ("PK", "K")),
        ("9 – 11", ("9", "10", "11")),
        ("5, PK", ("PK", "5")),
        (None, ()),
    ],
)
def test_a_range_of_grades_is_read_as_written(span, grades):
    assert grades_in(span) == grades


@pytest.mark.parametrize("span", ["5-3", "K-", "1-2-3", "14", "-1", "seniors", ","])
def test_a_bad_range_is_refused_with_an_example(span):
    with pytest.raises(DreidelError, match="like K-2"):
        grades_in(span)


def test_a_grade_stands_for_the_grade_plus_five():
    assert [usual_age(grade) for grade in ("PK", "K", "3", "Alef", None)] == [4, 5, 8, None, None]
