"""Paper agrees with the draw, with the places and with the choice of names in public."""

import re
from datetime import date

import pytest

from tests.printing.events import HOLDER, add_teams, finish, seat, split_by_grade, staged
from tournament import hanukkah
from tournament.core.model.settings import Settings
from tournament.core.scoring import Result
from tournament.printing.documents import compose
from tournament.service.files.paper import Order
from tournament.service.people import players
from tournament.service.people.registration import Details
from tournament.service.play import results, rounds
from tournament.service.setup import tournaments
from tournament.wording.contests import contest_of


def school(sizes):
    return [
        Details(f"Pupil{n} Of{name}", grade=name[:-1], class_name=name)
        for name, size in sizes.items()
        for n in range(size)
    ]


def signs(event, **order):
    sheets, _ = compose(event, Order("table-signs", **order))
    return [(*s["context"], s["number"]) for s in sheets if s["template"] == "table-sign"]


@pytest.mark.parametrize(
    ("sizes", "expected"),
    [
        ({"10A": 2, "2A": 2, "9A": 2}, [("2A", 1), ("9A", 2), ("10A", 3)]),
        ({"10A": 5, "2A": 1, "9A": 2}, [("9A", 1), ("10A", 2), ("10A", 3)]),
        ({"10A": 1, "2A": 1}, [(1,)]),
    ],
)
def test_signs_printed_before_the_draw_are_those_of_the_draw(sizes, expected):
    with staged(school(sizes), heats_by="class", table_size=4) as work:
        assert signs(work.event) == expected
        assert signs(seat(work)) == expected


def test_a_class_gets_the_tables_on_its_signs_though_it_plays_first():
    with staged(school({"2A": 5, "9A": 2, "10A": 2}), heats_by="class", table_size=4) as work:
        before = signs(work.event)
        players.set_present(
            work, [e for e in work.event.entrants if e.class_name != "10A"], present=False
        )
        assert signs(seat(work)) == [("10A", 4)]
        by_class = [signs(work.event, class_name=name) for name in ("2A", "9A", "10A")]
        assert [sign for own in by_class for sign in own] == before
        assert signs(work.event, class_name="9A") == [("9A", 3)]


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0)])
def test_divisions_get_the_tables_on_their_signs_in_any_order(order):
    with staged(
        school({"1A": 1, "2A": 1, "3A": 5, "5A": 2}), heats_by="class", table_size=4
    ) as work:
        before = signs(split_by_grade(work, Small="1-2", Middle="3", Big="5"))
        assert before == [("Small", 1), ("Middle", "3A", 2), ("Middle", "3A", 3), ("Big", "5A", 4)]
        for index in order:
            rounds.seat(work, work.event.named[index].id)
        assert signs(work.event) == before


def test_a_champion_with_a_bye_needs_no_table():
    with staged([HOLDER, *school({"1A": 8})], heats=0, table_size=4, champion_bye=True) as work:
        assert signs(work.event) == signs(seat(work)) == [(1,), (2,)]


def record(work, times):
    division = seat(work).general
    (table,) = division.latest.tables
    results.record(work, table, Result(tuple(times[division.by_id[i].name] for i in table.line_up)))


def test_a_certificate_gives_the_time_that_decided_the_place(pages):
    with staged(["Ann", "Ben", "Cy"], scoring="seconds", heats=1, qualifiers=2) as work:
        record(work, {"Ann": 1400, "Ben": 2130, "Cy": 1300})
        record(work, {"Ann": 1520, "Ben": 1100})
        printed = pages(finish(work), Order("certificates"))
    assert [
        re.search(r"spin of (\S+) seconds in the (final|heats)", p).groups() for p in printed
    ] == [
        ("15.20", "final"),
        ("11.00", "final"),
        ("13.00", "heats"),
    ]


@pytest.mark.parametrize(("qualifiers", "afresh"), [(6, True), (0, False)])
def test_the_rules_say_when_a_final_starts_afresh(qualifiers, afresh):
    settings = Settings(scoring="seconds", qualifiers=qualifiers)
    assert ("afresh" in str(contest_of(settings).details())) == afresh
    assert ("afresh" in str(contest_of(settings).summary())) == afresh


@pytest.mark.parametrize(
    ("day", "hebrew"),
    [(3, "23 Kislev"), (4, "25 Kislev"), (11, "2 Tevet"), (12, "2 Tevet")],
)
def test_a_night_of_hanukkah_has_the_date_that_begins_at_dusk(day, hebrew):
    assert hanukkah.hebrew_date(hanukkah.day_celebrated(date(2026, 12, day))) == f"{hebrew} 5787"


def posted(event):
    return str([compose(event, Order(name)) for name in ("seating", "standings", "champions")])


@pytest.mark.parametrize(
    ("style", "story", "hidden"),
    [
        ("short", "from Miriam A.'", "Adler|Peretz|Older"),
        ("number", "from Player 1.'", "Miriam|Noam|Eli"),
    ],
)
def test_posted_sheets_name_champions_and_record_holders_as_chosen(style, story, hidden):
    with staged([HOLDER, "Peretz,Noam"], public_names=style, heats=0) as work:
        times = {HOLDER: 5, "Peretz,Noam": 15}
        record(work, times)
        text = posted(finish(work))
    assert story in text
    assert not re.search(hidden, text)


@pytest.mark.parametrize(
    ("style", "hidden"), [("short", "Adler|Roth"), ("number", "Adler|Roth|Ann|Cy")]
)
def test_a_team_gives_no_family_away_this_year_or_next(pages, style, hidden):
    chosen = {"public_names": style, "heats": 0, "team_size": 2, "scoring": "seconds"}
    teams = {"Adler Aces": ["Ann Adler", "Ben Adler"], "Roths": ["Cy Roth", "Di Roth"]}
    with staged([], **chosen) as work:
        add_teams(work, **teams)
        assert not re.search(hidden, posted(finish(work)))
        tournaments.start(work, "Next year", date(2027, 12, 26), chosen)
        (roll,) = pages(work.event, Order("champions"))
    assert re.search(r"seconds ?, in 5787", roll)
    assert not re.search(hidden, roll)
