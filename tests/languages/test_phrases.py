from datetime import date

import pytest

from tournament import languages
from tournament.core.errors import DreidelError
from tournament.core.model import HEAT
from tournament.core.phrases import figure, joined, phrase, plural
from tournament.core.words import listed

RUSSIAN = """
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : "
"n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\\n"

msgid "Heat {n}"
msgstr "Тур {n}"

msgid "{names} won {round}."
msgstr "{round}: побеждают {names}."

msgid "{count} table"
msgid_plural "{count} tables"
msgstr[0] "{count} стол"
msgstr[1] "{count} стола"
msgstr[2] "{count} столов"
"""


@pytest.fixture
def own_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("DREIDEL_LANGUAGES", str(tmp_path))
    return tmp_path


@pytest.fixture
def russian(own_folder):
    (own_folder / "ru.po").write_text(RUSSIAN, encoding="utf-8")
    return languages.language("ru")


def test_a_phrase_is_made_again_from_its_values_and_typed_text_stays_text(russian):
    won = phrase("{names} won {round}.", names=listed(["Ari {n}", "שרה"]), round=HEAT.name(2))
    assert won == "Ari {n} and שרה won Heat 2."
    said = "Тур 2: побеждают Ari {n} и \u2068שרה\u2069."
    assert russian.translated({"Heat 2": [won, "Heat 2", 3]}) == {"Heat 2": [said, "Heat 2", 3]}


@pytest.mark.parametrize(
    ("items", "said"),
    [
        ([1, 3], "1 ו־3"),
        (["שרה", "Ari"], "שרה ו־\u2068Ari\u2069"),
        (["שרה", "דן"], "שרה ודן"),
        ([3], "3"),
    ],
)
def test_the_hebrew_and_is_joined_only_to_a_hebrew_word(items, said):
    assert languages.language("he").translated(listed(items)) == said


def test_plurals_and_figures_follow_the_language(russian):
    tables = [plural("{count} table", "{count} tables", count) for count in (1, 3, 11, 1021)]
    assert joined(", ", tables) == "1 table, 3 tables, 11 tables, 1,021 tables"
    assert russian.translated(tables) == ["1 стол", "3 стола", "11 столов", "1\xa0021 стол"]
    assert russian.translated(figure(12.5, 2)) == "12,50"
    assert russian.date(date(2026, 12, 6), "MMMMd") == "6 декабря"
    assert [russian.money(n, "EUR", 2) for n in (1800, 1850)] == ["18\xa0€", "18,50\xa0€"]


def test_what_a_catalogue_or_a_computer_lacks_stays_in_english(russian):
    assert russian.translated(phrase("Table {table}", table=4)) == "Table 4"
    assert languages.language("de").translated(HEAT.name(1)) == "Heat 1"


def test_an_unknown_language_is_refused_with_the_list(russian):
    assert languages.checked(" RU ") == "ru"
    with pytest.raises(DreidelError, match=r"called “klingon”. Choose en \(English\).*\(Russian\)"):
        languages.checked("klingon")


def test_a_spoiled_catalogue_is_named(own_folder):
    (own_folder / "de.po").write_text('msgid "Final"\nFinale\n', encoding="utf-8")
    with pytest.raises(DreidelError, match=r"de\.po cannot be read"):
        languages.language("de")
