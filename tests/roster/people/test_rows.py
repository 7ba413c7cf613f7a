import pytest

from tests.roster.helpers import details, families, names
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


@pytest.mark.parametrize(
    "text",
    [
        "Child 1,Grade 1,Child 2,Grade 2,Child 3,Grade 3\nTova Brill,2,Gil Brill,5,n/a,",
        "Child 1 name,Child 2 name,Child 1 grade,Child 2 grade\nTova Brill,Gil Brill,2,5",
        "Child's name,Grade,Child's name,Grade\nTova Brill,2,Gil Brill,5",
        "First child's name,Grade,Second child's name (if any),Grade\nTova Brill,2,Gil Brill,5",
        "Last name,Child 1 first name,Grade,Child 2 first name,Grade\nBrill,Tova,2,Gil,5",
        "Child 1 first,Child 1 last,Child 1 grade,Child 2 first,Child 2 last,Child 2 grade\n"
        "Tova,Brill,2,Gil,Brill,5",
        "שם ילד 1,כיתה,שם ילד 2,כיתה\nTova Brill,ב,Gil Brill,ה",
        'Family,Children,Grades\nBrill,"Tova, Gil",2 & 5',
        'Parent,Children,Grades\nOrna Paz,Tova and Gil Brill,"2, 5"',
        'Parent,Names and grades of children\nOrna Paz,"Tova Brill (2)\nGil Brill - 5th"',
        'Parent,Child(ren)\'s name(s)\nOrna Paz,"Tova Brill (2nd), Gil Brill (grade 5)"',
    ],
)
def test_the_children_of_one_row_are_a_family(text):
    assert details(text, "name", "grade", "family") == [
        ("Tova Brill", "2", "Brill"),
        ("Gil Brill", "5", "Brill"),
    ]


@pytest.mark.parametrize(
    ("header", "one", "other"),
    [
        ("Household ID", "71", "72"),
        ("Family", "F0071", "F0072"),
        ("Account name", "Orna and Avi Brill", "Dafna Brill"),
        ("Order #", "9001", "9002"),
        ("Parent email", "a@example.org", "b@example.org"),
        ("Guardian", "Orna Brill", "Dafna Brill"),
        ("Family,Account ID", "Brill,71", "Brill,72"),
    ],
)
def test_households_of_one_surname_are_kept_apart(header, one, other):
    text = f"Name,{header}\nTova Brill,{one}\nLior Brill,{other}\nGil Brill,{one}"
    assert families(text) == ["Brill", "Brill (2)", "Brill"]


def test_a_shared_surname_or_teacher_makes_no_family():
    text = "First,Last,Teacher email\nTova,Brill,t@example.org\nGil,Brill,t@example.org"
    assert families(text) == [None, None]


def test_a_neighbour_listed_as_a_contact_makes_no_family():
    text = (
        "Name,Contact name,Relationship\nTova Brill,Orna Brill,Mother\nGil Oren,Orna Brill,Friend"
    )
    assert families(text) == ["Brill", None]


@pytest.mark.parametrize(
    ("name", "label"),
    [("AMAR Chloé", "AMAR"), ("Рубин Лев Ильич", "Рубин"), ("Tova", "Tova’s family")],
)
def test_a_family_is_labelled_by_the_surname_wherever_it_stands(name, label):
    assert families(f"Name,Household ID\n{name},7") == [label]


def test_a_teacher_who_signs_up_a_class_makes_no_family():
    rows = "".join(f"\nPupil {letter}x,t@example.org" for letter in "ABCDEFGHIJKLMN")
    assert set(families("Name,Contact email" + rows)) == {None}


def test_a_cancellation_leaves_the_other_labels_as_they_were():
    text = "Name,Order ID,Status\nTova Brill,1,Cancelled\nLior Brill,2,Paid"
    assert families(text) == ["Brill (2)"]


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
