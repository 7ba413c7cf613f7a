"""Lists in which names, notes and headings are mixed."""

import pytest

from tests.roster.helpers import details, families, names
from tournament.roster.reader import read_text

BOTH = ["Tova Brill", "Gil Oren"]


@pytest.mark.parametrize(
    "text",
    [
        "Tova Brill 555-010-2030\nGil Oren <oren@example.org>",
        "Name\nTova Brill (555) 010-2030\nGil Oren 01/02/2017",
        "1. Tova Brill ✅\n2. Gil Oren!\n3. Avi Lerner ❌",
        "Name\nTova Brill*\n**Gil Oren**\nplease bring your own dreidel",
        'Name\n"Tova Brill, peanut allergy"\nGil Oren - asthma',
        "Name,Notes\nTova Brill,\nAvi Lerner,cancelled\nGil Oren,parent",
        "Name,RSVP status\nTova Brill,Yes\nAvi Lerner,No\nGil Oren,No response",
        "Name,Role\nTova Brill,Staff child\nAvi Lerner,Student teacher\nGil Oren,Student",
        "Name\nTova Brill\nGil Oren\nLerner_PreviewUser Preview User\nPage 2",
        "Name,Grade\nTova Brill,3\nGil Oren,4\n\nVolunteers,Shift\nAvi Lerner,early",
        "Parent name,Last,Child name,Last\nDina,Katz,Tova,Brill\nRuth,Stein,Gil,Oren",
        "Name,Other players\nTova Brill,Gil Oren",
    ],
)
def test_only_the_players_names_are_taken(text):
    assert names(text) == BOTH


@pytest.mark.parametrize(
    "text",
    [
        "Grade 3\tGrade 4\nTova Brill\tGil Oren",
        "Grade 3: Tova Brill\nGrade 4: Gil Oren",
        "Grade 3 - Mrs. Fox\nTova Brill\nGrade 4 - Mr. Levy\nGil Oren",
        "Name,Grade\nTova Brill,3rd - Mrs. Fox\nGil Oren,Dalet (grade 4)",
        "Name,Year group\nTova Brill,Y3\nGil Oren,Y4",
        "Name,Age/Grade\nTova Brill,8/3rd\nGil Oren,4th grade",
        'Children\n"First Name: Tova, Last Name: Brill, Grade: 3\n'
        'First Name: Gil, Last Name: Oren, Grade: 4"',
    ],
)
def test_a_grade_is_found_wherever_it_is_written(text):
    assert details(text, "name", "grade") == [("Tova Brill", "3"), ("Gil Oren", "4")]


def test_a_phone_number_in_the_grade_column_is_not_kept():
    text = "Name,Grade\nTova Brill,3\nGil Oren,555-010-2030\nAvi Lerner,4\nDov Katz,4"
    assert details(text, "grade") == [("3",), (None,), ("4",), ("4",)]


def test_whoever_was_signed_in_to_a_form_is_not_the_player():
    text = (
        "ID,Start time,Completion time,Email,Name,Full name\n"
        "1,9:00,9:01,dina@example.org,Dina Katz,Tova Brill"
    )
    assert names(text) == ["Tova Brill"]


def test_a_hebrew_name_that_begins_with_vav_is_not_split():
    assert names("ילדים,שם משפחה\nטובה וגיל,אורן\nשרה ורד,כץ") == [
        "טובה אורן",
        "גיל אורן",
        "שרה ורד כץ",
    ]


def test_children_joined_by_a_word_share_the_family_name():
    assert names("Children,Family name\nTova and Gil,Oren") == ["Tova Oren", "Gil Oren"]


def test_team_mates_are_not_taken_for_a_family():
    assert families("Team,Players\nLatkes,Tova Brill & Gil Oren") == [None, None]


def test_two_tickets_in_one_name_are_pointed_out():
    roster = read_text("Order #,Attendee ID,Attendee name\n7,71,Tova Brill\n7,72,Tova Brill")
    assert (len(roster.players), "comes twice" in roster.warnings[0]) == (2, True)
