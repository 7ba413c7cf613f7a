import pytest

from tests.roster.helpers import details, names
from tournament.roster.reader import read_text


@pytest.mark.parametrize(
    "name",
    [
        "Lev,Child",
        "Mark,Child",
        "Lev,Player",
        "Lev,Last",
        "Son,Kim",
        "Mark,Parent",
        "Lev,Guest",
        "Mark,Young",
        "Hugo,Niño",
        "Lev,First",
        "לב,ילד",
        "Noé,Lenfant",
        "Nina,Paz",
    ],
)
@pytest.mark.parametrize("place", [0, 1, 3])
def test_a_name_that_is_a_header_word_is_no_header(name, place):
    rows = ["Tova,Brill", "Gil,Oren", "Lior,Zur", "Noga,Fox"]
    rows.insert(place, name)
    text = "\n".join(rows).replace(",", "\t")
    expected = [row.replace(",", " ") for row in rows]
    assert names(text) == names(f"First name\tLast name\n{text}") == expected


@pytest.mark.parametrize(
    "row",
    [
        's10{n},"{surname}, {given}"',
        "s10{n},{given},{surname}",
        "AB-{n},{given} {surname}",
        "204{n}\t{surname}, {given}\tF",
        "{given},{surname},F,3",
        "{given},{surname},Female",
        "{given} {surname},Mrs Fox",
        "Oak Hill,{given} {surname}",
    ],
)
def test_names_are_found_among_other_columns_without_a_header(row):
    people = ["Tova Brill", "Gil Oren", "Lior Paz", "Noga Zur"]
    parts = enumerate(map(str.split, people))
    text = "\n".join(row.format(n=n, given=given, surname=last) for n, (given, last) in parts)
    assert names(text) == people


@pytest.mark.parametrize("header", [",Grade,Paid", ",Classe,Âge", ",כיתה", ",Класс", ",Curso"])
def test_names_with_no_header_over_them(header):
    for text in (
        f"{header}\nTova Brill,3\nGil Oren,5",
        f",{header}\nTova,Brill,3\nGil,Oren,5",
        f'{header}\n"Brill, Tova",3\n"Oren, Gil",5',
    ):
        assert details(text, "name", "grade") == [("Tova Brill", "3"), ("Gil Oren", "5")]
        assert "Check" in read_text(text).warnings[0]


def test_names_with_no_header_are_preferred_to_a_parents():
    assert names(",Parent name\nTova Brill,Orna Brill\nGil Oren,Dafna Oren")[0] == "Tova Brill"


@pytest.mark.parametrize("header", ["Class", "Homeroom", "Classe", "כיתה", "Класс", "Grupo"])
def test_a_class_written_once_holds_for_the_rows_under_it(header):
    text = f"{header},Name\n3A,Tova Brill\n,Gil Oren\n,Lior Paz\n4B,Noga Zur\n,Dov Fox"
    assert details(text, "class_name") == [("3A",)] * 3 + [("4B",)] * 2
    assert f"“{header}”" in read_text(text).warnings[0]


def test_a_grade_a_class_and_a_family_may_each_be_written_once():
    text = "Grade,Class,Name\n3,Oak,Tova\n,,Gil\n,Elm,Lior\n4,Ash,Noga\n,,Dov"
    expected = [("3", "Oak"), ("3", "Oak"), ("3", "Elm"), ("4", "Ash"), ("4", "Ash")]
    assert details(text, "grade", "class_name") == expected
    text = "Family,Child\nBrill,Tova\n,Gil\nPaz,Lior\n,Noga"
    assert details(text, "family") == [("Brill",)] * 2 + [("Paz",)] * 2
    text = "Surname,First name\nBrill,Tova\n,Gil\nPaz,Lior\n,Noga"
    assert names(text) == ["Tova Brill", "Gil Brill", "Lior Paz", "Noga Paz"]


@pytest.mark.parametrize(
    "grades", [["3", "", "4", "3", ""], ["", "3", "", "4", ""], ["3", "4", "", "5", "6"]]
)
def test_a_grade_that_is_merely_missing_is_not_filled_in(grades):
    text = "Name,Grade\n" + "\n".join(f"Tova {n},{g}" for n, g in zip("ABCDE", grades, strict=True))
    assert details(text, "grade") == [(grade or None,) for grade in grades]


@pytest.mark.parametrize(
    ("header", "field", "groups"),
    [
        ("3A,3B", "class_name", ["3A", "3B"]),
        ("Class 3A,Class 3B", "class_name", ["3A", "3B"]),
        ("Room 12,Room 14", "class_name", ["12", "14"]),
        ("Classe CE2 A,Classe CM1 B", "class_name", ["CE2 A", "CM1 B"]),
        ("כיתה ג1,כיתה ג2", "class_name", ["ג1", "ג2"]),
        ("3А класс,3Б класс", "class_name", ["3А", "3Б"]),
        ("Grupo A,Grupo B", "class_name", ["A", "B"]),
        ("Mrs Fox,Mr Adler", "class_name", ["Mrs Fox", "Mr Adler"]),
        ("Oak Class,Elm Class", "class_name", ["Oak", "Elm"]),
        ("Kindergarten,1st Grade", "grade", ["K", "1"]),
        ("Gan,Grade 2", "grade", ["K", "2"]),
        ("Spin Night,2026\nGrade 3,Grade 4", "grade", ["3", "4"]),
        ("Grade 3,Grade 4\nName,Name", "grade", ["3", "4"]),
    ],
)
def test_a_group_to_each_column(header, field, groups):
    text = f"{header}\nTova Brill,Lior Paz\nGil Oren,Noga Zur\n,Dov Fox"
    people = ["Tova Brill", "Gil Oren", "Lior Paz", "Noga Zur", "Dov Fox"]
    expected = zip(people, groups[:1] * 2 + groups[1:] * 3, strict=True)
    assert details(text, "name", field) == list(expected)


def test_a_group_may_be_several_columns_wide():
    text = "3A,,,4B\nFirst name,Surname,,First name,Surname\nTova,Brill,,Gil,Oren\n,,,Lior,Paz"
    expected = [("Tova Brill", "3A"), ("Gil Oren", "4B"), ("Lior Paz", "4B")]
    assert details(text, "name", "class_name") == expected


@pytest.mark.parametrize(
    ("header", "cells", "expected"),
    [
        ("Grade,Section", "1,A", "1A"),
        ("Class,Year", "B,Year 4", "4B"),
        ("Grade,Section", "03,2", "3-2"),
        ("Class,Section", "5,A", "5A"),
        ("Year,Stream", "5,A", "5A"),
        ("Niveau,Classe", "CE2,A", "CE2 A"),
        ("Curso,Grupo", "3º,B", "3B"),
        ("Grado,Sección", "3,B", "3B"),
        ("Curso,Letra", "3,B", "3B"),
        ("Класс,Литера", "4,Б", "4Б"),
        ("כיתה,מספר כיתה", "ג',2", "ג2"),
        ("Grade,Class", "K,A", "KA"),
        ("Grade,Class", "3,3A", "3A"),
        ("Grade,Class", "3,Oak", "Oak"),
        ("Grade,Homeroom", "3,12", "12"),
    ],
)
def test_a_class_split_over_two_columns(header, cells, expected):
    assert details(f"Name,{header}\nTova Brill,{cells}", "class_name") == [(expected,)]


@pytest.mark.parametrize(
    ("cells", "name"),
    [
        ("Na,Li", "Na Li"),
        ("Neta,No", "Neta No"),
        ("Dov,Null", "Dov Null"),
        ("Dov,NULL", "Dov"),
        ("Dov,N/A", "Dov"),
        ("Dov,Unknown", "Dov"),
    ],
)
def test_a_name_is_told_from_a_word_for_nothing(cells, name):
    assert names(f"First name,Last name\n{cells}\nGil,Oren") == [name, "Gil Oren"]


def test_a_title_in_two_cells_is_not_two_classes():
    text = "Grade 3,Room 12\nFirst name,Last name\nTova,Brill\nGil,Oren"
    assert names(text) == ["Tova Brill", "Gil Oren"]


def test_any_word_for_a_pupil_may_be_a_surname_among_other_names():
    assert names("Tova,Brill\nLev,Student\nGil,Oren") == ["Tova Brill", "Lev Student", "Gil Oren"]


@pytest.mark.parametrize("header", ["Child,Bunk", "Nom,Ville", "First,Bunk"])
def test_one_known_word_still_makes_a_header(header):
    assert names(f"{header}\nTova,Cedar\nGil,Oak") == ["Tova", "Gil"]


def test_a_class_written_once_does_not_hide_a_heading():
    text = "Class,Name\n3A,Tova Brill\n,Gil Oren\n,Teachers\n,Ann Fox"
    assert names(text) == ["Tova Brill", "Gil Oren"]
