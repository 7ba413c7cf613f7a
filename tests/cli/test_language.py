"""Choosing the room's language."""

import pytest
from pypdf import PdfReader

from tests.languages.made_up import LONG, MIRRORED, english_in
from tournament.service.tournament_file import TournamentFile

pytestmark = pytest.mark.usefixtures("made_up_languages")


@pytest.mark.parametrize(
    "line",
    [
        "new Party --set language=xx",
        "settings --set language=xx",
        "settings --set language=",
        "division add Juniors --set language=xx",
        "plan --players 20 --time 60 --set language=xx",
        "demo --language xx",
        "print rules -o rules.pdf --language xx",
    ],
)
def test_an_unknown_language_is_refused_with_the_list(shell, line):
    shell.begin(0)
    shell.refuses(line, "Choose en (English), ")
    assert "yi (Yiddish)" in shell.notes


def test_it_is_the_same_for_every_division(shell):
    shell.begin(0, "--set language=BG")
    shell.refuses("division add Juniors --set language=en", "the same for the whole event")
    shell.run("division add Juniors")
    shell.refuses("settings --division Juniors --set language=en", "the same for the whole event")
    assert shell.json("settings --division Juniors")["language"] == LONG


def test_one_document_can_be_in_another_language(shell):
    shell.begin(0, f"--set entry_fee=18 --set language={LONG}")
    shell.run("print money -o own.pdf")
    shell.run("print money -o other.pdf --language en")
    own, other = (PdfReader(name).pages[0].extract_text() for name in ("own.pdf", "other.pdf"))
    assert "Takings" in other
    assert english_in(own, "Night USD") == set()
    assert shell.json("settings")["language"] == LONG


def test_a_computer_without_the_catalogue_prints_in_english_and_says_so(shell, monkeypatch):
    shell.begin(0, f"--set language={MIRRORED}")
    monkeypatch.delenv("DREIDEL_LANGUAGES")
    shell.run("settings --set heats=3")
    shell.run("print rules -o rules.pdf")
    assert "lacks the language “yi”" in shell.notes


def test_hebrew_offers_peh_unless_the_letter_was_chosen(shell, tmp_path, monkeypatch):
    (tmp_path / "he.po").touch()
    monkeypatch.setenv("DREIDEL_LANGUAGES", str(tmp_path))
    shell.run("new Night --set language=he")
    assert "letters=peh" in shell.notes
    assert shell.json("settings --set language=he --set letters=shin")["letters"] == "shin"
    assert "peh" not in shell.notes


def test_the_practice_event_can_be_in_a_language(shell, monkeypatch):
    spoken = []

    def open_app(path, *_):
        file = TournamentFile(path)
        spoken.append(file.event().language)
        file.close()

    monkeypatch.setattr("tournament.__main__.open_app", open_app)
    shell.run(f"demo --language {LONG}")
    assert spoken == [LONG]
