"""Right-to-left text, for terminals that reorder it and those that do not."""

import bidi
import pytest
from hypothesis import given
from hypothesis import strategies as st

from screens.text import Terminal, fitted, ordered


@pytest.fixture(autouse=True)
def _a_terminal_that_does_not_reorder(monkeypatch):
    monkeypatch.setattr(Terminal, "reorders", False)


@pytest.fixture(autouse=True, scope="module", params=["compiled", "pure Python, as on ARM"])
def _either_bidi(request):
    with pytest.MonkeyPatch.context() as patch:
        if request.param != "compiled":
            patch.delattr(bidi, "get_display", raising=False)
        yield


def hebrew(text):
    """Capitals stand for Hebrew letters, so that an editor shows these cases as they are stored."""
    return text.translate(str.maketrans("ABCDEFGH", "אבגדהוזח"))


def test_a_year_inside_a_name_does_not_swap_its_halves():
    before, after = "ליל חנוכה", "בבית הכנסת"
    assert ordered(f"{before} 2026 {after}") == f"{after[::-1]} 2026 {before[::-1]}"


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("AB 2026", "2026 BA"),
        ("25 AB CD", "DC BA 25"),
        ("AB (CD) EF", "FE (DC) BA"),
        ("AB [12]", "[12] BA"),
        ("AB, CD", "DC ,BA"),
        ("AB: CD!", "!DC :BA"),
        ("AB 18:30 CD", "DC 18:30 BA"),
        ("AB – CD", "DC – BA"),
        ("AB “CD”", "“DC” BA"),
        ("♛ AB C.", "♛ .C BA"),
        ("AB  12  CD", "BA  12  DC"),
        ("AB · CD", "BA · DC"),
        ("AB 12\nwon by CD 12", "12 BA\nwon by DC 12"),
        ("start AB 2026 CD now", "start DC 2026 BA now"),
        ("start AB (CD) now", "start (DC) BA now"),
        ("start AB (12) CD", "start DC (12) BA"),
        ("start AB - CD", "start DC - BA"),
        ("add AB C. DE", "add ED .C BA"),
        ("class A2 wins", "class 2A wins"),
        ("class A' wins", "class 'A wins"),
        ("seat 3 AB CD 12 tokens", "seat 3 DC BA 12 tokens"),
        ("table 1: AB 12, CD 9", "table 1: BA 12, DC 9"),
        ("top: AB (12), CD (9)", "top: BA (12), DC (9)"),
        ("saved AB. CD spins", "saved BA. DC spins"),
        ("AB's table", "BA's table"),
        ('add "AB" or “CD”', 'add "BA" or “DC”'),
        ("AB (has left)", "BA (has left)"),
    ],
)
def test_hebrew_keeps_its_own_numbers_and_signs_and_no_others(stored, shown):
    assert ordered(hebrew(stored)) == hebrew(shown)


@pytest.mark.parametrize("sign", ["\u2066", "\u2069", "\u05ff", "\u202e", "\x1c"])
def test_an_invisible_or_unknown_sign_does_not_lose_the_name(sign):
    assert set(ordered(hebrew(f"add AB (C{sign}D)"))) >= set(hebrew("ABCD"))


def test_a_cut_name_ends_on_the_left():
    assert fitted(hebrew("AB CDEFGH"), 6) == hebrew("…DC BA")


def test_a_terminal_that_reorders_is_given_each_name_whole(monkeypatch):
    monkeypatch.setattr(Terminal, "reorders", True)
    assert ordered(hebrew("at AB 26 CD 7")) == hebrew("at \u200eAB 26 CD\u200e 7")
    assert ordered(hebrew("AB (CD)")) == hebrew("\u200eAB (CD)\u200f\u200e")


@given(st.text(hebrew("AB x12 .,-'\"\n·"), max_size=40))
def test_ordering_loses_and_adds_nothing(text):
    assert sorted(ordered(text)) == sorted(text)
