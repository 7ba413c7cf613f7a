import pytest

from tests.roster.helpers import details, names
from tournament.roster.reader import read_text


def test_a_form_sent_again_corrects_the_first_answer():
    text = (
        "ID,Start time,Email,Child,Grade\n1,9:00,a@example.org,Tova Brill,2\n"
        "2,9:05,b@example.org,Tova Brill,6\n3,9:10,A@example.org,tova brill,3"
    )
    assert details(text, "grade", "family") == [("3", "Brill"), ("6", "Brill (2)")]
    assert "row 2" in read_text(text).skipped[0].reason


def test_a_later_answer_can_cancel_an_earlier_one():
    text = "Timestamp,Name,Attending?\n1,Tova Brill,Yes\n2,Gil Oren,Yes\n3,Tova Brill,No"
    assert names(text) == ["Gil Oren"]


@pytest.mark.parametrize(
    ("header", "first", "second", "count"),
    [
        ("Student ID,Contact name", "5,Orna Brill", "5,Avi Brill", 1),
        ("Grade,Parent,Relationship", "4,Orna Brill,Mother", "4,Avi Brill,Father", 1),
        ("Student ID,Class", "5,4A", "6,4A", 2),
        ("Birth date", "2016-01-05", "2016-07-09", 2),
        ("Class", "4A", "4B", 2),
        ("Class", "4A", "4A", 2),
    ],
)
def test_a_repeated_pupil_is_told_from_a_namesake(header, first, second, count):
    assert len(names(f"Name,{header}\nTova Brill,{first}\nTova Brill,{second}")) == count


def test_namesakes_whom_nothing_tells_apart_are_pointed_out():
    (warning,) = read_text("Tova Brill\nTova Brill").warnings
    assert "two players" in warning
