import errno
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from tests.printing.events import NOW, play, seat, staged
from tournament.core.errors import DreidelError
from tournament.printing.output import pdf, saving
from tournament.service.files.paper import Order, export_standings, print_document


@pytest.fixture
def old_file(tmp_path: Path):
    """A file that a refusal must leave whole, and alone in its folder."""
    path = tmp_path / "old.pdf"
    path.write_bytes(b"earlier")
    yield path
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"earlier"]


@pytest.mark.parametrize(
    ("stage", "order", "message"),
    [
        ("seated", Order("menu"), "no document called “menu”. Choose standings, .* or cards"),
        ("seated", Order("seating", "by-age"), "Choose both, by-table or by-name"),
        ("seated", Order("rules", "blank"), "one form only"),
        ("seated", Order("rules", paper="a5"), "Choose a4 or letter"),
        ("seated", Order("standings"), "no standings yet"),
        ("seated", Order("seating", round=2), r"no round 2. Choose 1 \(Heat 1\)"),
        ("seated", Order("seating", round=0), "no round 0"),
        ("seated", Order("score-sheets", table=9), "no table 9.*1 and 2"),
        ("seated", Order("pack", class_name="4B"), "Nobody is in class “4B”"),
        ("seated", Order("rules", division_id=99), "has just been removed"),
        ("registered", Order("score-sheets"), "No round is seated"),
        ("registered", Order("table-signs", table=3), "Too few are registered"),
        ("played", Order("certificates"), "not been crowned"),
    ],
)
def test_a_bad_order_says_how_to_mend_it(party, old_file, stage, order, message):
    with pytest.raises(DreidelError, match=message):
        print_document(party[stage], order, old_file, NOW)


def test_an_empty_roll_is_refused(party, old_file):
    with pytest.raises(DreidelError, match="roll of honour is empty"):
        print_document(replace(party["seated"], honours=()), Order("champions"), old_file, NOW)


def test_a_missing_folder_and_a_folder_for_a_file_are_refused(old_file):
    with pytest.raises(DreidelError, match="There is no folder"):
        saving.save(old_file.parent / "nowhere" / "new.pdf", b"new")
    with pytest.raises(DreidelError, match="is not a file"):
        saving.save(old_file.parent, b"new")


@pytest.mark.parametrize(
    ("step", "message"),
    [("write_bytes", "Choose another folder"), ("replace", "open in another program")],
)
def test_a_closed_folder_and_a_locked_file_are_told_apart(old_file, monkeypatch, step, message):
    def deny(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(Path, step, deny)
    with pytest.raises(DreidelError, match=message):
        saving.save(old_file, b"new")


def test_typst_stopping_is_a_refusal(party, old_file, monkeypatch):
    monkeypatch.setattr(pdf, "_TYPESETTER", old_file.with_name("gone.py"))
    with pytest.raises(DreidelError, match="Typst stopped"):
        print_document(party["seated"], Order("rules"), old_file, NOW)


def test_an_export_needs_results_and_a_known_suffix(party, old_file):
    with pytest.raises(DreidelError, match=r"\.csv or \.xlsx"):
        export_standings(party["played"], old_file)
    with pytest.raises(DreidelError, match="no standings yet"):
        export_standings(party["seated"], old_file.with_suffix(".csv"))


def test_without_typst_standings_are_a_web_page_and_the_rest_is_refused(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    with staged(["<script>x</script>", "שרה כהן", "Ari Gold"]) as work:
        seat(work)
        event = play(work)
    printed = print_document(event, Order("standings"), tmp_path / "standings.pdf", NOW)
    page = printed.path.read_text(encoding="utf-8")
    assert printed.path == tmp_path / "standings.html"
    assert "<bdi>שרה כהן</bdi>" in page
    assert "&lt;script&gt;" in page
    assert "<script>" not in page
    with pytest.raises(DreidelError, match="PDFs need Typst"):
        print_document(event, Order("rules"), tmp_path / "rules.pdf", NOW)


def test_importing_the_service_loads_neither_typst_nor_xlsxwriter():
    script = "import sys, tournament.service.files.paper; "
    script += "print({'typst', 'xlsxwriter'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"set()"
