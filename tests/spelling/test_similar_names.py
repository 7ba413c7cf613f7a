import pytest

from tournament.spelling.similar_names import Finder, Match, NameIndex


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


FINDER = Finder(["Annabel Oren 12", "Chloé Amar 112", "שָׂרָה בָּרָק", "Ann Brill", "Joanna Paz"])


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("AMAR chl", [Match(1, True)]),
        ("שרה", [Match(2, True)]),
        ("12", [Match(0, True)]),
        ("ann", [Match(3, True), Match(0, True), Match(4, False)]),
        ("birll", [Match(3, False)]),
        ("cloe amar", [Match(1, False)]),
        ("cloe amur", []),
        ("[(*", []),
    ],
)
def test_search_forgives_and_ranks(query, expected):
    assert FINDER.find(query) == expected


def test_an_empty_search_finds_everyone_in_order():
    assert [match.index for match in FINDER.find(" ")] == [0, 1, 2, 3, 4]
