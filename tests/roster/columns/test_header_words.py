import pytest

from tests.roster.helpers import details, names


@pytest.mark.parametrize(
    ("surname", "given"),
    [
        ("Pupil Surname", "Pupil Forename"),
        ("Child last", "Child first"),
        ("Last (child)", "First (child)"),
        ("Surname of pupil", "Name of pupil"),
        ("Student Last", "Student First Name"),
        ("Nom élève", "Prénom élève"),
        ("Nom de l'enfant", "Prénom de l'enfant"),
        ("Élève nom", "Élève prénom"),
        ("NOM_ELEVE", "PRENOM_ELEVE"),
        ("Nom", "Prénom élève"),
        ("Nom élève", "Prénom"),
        ("Nom d'usage élève", "Prénom élève"),
        ("Nom de famille", "Prénom 1"),
        ("Apellidos alumno", "Nombre alumno"),
        ("Apellidos del alumno/a", "Nombre del alumno/a"),
        ("Apellido del niño(a)", "Nombres del niño(a)"),
        ("Apellidos", "Nombre del hijo"),
        ("שם משפחה תלמיד", "שם פרטי תלמיד"),
        ("משפחת התלמיד", "שם התלמיד"),
        ("משפחה ילד", "פרטי ילד"),
        ("שם משפחה של הילד/ה", "שם פרטי של הילד/ה"),
        ("Фамилия ученика", "Имя ученика"),
        ("Фамилия ребёнка", "Имя"),
        ("Фамилия", "Имя ребёнка"),
    ],
)
@pytest.mark.parametrize("mark", ["", "#", "* ", "\ufeff\ufeff", "ï»¿", "'", "\u200f", "// "])
def test_a_part_of_a_name_is_joined_with_the_other(surname, given, mark):
    expected = ["Tova Brill", "Gil Oren"]
    assert names(f"{mark}{surname};{given}\nBrill;Tova\nOren;Gil") == expected
    assert names(f"{mark}{given};{surname}\nTova;Brill\nGil;Oren") == expected


@pytest.mark.parametrize(
    "header",
    [
        "Child first name;Child last name;Grade",
        "First name;Last name;Grade",
        "First name {};Last name {};Grade {}",
        "Child {} First;Child {} Last;Child {} Grade",
        "Child{}FirstName;Child{}LastName;Child{}Grade",
        "Child #{} first name;Last name;Grade",
        "Prénom enfant {};Nom enfant {};Classe enfant {}",
        "Prénom de l'enfant;Nom de l'enfant;Classe",
        "Prénom;Nom;Classe",
        "Nombre hijo {};Apellidos hijo {};Curso hijo {}",
        "Nombre del alumno;Apellidos del alumno;Curso",
        "שם פרטי ילד {};שם משפחה ילד {};כיתה ילד {}",
        "שם הילד;שם משפחה;כיתה",
        "Имя ребёнка {};Фамилия ребёнка {};Класс {}",
        "Имя ребёнка;Фамилия ребёнка;Класс",
    ],
)
def test_headers_repeat_for_each_child(header):
    both = ";".join(header.replace("{}", number) for number in "12")
    text = f"Email;{both}\nb@example.org;Tova;Brill;3;Gil;Oren;5\np@example.org;Lior;Paz;1"
    expected = [("Tova Brill", "3"), ("Gil Oren", "5"), ("Lior Paz", "1")]
    assert details(text, "name", "grade") == expected


@pytest.mark.parametrize(
    "header",
    [
        "Yr Grp",
        "NCY",
        "Curriculum Year",
        "Year taught in",
        "Grade Lvl",
        "Standard",
        "Niveau scolaire",
        "Degré",
        "Año escolar",
        "Год обучения",
        "דרגת כיתה",
        "GRADE_LEVEL",
    ],
)
def test_a_schools_word_for_the_year(header):
    assert details(f"Name;{header}\nTova Brill;3\nGil Oren;5", "grade") == [("3",), ("5",)]


@pytest.mark.parametrize(
    "header",
    [
        "Reg",
        "Reg Grp",
        "Form Group",
        "Roll Class",
        "Advisory",
        "Homeroom",
        "Kitah",
        "HR",
        "Groupe classe",
        "Grupo",
        "Paralelo",
        "כיתת אם",
        "Учебный класс",
    ],
)
def test_a_schools_word_for_the_class(header):
    text = f"Name;{header}\nTova Brill;3B\nGil Oren;5A"
    assert details(text, "class_name") == [("3B",), ("5A",)]


@pytest.mark.parametrize("header", ["Transferred", "Leaving date", "Fecha de baja", "תאריך עזיבה"])
def test_a_date_of_leaving_rules_a_pupil_out(header):
    assert names(f"Name;{header}\nTova Brill;\nGil Oren;3/4/2020") == ["Tova Brill"]


@pytest.mark.parametrize(
    "status",
    [
        "Transferred out",
        "Transfer Out",
        "Leaver",
        "Off roll",
        "Transféré",
        "Radiée",
        "Parti",
        "Trasladado",
        "Traslado",
        "Egresada",
        "Переведён",
        "Выбыла",
        "הועבר",
        "עברה בית ספר",
    ],
)
def test_a_pupil_who_has_gone_to_another_school_is_skipped(status):
    assert names(f"Name;Status\nTova Brill;\nGil Oren;{status}") == ["Tova Brill"]


@pytest.mark.parametrize("status", ["Transferred in", "Transfer In", "Paid by bank transfer"])
def test_a_pupil_who_has_come_from_another_school_plays(status):
    assert names(f"Name;Status\nTova Brill;{status}") == ["Tova Brill"]
