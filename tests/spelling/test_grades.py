import pytest

from tournament.spelling.grades import normalise_grade

SPELLINGS = {
    "PK": ["Pre-K", "prek", "PK4", "-1", "טרום חובה"],
    "K": ["k", "KG", "0", "00", "Kindergarten", "גן חובה"],
    "1": ["1st", "1.0", "First grade", "CP", "1re année"],
    "3": ["3rd", "Grade 3", "03", "Gr. 3", "ג'", "כיתה ג׳", "3 класс", "3º", "tercero"],
    "5": ["ה", "5th Grade", "Year 5", "5-й класс"],
    "11": ['י"א', "11th"],
    "13": ["13"],
    None: ["", " \u200f"],
}


@pytest.mark.parametrize(("grade", "spellings"), SPELLINGS.items())
def test_a_grade_is_known_however_it_is_written(grade, spellings):
    assert [normalise_grade(text) for text in spellings] == [grade] * len(spellings)


@pytest.mark.parametrize("text", ["Adult", "14", "1.2", "3-4", "4A", "5e", "PS1", "Grade"])
def test_anything_else_stays_as_typed(text):
    assert normalise_grade(text) == text
