import pytest

from tournament import languages
from tournament.core.model import FINAL
from tournament.languages import upkeep
from tournament.languages.catalogue import read_catalogue

SHIPPED = ["es", "fr", "he", "ru"]


@pytest.fixture(scope="module")
def phrases():
    return upkeep.template()


def test_the_languages_on_offer():
    assert languages.codes() == ["en", *SHIPPED]


@pytest.mark.parametrize("code", SHIPPED)
def test_nothing_is_missing_stale_or_given_other_arguments(code, phrases):
    """To mend, run `python -m tournament.languages.upkeep` and translate what it lists."""
    assert list(upkeep.faults(read_catalogue(languages.catalogues()[code]), phrases)) == []


def test_each_kind_of_fault_is_found(phrases):
    french = read_catalogue(languages.catalogues()["fr"])
    french["Final"].string = ""
    french["Heat {n}"].flags.add("fuzzy")
    french["Page {page} of {pages}"].string = "Page {page} sur {total}"
    french.add("Gone", "Parti")
    assert sorted(upkeep.faults(french, phrases)) == [
        "missing: 'Final'",
        "no longer used: 'Gone'",
        "other arguments: 'Page {page} of {pages}'",
        "stale: 'Heat {n}'",
    ]


def test_a_new_language_needs_only_its_catalogue(phrases, tmp_path, monkeypatch):
    monkeypatch.setattr(upkeep, "FOLDER", tmp_path)
    monkeypatch.setenv("DREIDEL_LANGUAGES", str(tmp_path))
    assert "de.po: missing: 'Final'" in upkeep.update("de", phrases)
    path = tmp_path / "de.po"
    empty, filled = 'msgid "Final"\nmsgstr ""', 'msgid "Final"\nmsgstr "Endspiel"'
    path.write_text(path.read_text(encoding="utf-8").replace(empty, filled), encoding="utf-8")
    assert languages.checked("de") == "de"
    assert languages.language("de").translated(FINAL.name(1)) == "Endspiel"
