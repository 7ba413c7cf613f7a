import pytest

from tests.roster.helpers import details, names
from tournament.core.errors import DreidelError
from tournament.roster.reader import read_text


@pytest.mark.parametrize(
    "text",
    [
        "Tova Brill\n\nGil Oren\n",
        "Tova Brill, Gil Oren",
        "Spin Masters 2026\nTova Brill\nGil Oren",
        "Tova Brill,\nGil Oren,\n",
        "Brill, Tova\nOren, Gil",
        '"Brill, Tova"\n"Oren, Gil"',
        "Tova\tBrill\nGil\tOren",
        "1,Tova Brill,t@example.org\n2,Gil Oren,g@example.org",
        "Hanukkah party\nTova Brill\nGil Oren",
        "Players:\n- Tova Brill\n- Gil Oren",
        "• Tova Brill 🕎\n• *Gil Oren*\n• ~Lior Paz~",
        "Spin Night\nAdd your child, please!\n1.\u2060 Tova Brill\n2)Gil Oren\n3.\n4.\nThanks all",
        "1️⃣ Tova Brill (no nuts)\n2️⃣ Gil Oren - bringing jam, maybe\n3️⃣ Lior Paz (cancelled)",
        "1. Tova Brill +1\n2. Gil Oren\n\nVolunteers:\n1. Ann Fox",
        "[03/12/2025, 18:02] Orna: 1. Tova Brill\n"
        "[03/12/2025, 18:09] Dafna: 1. Tova Brill\n2. Gil Oren",
    ],
)
def test_a_list_without_a_header(text):
    assert names(text) == ["Tova Brill", "Gil Oren"]


@pytest.mark.parametrize(
    "name",
    ["Dov [jr] Paz", "Dov [/] Paz", "Dov (Bear) Paz", "Dov Paz, Jr.", "Julia Child", "Player 12"],
)
def test_an_unusual_name_is_kept_as_written(name):
    assert names(f"{name}\nGil Oren") == [name, "Gil Oren"]
    assert names(f'Name,Age\n"{name}",8') == [name]


@pytest.mark.parametrize(
    "text",
    [
        "Tova Brill\t3rd\nGil Oren\tK",
        "Tova Brill, grade 3\nGil Oren, K",
        "1. Tova Brill 3rd grade\n2. Gil Oren (kindergarten)",
        "1. Tova Brill - כיתה ג'\n2. Gil Oren - גן",
        "Grade 3\nTova Brill\nKindergarten\nGil Oren",
    ],
)
def test_grades_are_found_without_a_header(text):
    assert details(text, "name", "grade") == [("Tova Brill", "3"), ("Gil Oren", "K")]


def test_a_bare_number_beside_a_name_is_not_guessed_at():
    roster = read_text("Tova Brill (7)\nGil Oren (age 9)")
    assert [(player.grade, player.age) for player in roster.players] == [(None, None), (None, 9)]
    assert "row 1" in roster.warnings[0]


def test_a_line_of_names_is_not_a_family():
    assert details("Tova Brill,Gil Oren,Lior Paz", "family") == [(None,)] * 3


def test_a_first_line_that_stands_apart_is_pointed_out():
    assert "may be a title" in read_text("Beth Or\n\nTova Brill\nGil Oren").warnings[0]


def test_long_names_are_turned_round_with_the_rest():
    assert names("Brill, Tova\nBen Ami, Gil Zev") == ["Tova Brill", "Gil Zev Ben Ami"]


def test_guessed_columns_are_pointed_out():
    assert "column 2 as grade" in read_text("Tova Brill\t3\nGil Oren\t5").warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        "",
        " \n,,,\n",
        "12\n15\n",
        "Dear families,\nThe party is on Sunday, in the hall.\nPlease bring a menorah.\nAnn Fox",
        '{"players": ["Tova Brill"]}',
        "<!doctype html><p>Sign in to continue</p>",
        "a@example.org\nb@example.org",
    ],
)
def test_what_is_not_a_list_is_refused(text):
    with pytest.raises(DreidelError):
        read_text(text)


THANKS = "[12/20, 9:14 PM] Dina: thanks everyone!"


@pytest.mark.parametrize("opening", ["Name", "Kids:", "Who's coming? Add your child's name"])
def test_a_chat_list_under_a_heading_is_still_read_as_chat(opening):
    roster = read_text(f"{opening}\n1. Miriam Adler\n2. Eli Stern 👍\n3. Ari Gold\n{THANKS}")
    assert [player.name for player in roster.players] == ["Miriam Adler", "Eli Stern", "Ari Gold"]
    assert roster.skipped[-1].row == 5


def test_copied_messages_give_the_names_and_not_the_senders():
    roster = read_text(
        f"[12/20, 9:10 PM] Ruth: Eli Stern\n[12/20, 9:12 PM] Ben: Ari Gold\n{THANKS}"
    )
    assert [player.name for player in roster.players] == ["Eli Stern", "Ari Gold"]
