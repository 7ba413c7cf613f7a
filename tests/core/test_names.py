import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.division_support import player
from tournament.core.errors import DreidelError
from tournament.core.model.labels import told_apart
from tournament.core.names import name_key, required_text, tidy


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Miriam \t Adler\n", "Miriam Adler"),
        ("\u202eNoam\u200b\x1b\udcff", "Noam"),
        ("Sam [/] Levi", "Sam [/] Levi"),
        ("Zoe\u0308", "Zoë"),
        ("علی\u200cرضا", "علی\u200cرضا"),
    ],
)
def test_a_name_is_one_line_without_harmful_characters(typed, kept):
    assert required_text(typed) == kept


@given(st.text())
def test_tidying_twice_is_tidying_once(text):
    assert tidy(tidy(text)) == tidy(text)


@pytest.mark.parametrize("typed", ["", "  ", "\u200d\u200b"])
def test_an_empty_name_is_refused(typed):
    with pytest.raises(DreidelError, match="empty"):
        required_text(typed)


def test_a_name_has_at_most_100_characters():
    assert len(required_text("x" * 100)) == 100
    with pytest.raises(DreidelError, match="100 or fewer"):
        required_text("x" * 101)


@pytest.mark.parametrize(
    ("one", "other"),
    [("Zoë Lévy", "zoe  LEVY"), ("דָּוִד", "דוד"), ("Bat-Sheva", "Batsheva"), ("Ya’el", "Ya'el")],
)
def test_case_accents_niqqud_and_spacing_do_not_make_another_name(one, other):
    assert name_key(one) == name_key(other)


def test_other_spellings_stay_apart():
    assert len({name_key(name) for name in ("David", "Dovid", "...", "---")}) == 4


NAMESAKES = (
    player(1, "David Cohen", class_name="4B", family="Cohen"),
    player(2, "David Cohen", class_name="5A", family="Cohen-Roth"),
    player(3, "David Cohen", class_name="5A", family="Cohen"),
    player(4, "David Cole"),
)


def test_namesakes_are_told_apart_by_class_else_number():
    assert told_apart(NAMESAKES) == {
        1: "David Cohen (4B)",
        2: "David Cohen (#2)",
        3: "David Cohen (#3)",
    }
