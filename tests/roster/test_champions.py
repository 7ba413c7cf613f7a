import pytest

from tournament.core.errors import DreidelError
from tournament.roster.champions import read_champions


@pytest.mark.parametrize(
    "text",
    [
        "2019 Tova Brill",
        "Tova Brill, 2019",
        "Tova Brill (2019)",
        "• 2019 – Tova Brill 🏆",
        "2019.0,Tova Brill",
        "Tova Brill\t2019,00",
        "2019-20: Tova Brill",
        "2019 (5780) Tova Brill",
        "2019 Brill, Tova",
        "Year\tChampion\n\n2019\tTova Brill",
        "2019\tTova\tBrill",
        "2019,Tova Brill\n2020,not held\n2021 -",
    ],
)
def test_a_year_and_a_name_are_found_in_any_order(text):
    assert read_champions(text) == [("2019", "Tova Brill")]


def test_a_hebrew_year_may_be_in_letters():
    assert read_champions('תשפ"ה הדס אלון') == [("5785", "הדס אלון")]


@pytest.mark.parametrize("joint", [" and ", " & ", ", ", " / ", "\t"])
def test_a_title_can_be_shared(joint):
    assert read_champions(f"5779: Tova Brill{joint}Gil Oren") == [
        ("5779", "Tova Brill"),
        ("5779", "Gil Oren"),
    ]


@pytest.mark.parametrize("line", ["Gil Oren", "2021", "2021 2023 Gil Oren", "2021 " + "x" * 101])
def test_a_line_that_cannot_be_read_is_named(line):
    with pytest.raises(DreidelError, match="Line 2"):
        read_champions(f"2019 Tova Brill\n{line}")
