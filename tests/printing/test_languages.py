"""Every document, in a language with longer words and in one that is mirrored."""

from contextlib import suppress

import pypdfium2
import pytest

from tests.languages.made_up import LONG, MIRRORED, english_in
from tests.printing.events import HOLDER, NOW, add_teams, finish, play, pupils, seat, staged
from tournament import DreidelError
from tournament.core.names import FORGOTTEN
from tournament.core.phones import Card
from tournament.printing.documents import compose
from tournament.printing.sheets.cards import Deck, card_sheet
from tournament.service.files.paper import DOCUMENTS, Order, print_document, print_sheets

pytestmark = pytest.mark.usefixtures("made_up_languages")

PUPILS = pupils(8, class_size=4)
TEAMS = {"Latkes": ["Ann One", "Ben Two"], "Maccabees": [HOLDER, "Di Four"]}
DECK = Deck([Card("234", 1, None), Card("567", 1, 1)], "http://192.168.1.20:8613")
NAMES = f"Beth El Dreidel Night, Eli Older, Eli O., 1A, 1B, {[p.name for p in PUPILS]}, {TEAMS}"
TYPED = f"{NAMES}, USD, US$, {DECK.base}/c/"
EVENINGS = {
    "party": {"entry_fee": "18", "table_size": 4, "qualifiers": 4},
    "school": {"heats_by": "class", "qualifiers": 2, "public_names": "number"},
    "longest spin": {"scoring": "seconds", "public_names": "short"},
    "teams": {"team_size": 2, "heats": 1, "qualifiers": 2},
    "bracket": {"format": "bracket", "heats": 0},
    "matches": {"format": "bracket", "heats": 0, "best_of": 3},
    "open play": {"format": "open"},
    "last standing": {"format": "last-standing", "rebuys": 1, "minutes": 40},
    "second chance": {"second_chance": "stake", "heats_by": "class"},
}
SEATED_ONLY = ("matches", "last standing", "second chance")


def stages(evening):
    with staged([] if evening == "teams" else PUPILS, **EVENINGS[evening]) as work:
        yield add_teams(work, **TEAMS) if evening == "teams" else work.event
        yield seat(work, 2 if evening == "party" else 1)
        if evening not in SEATED_ONLY:
            yield play(work)
        if evening not in (*SEATED_ONLY, "open play"):
            yield finish(work)


def everything(evening):
    """The event, and one sheet of each kind that it can print at each of its stages."""
    kinds = {}
    for stage, event in enumerate(stages(evening)):
        for key in sorted(DOCUMENTS.keys() - {"cards"}):
            for variant in DOCUMENTS[key].variants or [None]:
                with suppress(DreidelError):
                    for sheet in compose(event, Order(key, variant))[0]:
                        kinds.setdefault((stage, sheet["template"], sheet["title"]), sheet)
    unlike = {str(sheet): sheet for sheet in kinds.values()}
    return event, [*unlike.values(), card_sheet(DECK, Order("cards", "all"))]


def read(printed):
    """Each page's text, and how near to its sides the nearest word comes, in points."""
    texts, margins = [], []
    with pypdfium2.PdfDocument(printed.path) as pdf:
        for page in pdf:
            words = page.get_textpage()
            texts.append(words.get_text_range())
            for left, _, right, _ in map(words.get_rect, range(words.count_rects())):
                margins += [left, page.get_width() - right]
    return texts, min(margins)


@pytest.mark.parametrize("evening", EVENINGS)
def test_nothing_is_left_in_english_or_cut_off_or_spills_over(evening, tmp_path):
    event, sheets = everything(evening)

    def printed_in(code):
        order = Order("pack", paper="letter", language=code)
        return print_sheets(event, order, sheets, tmp_path / f"{code}.pdf", NOW)

    english, _ = read(printed_in("en"))
    for code in (LONG, MIRRORED):
        printed = printed_in(code)
        texts, margin = read(printed)
        assert english_in(" ".join(texts), TYPED) == set()
        assert len(texts) == len(english)
        assert margin > 20
        assert printed.notes == ()


def test_a_mirrored_page_keeps_a_latin_name_in_order(tmp_path):
    with staged(PUPILS[:2], public_names="short") as work:
        order = Order("seating", "by-name", language=MIRRORED)
        printed = print_document(seat(work), order, tmp_path / "seating.pdf", NOW)
    with pypdfium2.PdfDocument(printed.path) as pdf:
        words = pdf[0].get_textpage()
        boxes = [words.get_charbox(index) for index in range(words.count_chars())]
        marks = sorted(zip(boxes, words.get_text_range(), strict=True))
        (left, bottom, *_), _ = next(mark for mark in marks if mark[1] == "M")
        line = "".join(letter for box, letter in marks if abs(box[1] - bottom) < 2)
        assert left > pdf[0].get_width() / 2
    assert "".join(line.split()).endswith("MiriamA.")


def test_those_who_were_forgotten_are_so_in_any_language(pages):
    with staged([FORGOTTEN]) as work:
        (page,) = pages(work.event, Order("check-in", language=LONG))
    assert english_in(page, TYPED) == set()
