"""The rules, and the pack's own pages, in languages other than English."""

from itertools import product

import pytest
from pypdf import PdfReader, mult

from tests.languages import made_up
from tests.printing.events import NOW, pupils, seat, staged
from tournament.core.model.settings import Settings
from tournament.languages import language
from tournament.printing.documents import compose
from tournament.service.files.paper import Order, print_document
from tournament.wording.contests import contest_of
from tournament.wording.rule_card import rules_of

pytestmark = pytest.mark.usefixtures("made_up_languages")

EVERY_RULE = {
    "letters": "peh",
    "pot_cap": 40,
    "lap_ante": True,
    "laps": 9,
    "ante_doubles": 5,
    "team_size": 2,
    "second_chance": "stake",
    "shin": 2,
}
BOTTOM_MARGIN = 53  # points
SAID = ("title", "steps", "notice", "details", "motto", "note", "total", "boxes")


def english_in(words):
    """Of the values only, since a key is never shown."""
    if isinstance(words, dict | list | tuple):
        parts = words.values() if isinstance(words, dict) else words
        return set().union(*map(english_in, parts))
    return made_up.english_in(language(made_up.LONG).translated(words or ""))


def test_no_rule_is_left_in_english():
    choices = {
        "scoring": ("tokens", "seconds"),
        "out": ("zero", "cannot-pay"),
        "second_chance": ("stake", "loan"),
        "refill": ("low", "empty"),
        "minutes": (0, 10),
        "best_of": (1, 3),
    }
    for more, chosen in product(({}, EVERY_RULE), product(*choices.values())):
        settings = Settings(**more | dict(zip(choices, chosen, strict=True)))
        contest = contest_of(settings)
        steps = contest.sheet_steps(), contest.match_sheet_steps()
        words = rules_of(settings), contest.summary(), contest.spin_off(), steps
        assert english_in([words, contest.champion_title(5787)]) == set()


@pytest.mark.parametrize(
    "chosen",
    [
        {"heats": 5, "qualifiers": 8, "wildcards": 2},
        {"heats_by": "class", "qualifiers": 2, "class_wildcards": 2, "second_chance": "stake"},
        {"heats_by": "class", "scoring": "seconds"},
        {"format": "bracket", "best_of": 3},
        {"format": "open"},
        {"format": "last-standing", "rebuys": 1},
    ],
)
def test_no_cover_or_classroom_page_is_left_in_english(chosen):
    with staged(pupils(12, class_size=6), **chosen) as work:
        sheets, _ = compose(work.event, Order("pack"))
    ours = [
        s for s in sheets if s["template"] in ("instructions", "rule-card", "class-heat", "slip")
    ]
    assert ours
    assert english_in([sheet.get(key) for sheet in ours for key in SAID]) == set()


@pytest.mark.parametrize("code", [made_up.LONG, made_up.MIRRORED])
@pytest.mark.parametrize(
    "chosen",
    [{"format": "open"}, {"format": "last-standing", "rebuys": 1, "laps": 0, "pot_cap": 0}],
)
def test_the_fullest_rule_card_ends_above_the_footer_of_one_page(tmp_path, code, chosen):
    with staged([], **EVERY_RULE | chosen) as work:
        event, order = work.event, Order("rules", paper="letter", language=code)
        (card,) = PdfReader(print_document(event, order, tmp_path / "card.pdf", NOW).path).pages
    baselines = set()

    def note(words, page_matrix, text_matrix, *_):
        if words.strip():
            baselines.add(round(mult(text_matrix, page_matrix)[5]))

    assert made_up.english_in(card.extract_text(visitor_text=note), event.name) == set()
    assert len([height for height in baselines if height < BOTTOM_MARGIN]) == 1


@pytest.mark.parametrize("code", [made_up.LONG, made_up.MIRRORED])
def test_a_class_of_24_still_has_six_pages(pages, code):
    with staged(pupils(24), heats_by="class", heats=2, qualifiers=2) as work:
        packet = pages(seat(work), Order("pack", paper="letter", class_name="1A", language=code))
    assert len(packet) == 6


def test_a_language_can_leave_a_memory_aid_out(pages, tmp_path, monkeypatch):
    entry = 'msgctxt "memory aid"\nmsgid "gimme"\nmsgstr "-"\n'
    (tmp_path / "nl.po").write_text(entry, encoding="utf-8")
    monkeypatch.setenv("DREIDEL_LANGUAGES", str(tmp_path))
    with staged([]) as work:
        (card,) = pages(work.event, Order("rules", language="nl"))
    assert "nisht ·" in card
    assert "gantz Take the whole pot" in card
