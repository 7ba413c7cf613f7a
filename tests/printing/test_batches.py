"""A document that is set in batches, made small by making the batches small."""

import subprocess

import pytest
from pypdf import PdfReader

from tests.printing.events import NOW, pupils, staged
from tournament.printing.output import batches
from tournament.printing.output.page_numbers import page_numbers
from tournament.service.files.paper import Order, print_document


def cut_at(monkeypatch, weight):
    monkeypatch.setattr(batches, "MOST_AT_ONCE", weight)
    monkeypatch.setattr(batches, "MOST_A_BATCH", weight)


def test_packets_read_the_same_in_batches_as_whole(school, pages, monkeypatch):
    whole = pages(school, Order("pack"))
    cut_at(monkeypatch, 25_000)
    assert [sorted(page.split()) for page in pages(school, Order("pack"))] == [
        sorted(page.split()) for page in whole
    ]


def test_one_long_list_keeps_every_name_and_one_count_of_pages(pages, monkeypatch):
    with staged(pupils(60)) as work:
        event = work.event
    cut_at(monkeypatch, 4_000)
    first, last = pages(event, Order("check-in"))
    assert all(pupil.name in first + last for pupil in pupils(60))
    assert ("Page 1 of 2" in first, "Page 2 of 2" in last) == (True, True)
    assert ("Walk-ins" in first, "Walk-ins" in last) == (False, True)


@pytest.mark.parametrize(("cut", "cuts"), [(5, [5, None]), (6, [6, None]), (7, [None, 1])])
def test_long_standings_have_one_champion_and_one_cut(monkeypatch, cut, cuts):
    sheet = {"template": "standings", "rows": ["x" * 100] * 12, "cut": cut, "champion": "Ari"}
    cut_at(monkeypatch, 1_300)
    parts = [part for batch in batches.batches([sheet]) for part in batch]
    assert [part["cut"] for part in parts] == cuts
    assert [part["champion"] for part in parts] == ["Ari", None]


def test_a_packet_is_counted_across_batches_and_a_lone_page_is_not():
    def marks(pages, packets):
        gaps = [{"kind": "gap", "page": page} for page in range(1, pages + 1)]
        return gaps + [{"kind": "packet", "page": page} for page in packets]

    numbers = page_numbers([marks(3, packets=[2]), marks(3, packets=[2])])
    shown = {index: (gap["page"], gap["pages"]) for index, gap in numbers.items()}
    assert shown == {1: (1, 3), 2: (2, 3), 3: (3, 3), 4: (1, 2), 5: (2, 2)}


def test_certificates_have_no_numbers_and_progress_rises_to_the_end(party, tmp_path, monkeypatch):
    cut_at(monkeypatch, 5_000)
    shares, path = [], tmp_path / "certificates.pdf"
    print_document(party["finished"], Order("certificates"), path, NOW, None, shares.append)
    assert (shares[0], shares[-1]) == (0, 1)
    assert shares == sorted(shares)
    assert [page for page in PdfReader(path).pages if "Page" in page.extract_text()] == []


def test_a_small_document_reports_nothing(party, tmp_path):
    shares = []
    print_document(party["seated"], Order("rules"), tmp_path / "r.pdf", NOW, None, shares.append)
    assert shares == []


def test_stopping_leaves_no_process_and_the_old_file(school, tmp_path, monkeypatch):
    children, start = [], subprocess.Popen

    def remembered(*arguments, **options):
        children.append(start(*arguments, **options))
        return children[-1]

    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(subprocess, "Popen", remembered)
    cut_at(monkeypatch, 25_000)
    old = tmp_path / "pack.pdf"
    old.write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt):
        print_document(school, Order("pack", paper="a4"), old, NOW, None, interrupt)
    assert children[-1].returncode not in (None, 0)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == {old: b"old"}
