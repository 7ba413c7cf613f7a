import pytest

from tournament.spelling.similar_names import NameIndex


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Dovid Brill", "David Brill"),
        ("Dovid Kohn", "David Cohn"),
        ("Brill David", "David Brill"),
        ("David Zev Brill", "David Brill"),
        ("Sara Levy", "Sarah Levi"),
        ("Yosef Oren", "Joseph Oren"),
        ("Miraim Oren", "Miriam Oren"),
        ("דויד ברק", "דוד ברק"),
    ],
)
def test_spellings_of_one_person_are_near(one, other):
    assert NameIndex([one]).near(other) == [one]
    assert NameIndex([other]).near(one) == [other]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Gil Brill", "Tova Brill"),
        ("Dan Oren", "Ben Oren"),
        ("Dina Oren", "Rina Oren"),
        ("Noa Oren", "Noam Oren"),
        ("Daniel Oren", "Daniela Oren"),
        ("Gil Ben Ami", "Tova Ben Ami"),
        ("Gil", "Gil Oren"),
        ("Player 1041", "Player 1042"),
        ("Chloé Amar", "chloe  amar"),
        ("", "?"),
    ],
)
def test_siblings_strangers_and_equal_names_are_not_near(one, other):
    assert NameIndex([one]).near(other) == NameIndex([other]).near(one) == []


def test_the_nearest_name_comes_first():
    index = NameIndex(["Dovid Brill", "Brill David"])
    assert index.near("David Brill") == ["Brill David", "Dovid Brill"]
