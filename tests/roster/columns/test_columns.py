import pytest

from tests.roster.helpers import details, names
from tournament.core.errors import DreidelError
from tournament.resources import DATA
from tournament.roster.model import UnclearColumnsError
from tournament.roster.reader import read_file, read_text


@pytest.mark.parametrize(
    "text",
    [
        "Name\nTova Brill",
        "Student\nTova Brill",
        "Your name,Email\nTova Brill,t@example.org",
        "FIRST_NAME|LAST_NAME\nTova|Brill",
        "studentFirstName,studentLastName,contactName\nTova,Brill,Orna Brill",
        "student.name.first,student.name.last\nTova,Brill",
        "Family,Given\nBrill,Tova",
        "Name,Surname\nTova,Brill",
        "Name,Surname\nTova Brill,Brill",
        "Name,First name\nTova Brill,Tova",
        'Name,Sortable name\nTova Brill,"Brill, Tova"',
        "Name\nBrill, Tova",
        'Student Name,Room\n"Brill, Tova",7',
        '"Name (Last, First)",Paid\n"Brill, Tova",yes',
        "Legal First Name,Preferred First Name,Middle Name,Last Name\nTova,Tovi,Bat,Brill",
        "School name,Teacher name,User name,Pupil name\nOak Hill,Ann Fox,tb1,Tova Brill",
        "What is your name?,What is your child's full name?\nOrna Brill,Tova Brill",
        "Your name,Who will be playing?\nOrna Brill,Tova Brill",
        "Name,Name of the child you are bringing along\nOrna Brill,Tova Brill",
        "Parent,Child's name (no nicknames please)\nOrna Brill,Tova Brill",
        "Name - First Name,Name - Last Name,Child's Name - First Name,Child's Name - Last Name\n"
        "Orna,Paz,Tova,Brill",
        "Billing Name,Event Name,Ticket Holder\nOrna Brill,Spin Night,Tova Brill",
        "Family name,Child's first name\nBrill,Tova",
        "Parent,,Student,\nFirst,Last,First,Last\nOrna,Paz,Tova,Brill",
        "First name,Last name,Student's preferred name\nTova,Brill,Tovi",
        "Student,First name,Last name\nS1044,Tova,Brill",
        "Nom;Prénom\nBrill;Tova",
        "Nom du parent;Nom et prénom de l'enfant\nOrna Brill;Tova Brill",
        "Votre nom;Comment s'appelle votre enfant ?\nOrna Brill;Tova Brill",
        "Nombre;Apellidos\nTova;Brill",
        "Nombre del padre;¿Cómo se llama su hijo/a?\nOrna Brill;Tova Brill",
        "Apellidos y nombre;Curso\nBrill, Tova;3",
        "Фамилия;Имя;Отчество\nBrill;Tova;Lvovna",
        "ФИО родителя;ФИО ребёнка\nOrna Brill;Tova Brill",
        "Ваше имя;Как зовут вашего ребёнка?\nOrna Brill;Tova Brill",
        "שם,משפחה\nTova,Brill",
        "שם ההורה,מה שם הילד/ה?\nOrna Brill,Tova Brill",
        "ת.ז,שם המשפחה,שם פרטי,שם האם\n123456782,Brill,Tova,Orna",
        "sep=;\nName;Paid\nTova Brill;yes",
        "Players\nAutumn term, second half\n\nNo.,Name,Paid\n1,Tova Brill,yes\n2,,\n,Total,1",
        "Name          Grade\nTova Brill    4",
        "<html><table><tr><th>Name<th>Age<tr><td><b>Tova</b>&nbsp;Brill</td><td>9</table>",
    ],
)
def test_the_player_is_found_under_many_headers(text):
    assert names(text) == ["Tova Brill"]


def test_two_surnames_are_joined():
    text = "Nombre,Primer apellido,Segundo apellido\nAna Sol,Toledano,Pinto"
    assert names(text) == ["Ana Sol Toledano Pinto"]


@pytest.mark.parametrize(
    "text",
    [
        "Seat,Fee\n1,20\n2,25",
        "Parent name,Email\nOrna Brill,o@example.org",
        "Your name,Spinner\nOrna Brill,Tova Brill",
        "Name,Name\nTova Brill,Orna Brill",
        "Tova Brill\tOrna Brill\nGil Oren\tDafna Oren",
        "Vorname,Alter\nTova,9\nGil,8",
        "Name,Grade\n",
    ],
)
def test_an_unclear_list_is_refused_with_its_columns(text):
    with pytest.raises(UnclearColumnsError) as refusal:
        read_text(text)
    assert len(refusal.value.columns) == 2
    assert all(column.header in refusal.value.message for column in refusal.value.columns)


def test_choosing_a_column_mends_an_unclear_list():
    text = "Vorname,Alter\nTova,9\nGil,8"
    with pytest.raises(UnclearColumnsError) as refusal:
        read_text(text)
    first, second = refusal.value.columns
    roles = {first.key: "name", second.key: "age"}
    assert details(text, "name", "age", roles=roles) == [("Tova", 9), ("Gil", 8)]


def test_a_chosen_column_replaces_the_recognised_one():
    text = "Name,Class,Bunk\nTova Brill,4A,Cedar"
    assert details(text, "class_name", roles={"bunk": "class"}) == [("Cedar",)]
    assert details(text, "class_name", roles={"class": "ignore"}) == [(None,)]


def test_choosing_the_roles_shown_changes_nothing():
    text = "Your name,Child 1,Child 2,כיתה\nOrna Brill,Tova Brill,Gil Brill,ג2"
    roster = read_text(text)
    assert read_text(text, roles={c.key: c.role for c in roster.columns}) == roster


def test_an_unknown_role_is_refused():
    with pytest.raises(DreidelError, match="shoe"):
        read_text("Name\nTova Brill", roles={"name": "shoe"})


def test_passing_over_a_column_of_names_is_pointed_out():
    (warning,) = read_text("Name,Guest name\nOrna Brill,Tova Brill").warnings
    assert "not from “Name”" in warning


def test_private_cells_appear_nowhere():
    roster = read_text(
        "Name,Password,Medical notes,Family ID,Parent name,Parent email,Role\n"
        "Tova Brill,hunter2,asthma,88412,Orna Paz,op@example.org,student\n"
        "Ann Fox,hunter2,asthma,88413,Orna Paz,op@example.org,teacher\n"
        ",hunter2,asthma,88414,Orna Paz,op@example.org,student"
    )
    assert len(roster.skipped) == 2
    for secret in ("hunter2", "asthma", "8841", "Orna", "Paz", "example.org"):
        assert secret not in repr(roster)


@pytest.mark.parametrize(
    ("header", "values", "expected"),
    [
        ("Grade", ["03", "KG"], [("3", None), ("K", None)]),
        ("What grade is your child in?", ["2nd", "Pre-K"], [("2", None), ("PK", None)]),
        ("Year", ["Year 3", "6"], [("3", None), ("6", None)]),
        ("Year", ["2031", "2032"], [(None, None)] * 2),
        ("Grade", ["B+", "A"], [(None, None)] * 2),
        ("Grade", ["9", "87.5"], [(None, None)] * 2),
        ("Quiz 1 grade", ["9", "7"], [(None, None)] * 2),
        ("Grade,Maximum grade", ["9,10", "7,10"], [(None, None)] * 2),
        ("Homeroom", ["12", "Oak"], [(None, "12"), (None, "Oak")]),
        ("כיתה", ["ג2", 'י"א 1'], [("3", "ג2"), ("11", 'י"א 1')]),
        ("שכבה,מקבילה", ["ג,2", "ד,2"], [("3", "ג2"), ("4", "ד2")]),
        ("שכבה,כיתה", ["ג,1", "ד,1"], [("3", "ג1"), ("4", "ד1")]),
        ("Класс", ["4Б", "5 А"], [("4", "4Б"), ("5", "5 А")]),
        ("Classe", ["CE2", "CM1"], [("3", None), ("4", None)]),
    ],
)
def test_grades_and_classes_are_told_from_marks(header, values, expected):
    text = f"Name,{header}\nTova Brill,{values[0]}\nGil Oren,{values[1]}"
    assert details(text, "grade", "class_name") == expected


def test_the_programs_own_export_is_taken_literally():
    text = (
        "Place,Number,Name,Members,Division,Family,Grade,Class,Heat 1,Final,Total,Tables won\n"
        "1,4,'=Gil,,Seniors,Oren 101,4,'-B,20,31,20,1\n"
        '2,5,"Total, Tom & Co",,Seniors,,,,9,,9,0\n'
        "3,6,Tova,,Seniors,Brill,K,,9,,9,0\n"
        "3,7,Tova,,Seniors,Brill,K,,9,,9,0\n"
        "1,8,Spinners,Lior Paz; Noga Zur,Teams,,5,,9,,9,0\n"
        "2,9,(forgotten),,Teams,,,,9,,9,0\n"
    )
    assert details(text, "name", "family", "grade", "class_name", "division") == [
        ("=Gil", "Oren 101", "4", "-B", "Seniors"),
        ("Total, Tom & Co", None, None, None, "Seniors"),
        ("Tova", "Brill", "K", None, "Seniors"),
        ("Tova", "Brill", "K", None, "Seniors"),
        ("Lior Paz", None, "5", None, "Teams"),
        ("Noga Zur", None, "5", None, "Teams"),
    ]
    assert read_text(text).warnings == ()


def test_the_sample_roster_reads_without_a_doubt():
    roster = read_file(DATA / "sample-roster.csv")
    assert len(roster.players) == 23
    assert all(player.family and player.grade and player.class_name for player in roster.players)
    assert roster.skipped == roster.warnings == ()


@pytest.mark.parametrize("nobody", ["-", "—", ".", "?", "0", "N/A"])
def test_a_second_child_is_read_though_most_families_mark_that_place_empty(nobody):
    text = (
        "Parent,Child 1,Child 2\nRuth Levi,Ann Levi,Ben Levi\n"
        f"Sam Katz,Dov Katz,{nobody}\nAl Fox,Di Fox,{nobody}"
    )
    assert names(text) == ["Ann Levi", "Ben Levi", "Dov Katz", "Di Fox"]


def test_a_column_of_siblings_is_pointed_out_and_can_be_chosen():
    text = "Parent,Child's name,Sibling's name\nRuth Levi,Ann Levi,Ben Levi\nSam Katz,Dov Katz,"
    roster = read_text(text)
    assert "not from “Sibling's name”" in roster.warnings[0]
    chosen = {roster.columns[2].key: "name"}
    assert names(text, roles=chosen) == ["Ann Levi", "Ben Levi", "Dov Katz"]


def test_a_parents_surname_before_a_comma_is_not_a_child():
    text = 'Parent,Child Name(s)\nRuth Levi,"Levi, Ann"\nSam Katz,"Dov, Eli"'
    assert names(text) == ["Ann Levi", "Dov", "Eli"]
    assert "read as several players" in read_text(text).warnings[0]
