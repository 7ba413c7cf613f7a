"""Standings, certificates, the roll, class honours and the bracket, in other languages."""

import re
from html import unescape

import pytest
from pypdf import PdfReader

from tests.languages.made_up import LONG, MIRRORED, english_in
from tests.printing.events import NOW, finish, pupils, staged
from tournament import languages
from tournament.printing.output import pdf
from tournament.service.files.paper import Order, print_document
from tournament.wording.titles import title_story

PUPILS = pupils(8, class_size=4)
TYPED = " ".join(
    ["Beth El Dreidel Night, Eli Older", *(f"{p.name} {p.class_name}" for p in PUPILS)]
)
CONTESTS = {
    "bracket": {"format": "bracket", "heats": 3, "qualifiers": 6},
    "timed": {"scoring": "seconds", "heats": 1, "qualifiers": 4},
}


@pytest.fixture(scope="module")
def events():
    finished = {}
    for name, settings in CONTESTS.items():
        with staged(PUPILS, **settings) as work:
            finished[name] = finish(work)
    return finished


@pytest.fixture
def printed(made_up_languages, tmp_path):
    return lambda event, order: print_document(event, order, tmp_path / "out.pdf", NOW).path


@pytest.mark.parametrize(
    ("contest", "order"),
    [
        ("bracket", Order("bracket")),
        ("bracket", Order("standings")),
        ("bracket", Order("certificates", "blank")),
        ("timed", Order("certificates")),
        ("timed", Order("class-honours")),
        ("timed", Order("champions")),
    ],
)
@pytest.mark.parametrize("code", [LONG, MIRRORED])
def test_nothing_is_left_in_english_or_spills_over(events, printed, contest, order, code):
    pages = PdfReader(printed(events[contest], order._replace(language=code))).pages
    assert len(pages) == (len(PUPILS) if order == Order("certificates") else 1)
    text = " ".join(page.extract_text() for page in pages)
    # Mirrored cells are read back with no space between them.
    assert not english_in(re.sub("(?=[A-Z])", " ", text), TYPED)


def test_a_crowded_page_explains_its_initials(events, printed):
    (page,) = PdfReader(printed(events["bracket"], Order("standings"))).pages
    assert "KO1 is Knock-out 1. H1 is Heat 1." in page.extract_text()


def test_the_web_page_is_translated_and_mirrored(events, printed, monkeypatch):
    monkeypatch.setattr(pdf, "typst_runs_here", lambda: False)
    page = printed(events["timed"], Order("standings", language=MIRRORED)).read_text("utf-8")
    assert '<html lang="yi" dir="rtl">' in page
    assert not english_in(unescape(re.sub(r"(?s)<style>.*?</style>|<.*?>", " ", page)), TYPED)


@pytest.mark.parametrize("code", ["en", LONG, MIRRORED])
def test_an_initial_ends_the_story_with_one_full_stop(made_up_languages, code):
    with staged(PUPILS, heats=1, qualifiers=4) as work:
        story = title_story(finish(work).general, "Miriam A.")
    assert story == "The title changed hands from Miriam A."
    assert languages.language(code).translated(story).count(".") == 1
