import pytest

from tests import evening
from tournament.core.errors import DreidelError
from tournament.service.people.imports import read_file, read_text
from tournament.service.people.mending import Mending

LIST = "Name,Buddy,Cohort\nGil Oren,Ruth Adler,x\nTova Bril,Ben Katz,y\n"


@pytest.fixture
def mending(file):
    evening.begin(file, ["Ari Gold"])
    return Mending(file)


def chosen(mending):
    return [(change.name, change.player.class_name) for change in mending.chosen]


def test_mends_outlast_a_new_role_but_do_not_pass_to_another_person(mending):
    mending.take(read_text(LIST))
    gil, tova = mending.steps
    gil.mend.ticked = False
    tova.line.type_over("Tova Brill", "", "")
    mending.take(read_text(LIST, roles={"cohort": "class"}))
    assert chosen(mending) == [("Tova Brill", "y")]
    mending.take(read_text(LIST, roles={"name": "ignore", "buddy": "name"}))
    assert chosen(mending) == [("Ruth Adler", None), ("Ben Katz", None)]


def test_mends_outlast_a_new_encoding(mending, tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("Name\nנועה לוי\nדן כהן\n", "cp1255")
    mending.take(read_file(path, encoding="cp1251"))
    mending.steps[0].mend.ticked = False
    mending.steps[1].line.type_over(mending.steps[1].change.name, "", "3A")
    mending.take(read_file(path, encoding="cp1255"))
    assert chosen(mending) == [("דן כהן", "3A")]


def test_doubtful_rows_are_shown_first_but_numbered_in_the_lists_order(mending):
    mending.take(read_text("Name,Status\nGil Oren,Going\nTova Brill,Waiting list\n"))
    assert [step.change.name for step in mending.steps[:2]] == ["Tova Brill", "Gil Oren"]
    assert chosen(mending) == [("Gil Oren", None), ("Tova Brill", None)]


def test_a_row_can_be_called_someone_new(mending):
    mending.take(read_text("Name,Class\nAri Gold,3A\n"))
    assert [change.kind for change in mending.chosen] == ["changed"]
    mending.steps[0].mend.someone_new = True
    mending.compare()
    assert [change.kind for change in mending.chosen] == ["new"]


def test_a_name_cannot_be_typed_away(mending):
    mending.take(read_text(LIST))
    with pytest.raises(DreidelError):
        mending.steps[0].line.type_over(" ", "3", "")
