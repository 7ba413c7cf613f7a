import pytest

from tests.roster.helpers import details, families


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


def test_twins_under_different_parents_are_one_family():
    text = (
        "Name,Birth date,Parent email\nTova Brill,2017-03-02,a@example.org\n"
        "Gil Brill,2017-03-02,b@example.org\nLior Brill,2017-08-09,c@example.org"
    )
    assert families(text) == ["Brill", "Brill", "Brill (2)"]


def test_children_signed_up_by_each_parent_are_listed_once():
    rows = "".join(f"\n9:00,{parent}@example.org,Tova Brill,Gil Brill" for parent in "ab")
    assert families("Timestamp,Parent email,Child 1,Child 2" + rows) == ["Brill", "Brill"]
