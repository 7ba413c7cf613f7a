import pytest

from tests.roster.helpers import names
from tournament.roster.reader import read_text

THREE = ["Tova Brill", "Gil Oren", "Lior Paz"]


@pytest.mark.parametrize("form", ["{}", "- {}", "{}\t3"])
@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("Hi Dina,\n\nHere they are for Sunday.", "Best,\nOrna Katz\nSent from my iPhone"),
        ("Hi Dina", "--\nOrna Katz"),
        ("Shalom Dina,", "Warmly\nOrna\nBeth Or Preschool"),
        ("הורים יקרים,", "בברכה,\nאורנה כץ"),
        ("Chers parents,", "Cordialement,\nOrna Katz\nEnvoyé de mon iPhone"),
        ("Buenas tardes", "Un saludo,\nOrna"),
        ("Добрый день!", "С уважением,\nОрна Кац"),
    ],
)
def test_a_greeting_and_a_signature_are_nobody(form, above, below):
    lines = "\n".join(map(form.format, THREE))
    assert names(f"{above}\n\n{lines}\n\n{below}") == THREE


def test_names_that_begin_like_a_greeting_are_players():
    listed = ["Shalom Katz", "Love Adler", "שלום כהן", "Gil Oren"]
    assert names("\n".join(listed)) == listed


def test_a_list_may_go_on_after_thanks():
    assert names("1. Tova Brill\n2. Gil Oren\nThanks!\n3. Lior Paz") == THREE
    assert names("Grade 3\nTova Brill\nGil Oren\nThanks!\nGrade 4\nLior Paz") == THREE


@pytest.mark.parametrize(
    "text", ["1. Tova Brill\n2. Gil Oren\nOrna", "Tova Brill\nGil Oren\n\nOrna"]
)
def test_what_may_be_a_signature_is_doubtful(text):
    assert [player.name for player in read_text(text).players if player.doubt] == ["Orna"]
