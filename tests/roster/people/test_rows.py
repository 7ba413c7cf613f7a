import pytest

from tests.roster.helpers import details, names
from tournament.roster.reader import read_text


@pytest.mark.parametrize(
    ("header", "kept", "dropped", "reason"),
    [
        ("Role", "student", "Teacher", "staff"),
        ("Ticket type", "Staff child", "Volunteer", "staff"),
        ("Grade", "4", "Staff", "staff"),
        ("Relationship", "Child", "Mother", "guardian"),
        ("תפקיד", "תלמידה", "מורה", "staff"),
        ("Order status", "Completed", "Refunded", "cancelled"),
        ("Statut", "Confirmé", "Annulée", "cancelled"),
        ("Will your child be attending?", "Yes, with her father", "No - sorry", "not coming"),
        ("status", "active", "tobedeleted", "no longer active"),
        ("enabledUser", "TRUE", "FALSE", "no longer active"),
        ("Enroll_Status", "0", "2", "no longer active"),
        ("Статус", "учится", "выбыл", "no longer active"),
        ("Deceased", "N", "Y", "deceased"),
        ("Date of death", "", "2019-03-02", "deceased"),
    ],
)
def test_someone_who_is_not_playing_is_skipped_with_the_reason(header, kept, dropped, reason):
    roster = read_text(f"Name\t{header}\nTova Brill\t{kept}\nAnn Fox\t{dropped}")
    assert [player.name for player in roster.players] == ["Tova Brill"]
    (skipped,) = roster.skipped
    assert skipped.row == 3
    assert skipped.reason.startswith("Ann Fox")
    assert reason in skipped.reason


@pytest.mark.parametrize(
    ("header", "value"),
    [("Checked in", "No"), ("Lunch status", "Inactive"), ("Parent status", "Deceased")],
)
def test_a_status_of_something_else_skips_nobody(header, value):
    assert names(f"Name,{header}\nTova Brill,{value}") == ["Tova Brill"]


def test_a_waiting_list_is_included_with_a_warning():
    roster = read_text("Name,Status\nTova Brill,Waitlisted")
    assert len(roster.players) == 1
    assert "waiting list" in roster.warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        "Student,ID,Section,Essay (41),Current Grade\n    Points Possible,,,10,(read only)\n"
        '"Brill, Tova",7,Art,9,A\n"Student, Test",8,Art,,',
        "Last Name,First Name,Email Address,Essay\nDate,,,3 Nov\nPoints,,,10\nBrill,Tova,t@x.org,9",
    ],
)
def test_a_gradebooks_extra_rows_are_skipped(text):
    assert details(text, "name", "grade") == [("Tova Brill", None)]
    assert len(read_text(text).skipped) == 2


def test_an_overlong_name_is_skipped_and_other_cells_are_cut():
    roster = read_text(f"Name,Class\n{'x' * 101},4A\nTova Brill,{'y' * 150}")
    assert "100 characters" in roster.skipped[0].reason
    assert roster.players[0].class_name == "y" * 100


def test_a_stray_quote_does_not_swallow_later_rows():
    text = 'Name,Notes\nTova Brill,"tall\nGil Oren,\nLior Paz,"a, b"\nNoga Zur,'
    assert names(text) == ["Tova Brill", "Gil Oren", "Lior Paz", "Noga Zur"]


def test_a_printed_list_takes_classes_from_its_headings():
    text = "Class 3A\nName,Age\nTova Brill,8\n\nClass 4B\nName,Age\nGil Oren,9\nPage 1 of 1"
    assert details(text, "name", "class_name", "age", "row") == [
        ("Tova Brill", "3A", 8, 3),
        ("Gil Oren", "4B", 9, 7),
    ]


@pytest.mark.parametrize("job", ["Librarian", "Teacher's helper", "עוזרת מורה", "Помощник учителя"])
def test_a_pupil_may_have_a_job_that_sounds_like_staff(job):
    text = f"Name,Grade,Role\nTova Brill,3,{job}\nAnn Fox,3,Teacher\nDina Katz,,{job}"
    (player,) = read_text(text).players
    assert (player.name, "may be staff" in player.doubt) == ("Tova Brill", True)
    assert names(f"{text}\nGil Oren,3,Student") == ["Gil Oren"]


def test_someone_with_no_grade_among_pupils_is_doubtful():
    players = read_text("Name,Grade,Age\nTova Brill,3,\nGil Oren,,4\nAnn Fox,,").players
    assert [player.name for player in players if player.doubt] == ["Ann Fox"]
