import pytest

from tests.roster.helpers import details, families, names
from tournament.roster.reader import read_text


@pytest.mark.parametrize(
    "text",
    [
        "Name,Grade\nRen&eacute;e O&#39;Dowd,3",
        "Name;Grade\nRen&#xE9;e O&apos;Dowd;3",
        "Ren&amp;eacute;e&nbsp;O&amp;#039;Dowd",
        "<b>Name</b>,<b>Grade</b>\n<a href='/p/7'>Renée O'Dowd</a><br>,<i>3</i>",
        "<ul>\n<li>Renée O'Dowd</li>\n</ul>",
        "\x1b[1;32mName\x1b[0m,Grade\n\x1b[31mRenée O'Dowd\x1b[0m,\x1b[2m3\x1b[m",
    ],
)
def test_a_name_is_read_as_it_was_shown(text):
    assert names(text) == ["Renée O'Dowd"]


def test_our_own_export_is_taken_literally():
    assert names("Place,Number,Name,Tables won\n1,1,<b>Dov</b> &lt;,0") == ["<b>Dov</b> &lt;"]


@pytest.mark.parametrize("error", ["#N/A", "#DIV/0!", "#NAME?", "#¡VALOR!", "#ЗНАЧ!", "Err:502"])
def test_an_error_value_is_a_blank(error):
    text = f"Name,Grade,Household ID\nTova Brill,{error},{error}\nGil Oren,4,{error}\n{error},2,"
    assert details(text, "name", "grade") == [("Tova Brill", None), ("Gil Oren", "4")]
    assert families(text) == [None, None]
    assert [skipped.row for skipped in read_text(text).skipped] == [4]
