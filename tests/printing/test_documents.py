import re
from dataclasses import replace
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.printing.events import (
    HOLDER,
    LONG_NAME,
    NOW,
    SEVEN,
    add_teams,
    finish,
    play,
    pupils,
    seat,
    staged,
)
from tournament.core.scoring import Result
from tournament.printing.documents import compose
from tournament.service.files.paper import Order, print_document, sheets_for_next_step
from tournament.service.play import results


def test_standings_show_each_round_the_cut_and_when_they_were_printed(pages):
    with staged([HOLDER, "Noam Peretz", "Talia Roth"], qualifiers=2) as work:
        (table,) = seat(work).general.rounds[0].tables
        results.record(work, table, Result((15, 10, 5)))
        (page,) = pages(work.event, Order("standings"))
    above, below = page.split("the cut")
    assert "Beth El Dreidel Night" in above
    assert "After heat 1 of 2" in above
    assert re.search("15 15 1 goes on .* 10 10 0 goes on", above)
    assert "goes on" not in below
    assert "defending champion" in below
    assert f"{NOW.astimezone():%H:%M}" in below


def test_final_standings_name_the_champion_and_tell_the_story(party, pages):
    (page,) = pages(party["finished"], Order("standings"))
    assert "Dreidel Champion of 5787" in page
    assert re.search("The title (was defended|changed hands from Miriam Adler)", page)


def test_names_of_every_script_and_length_are_printed_whole(party, pages):
    (page,) = pages(party["registered"], Order("check-in"))
    for name in (HOLDER, "Жанна Фельдман", "Zoë Núñez", LONG_NAME, "Walk-ins"):
        assert name.replace(" ", "") in page.replace(" ", "")
    assert set("כהן") <= set(page)


def test_a_name_is_never_typst_source(pages):
    names = ['#panic("x")', "*Bold* _Levi_ $x$", "Sam [/] \\ Levi", "a -- b // c"]
    with staged(names) as work:
        (page,) = pages(work.event, Order("check-in"))
    assert [name for name in names if name not in page] == []


def test_only_a_letter_that_no_font_has_is_reported_with_its_name(tmp_path: Path):
    with staged([*SEVEN, "Odd \U000e0fff\U0003fff0 Name"]) as work:
        printed = print_document(work.event, Order("check-in"), tmp_path / "list.pdf", NOW)
    (note,) = printed.notes
    assert "Odd" in note
    assert note.index("\U0003fff0") < note.index("Odd")


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("Letter", (612, 792))])
def test_the_fullest_rule_card_fits_one_page_of_either_paper(tmp_path: Path, paper, size):
    rules = {"letters": "peh", "pot_cap": 40, "lap_ante": True, "laps": 9, "ante_doubles": 5}
    with staged([], team_size=2, second_chance="stake", shin=2, **rules) as work:
        order = Order("rules", paper=paper)
        printed = print_document(work.event, order, tmp_path / "rules.pdf", NOW)
    (page,) = PdfReader(printed.path).pages
    assert (round(page.mediabox.width), round(page.mediabox.height)) == size
    for words in ("Peh", "gimme", "happened here", "Second chance", "The bell", "Ties"):
        assert words in page.extract_text()


def test_one_score_sheet_is_reprinted_in_seat_order_with_the_total_to_expect(party, pages):
    division = party["seated"].general
    table = division.rounds[0].tables[1]
    (page,) = pages(party["seated"], Order("score-sheets", round=1, table=table.number))
    assert re.findall(r"#(\d+)", page) == [str(division.by_id[i].number) for i in table.line_up]
    for words in ("Heat 1 of 2", "Absent", "spare", "pot", "Spin-off", "should be 30"):
        assert words in page


def test_longest_spin_sheets_have_times_and_no_pot(pages):
    with staged(SEVEN[:4], scoring="seconds", heats=0) as work:
        (sheet,) = pages(seat(work), Order("score-sheets"))
        (certificate,) = pages(finish(work), Order("certificates", "champion"))
    assert "Spin 3" in sheet
    assert not re.search("pot|token", sheet, re.IGNORECASE)
    assert re.search(r"Longest Spin Champion.*spin of \d+\.\d\d seconds", certificate)


def test_posted_sheets_honour_public_names_and_helpers_sheets_do_not(pages):
    with staged([HOLDER, "Noam Peretz", "Talia Roth"], public_names="short", heats=0) as work:
        event = finish(work)
    by_table, by_name = pages(event, Order("seating"))
    assert "Miriam A." in by_table
    assert by_name.index("Miriam A.") < by_name.index("Noam P.") < by_name.index("Talia R.")
    for document in ("seating", "standings", "champions"):
        assert not re.search("Adler|Peretz|Roth", str(compose(event, Order(document))))
    assert HOLDER in str(compose(event, Order("score-sheets")))


def test_the_crown_follows_the_defending_champion_on_every_sheet(party):
    sheets = compose(party["seated"], Order("pack"))[0]
    sheets += compose(party["played"], Order("standings"))[0]
    sheets += compose(party["seated"], Order("seating", "by-name"))[0]
    crowned = f"'name': '{HOLDER}', 'members': (), 'crown': True"
    assert {sheet["template"] for sheet in sheets if crowned in str(sheet)} == {
        *("check-in", "seating-by-table", "seating-by-name", "score-sheet", "tally", "standings")
    }


def test_everyone_who_played_gets_a_certificate_with_the_hebrew_date(party, pages):
    printed = pages(party["finished"], Order("certificates"))
    titles = [re.search("Champion|Finalist|Participation", page)[0] for page in printed]
    assert titles == ["Champion", *["Finalist"] * 3, *["Participation"] * 3]
    assert all("27 Kislev 5787" in page for page in printed)
    assert len(compose(party["finished"], Order("certificates", "finalists"))[0]) == 4


def test_blank_forms_and_signs_print_before_the_draw(party, pages):
    event = party["registered"]
    assert "presented to" in pages(event, Order("certificates", "blank"))[0]
    assert "10 for each player" in pages(event, Order("score-sheets", "blank"))[0]
    signs = pages(event, Order("table-signs"))
    assert [re.findall(r"Table (\d+)", sign) for sign in signs] == [["1"], ["2"]]


def test_every_member_of_a_team_is_named(pages):
    teams = {"Latkes": ["Ann One", "Ben Two"], "Maccabees": ["Cy Three", "Di Four"]}
    with staged([], team_size=2, heats=0) as work:
        add_teams(work, **teams)
        event = finish(work)
    winners = ", ".join(teams[event.general.champion.name])
    (roll,) = pages(event, Order("champions"))
    assert roll.index(winners) < roll.index(f"{HOLDER} 2nd title") < roll.index("Eli Older")
    assert winners in pages(event, Order("score-sheets"))[0]
    assert [winners in p for p in pages(event, Order("certificates", "champion"))] == [True, True]


def test_check_in_by_class_has_a_sheet_for_each_class_and_misses_nobody(school):
    sheets, _ = compose(school, Order("check-in", "by-class"))
    assert [(sheet["context"], len(sheet["rows"])) for sheet in sheets] == [
        (["Juniors", "1A"], 8),
        (["Juniors", "1B"], 8),
        (["Seniors", "2A"], 8),
        (["In no division yet"], 1),
    ]


def test_a_division_with_nothing_to_print_is_noted(school):
    juniors, seniors = school.named
    event = replace(school, named=(juniors, replace(seniors, rounds=())))
    sheets, notes = compose(event, Order("seating", "by-table"))
    assert [sheet["context"][1] for sheet in sheets] == ["1A", "1B"]
    assert notes == ["Seniors: No round is seated yet. Seat one, and then print."]


def test_the_default_round_is_the_one_being_played():
    with staged(SEVEN) as work:
        seat(work)
        play(work)
        event = seat(work)
    assert compose(event, Order("score-sheets"))[0][0]["context"] == ["Heat 2 of 2"]
    assert compose(event, Order("score-sheets", round=1))[0][0]["context"] == ["Heat 1 of 2"]


@pytest.mark.parametrize(
    ("stage", "documents"),
    [
        ("registered", ["check-in", "rules", "pack"]),
        ("seated", ["seating", "score-sheets", "table-signs"]),
        ("played", ["standings"]),
        ("finished", ["certificates", "standings", "prize-giving", "champions"]),
    ],
)
def test_each_step_offers_sheets_that_can_be_printed(party, stage, documents):
    orders = sheets_for_next_step(party[stage].general)
    assert [order.document for order in orders] == documents
    assert all(compose(party[stage], order)[0] for order in orders)


def test_a_score_sheet_gives_each_next_table_once_it_is_known(pages):
    with staged(pupils(18)) as work:
        order = Order("score-sheets", round=1, table=2)
        assert "Next table" not in pages(seat(work), order)[0]
        division = seat(work).general
        (page,) = pages(work.event, order)
    first, second = division.rounds
    assert "Next table" in page
    for entrant in map(division.by_id.get, first.tables[1].line_up):
        assert f"{entrant.label} #{entrant.number} {second.table_of[entrant.id].number}" in page
