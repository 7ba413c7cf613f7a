from dataclasses import replace

import pytest

from tests.core.test_names import NAMESAKES
from tests.printing.events import staged
from tournament.core.model import Member
from tournament.core.model.labels import labelled
from tournament.views.public_names import PublicNames
from tournament.views.short_names import shortened, without_surnames


@pytest.mark.parametrize(
    ("name", "short"),
    {
        "Miriam Adler": "Miriam A.",
        "miriam adler": "miriam A.",
        "Noam": "Noam",
        "DeShawn": "DeShawn",
        "Mary-Jane O'Neill": "Mary-Jane O.",
        "שרה כהן": "שרה כ.",
        "(forgotten)": "(forgotten)",
        "Cohen,David": "David C.",
        "Cohen, David": "David C.",
        "cohen, david": "david C.",
        "van der Berg, Anna": "Anna B.",
        "García López, Ana": "A. G.",
        "David.Cohen": "David C.",
        "david_cohen@example.org": "david C.",
        "DavidCohen": "David C.",
        "COHEN David": "C. D.",
        "J. Cohen": "J. C.",
        "Иванов Пётр Ильич": "Пётр И.",
        "王小明": "小明",
        "王明": "明",
        "山田 太郎": "太郎",
        "김민수": "민수",
        "David 王": "David",
        "デビッド・コーエン": "デビッド",
        "Levi Strauss Jr.": "Levi S.",
        "Levi Strauss, Jr.": "Levi S.",
        "Strauss Jr., Levi": "Levi S.",
        "Ruth Adler, Ph.D.": "Ruth A.",
        "Levi Strauss III (4B)": "Levi S.",
        "Dov (jr)": "Dov",
        "Ari ben Gold": "Ari G.",
        "Ben Gold": "Ben G.",
        "de Souza": "D. S.",
        "Rabbi Cohen": "Rabbi C.",
        "Mr. and Mrs. Cohen": "Mr C.",
        "Dr. Ruth Adler": "Dr A.",
        "Mrs. Cohen Levy": "Mrs L.",
        "הרב כהן": "הרב כ.",
        "The Cohen Family": "The C.",
        "Cohen family": "C.",
        "???": "…",
    }.items(),
)
def test_a_short_name_hides_the_surname(name, short):
    assert shortened(name) == short


def test_the_family_shows_that_a_surname_comes_first_or_alone():
    assert shortened("Cohen David", "Cohen") == "C. D."
    assert shortened("Cohen", "Cohen (2)") == "C."
    assert shortened("David Ben-David", "Ben-David") == "David B."


@pytest.mark.parametrize(
    ("team", "name", "family", "shown"),
    [
        ("Team Adler", "Miriam Adler", None, "Team A."),
        ("Team Adler 2", "Miriam", "Adler", "Team A. 2"),
        ("The ADLERS", "Miriam Roth", "Adler family", "The A."),
        ("Team Miriam", "Miriam Adler", None, "Team Miriam"),
        ("Oz's Dozen", "Amos Oz", None, "O. Dozen"),
        ("Team 王", "王小明", None, None),
    ],
)
def test_a_team_name_hides_its_members_surnames(team, name, family, shown):
    assert without_surnames(team, [Member(1, 1, name, family)]) == shown


@pytest.mark.parametrize(
    ("style", "labels"),
    [
        ("full", ["David Cohen (4B)", "David Cohen (#2)", "David Cohen (#3)", "David Cole"]),
        ("short", ["David C. (4B)", "David C. (#2)", "David C. (#3)", "David C. (#4)"]),
        ("number", ["Player 1", "Player 2", "Player 3", "Player 4"]),
    ],
)
def test_labels_differ_and_give_no_family_away(style, labels):
    with staged([], public_names=style) as work:
        division = replace(work.event.general, entrants=tuple(labelled(NAMESAKES)))
    assert list(PublicNames(division).labels.values()) == labels
    assert PublicNames(division).class_of(NAMESAKES[0]) == (None if style == "number" else "4B")
