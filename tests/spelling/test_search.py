import pytest

from tournament.spelling.search import Hit, NameSearch

SEARCH = NameSearch(["Annabel Oren 12", "Chloé Amar 112", "שָׂרָה בָּרָק", "Ann Brill", "Joanna Paz"])


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("AMAR chl", [Hit(1, True)]),
        ("שרה", [Hit(2, True)]),
        ("12", [Hit(0, True)]),
        ("ann", [Hit(3, True), Hit(0, True), Hit(4, False)]),
        ("birll", [Hit(3, False)]),
        ("cloe amar", [Hit(1, False)]),
        ("cloe amur", []),
        ("[(*", []),
    ],
)
def test_search_forgives_and_ranks(query, expected):
    assert SEARCH.find(query) == expected


def test_an_empty_search_finds_everyone_in_order():
    assert [match.index for match in SEARCH.find(" ")] == [0, 1, 2, 3, 4]
