from datetime import date, timedelta

import pytest

from tests.languages import made_up
from tournament import hanukkah, languages

DAY = date(2026, 12, 6)
CATALOGUE = """
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

msgctxt "Hebrew month"
msgid "Kislev"
msgstr "{kislev}"
"""


@pytest.mark.parametrize(
    ("code", "kislev", "expected"),
    [
        ("he", "כסלו", ["תשפ״ז", "כ״ו כסלו תשפ״ז", "6 בדצמבר 2026"]),
        ("fr", "kislev", ["5787", "26 kislev 5787", "6 décembre 2026"]),
        ("es", "kislev", ["5787", "26 kislev 5787", "6 de diciembre de 2026"]),
        ("ru", "кислева", ["5787", "26 кислева 5787", "6 декабря 2026\u202fг."]),
    ],
)
def test_years_and_dates_follow_the_language(tmp_path, monkeypatch, code, kislev, expected):
    monkeypatch.setenv("DREIDEL_LANGUAGES", str(tmp_path))
    (tmp_path / f"{code}.po").write_text(CATALOGUE.format(kislev=kislev), encoding="utf-8")
    dates = [hanukkah.year_name(5787), hanukkah.hebrew_date(DAY), hanukkah.civil_date(DAY)]
    assert dates == ["5787", "26 Kislev 5787", "6 December 2026"]
    assert languages.language(code).translated(dates) == expected


def test_every_month_of_a_leap_year_and_a_plain_one_has_its_name(made_up_languages):
    dates = [hanukkah.hebrew_date(DAY + timedelta(days=days)) for days in range(0, 730, 20)]
    said = languages.language(made_up.LONG).translated(dates)
    assert len({text.split(maxsplit=1)[1][:-5] for text in said}) == 14
    assert not made_up.english_in(" ".join(said))
