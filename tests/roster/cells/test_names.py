import pytest

from tests.roster.helpers import details, names
from tournament.roster.reader import read_text


@pytest.mark.parametrize(
    ("cell", "surname", "given"),
    [
        ("Brill, Tova & Gil", "Brill", "Tova Gil"),
        ("Ben Ami, Tova and Gil", "Ben Ami", "Tova Gil"),
        ("Amar, Noé et Léa", "Amar", "Noé Léa"),
        ("Toledano, Ana y Luis", "Toledano", "Ana Luis"),
        ("Брик, Лев и Яна", "Брик", "Лев Яна"),
        ("אלון, הדס ועומר", "אלון", "הדס עומר"),
        ("The Brills (Tova, Gil)", "Brill", "Tova Gil"),
        ("The Katzes (Tova & Gil)", "Katz", "Tova Gil"),
        ("The Weiss family: Tova, Gil and Dov", "Weiss", "Tova Gil Dov"),
        ("Brill twins - Tova and Gil", "Brill", "Tova Gil"),
        ("Brill (Tova, Gil)", "Brill", "Tova Gil"),
        ("Les Amar (Noé et Léa)", "Amar", "Noé Léa"),
        ("Famille Amar : Noé, Léa", "Amar", "Noé Léa"),
        ("Familia Toledano (Ana y Luis)", "Toledano", "Ana Luis"),
        ("Семья Брик (Лев, Яна)", "Брик", "Лев Яна"),
        ("משפחת אלון (הדס ועומר)", "אלון", "הדס עומר"),
    ],
)
@pytest.mark.parametrize("form", ["1. Lior Paz\n2. {}", 'Name,Class\nLior Paz,3A\n"{}",3A'])
def test_a_surname_written_once_is_each_childs(form, cell, surname, given):
    children = [(f"{name} {surname}", surname) for name in given.split()]
    assert details(form.format(cell), "name", "family")[1:] == children


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("Tova, Gil & Dov Brill", ["Tova Brill", "Gil Brill", "Dov Brill"]),
        ("Eli, Tova and Gil", ["Eli", "Tova", "Gil"]),
        ("Miriam (Mimi, Miri)", ["Miriam"]),
        ("Les Brill (Leslie)", ["Les Brill"]),
        ("Tova (vegan, shy)", ["Tova"]),
    ],
)
def test_what_only_looks_like_one_family(cell, expected):
    assert names(f"Name\tClass\n{cell}\t3A\nLior Paz\t3A") == [*expected, "Lior Paz"]


@pytest.mark.parametrize(
    "cell",
    ["Tova Brill (טובה בריל)", "Tova (טובה) Brill", "Tova Brill [טובה]", "Brill, Tova (Това)"],
)
def test_a_name_repeated_in_another_alphabet_is_read_once(cell):
    roster = read_text(f"Name\tClass\n{cell}\t3A")
    assert [(player.name, player.doubt) for player in roster.players] == [("Tova Brill", None)]


def test_a_note_in_another_alphabet_is_still_a_note():
    assert details("Tova Brill (גן)\nGil Oren (ביטל)", "name", "grade") == [("Tova Brill", "K")]


def test_each_part_of_a_name_may_have_its_other_form():
    assert names("First,Last\nTova (טובה),Brill (בריל)") == ["Tova Brill"]


def test_a_list_may_be_all_families():
    assert names("The Brills (Tova)\nThe Orens (Gil)") == ["Tova Brill", "Gil Oren"]


def test_a_cell_may_hold_two_surnames_that_lead():
    assert names("Last, First\tClass\nBrill, Tova; Oren, Gil\t3A") == ["Tova Brill", "Gil Oren"]
