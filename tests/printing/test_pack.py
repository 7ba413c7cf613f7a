from collections import Counter
from itertools import groupby

import pytest

from tests.printing.events import HOLDER, SEVEN, pupils, seat, staged
from tournament.printing.documents import compose
from tournament.service.files.paper import Order
from tournament.service.people.registration import Details


def named(sheets):
    """How many score sheets each player is on."""
    seats = (
        who for sheet in sheets if sheet["template"] == "score-sheet" for who in sheet["players"]
    )
    return Counter(who["name"] for who in seats)


def test_before_the_draw_the_pack_has_blank_sheets_and_says_how_to_get_names(party, pages):
    cover, *rest = pages(party["registered"], Order("pack"))
    assert "Heats 1 and 2 are not seated yet" in cover
    assert "2 tables. Bring 70 tokens" in cover
    sheets = [page for page in rest if "Score sheet" in page]
    assert [sum(name in s for s in sheets) for name in ("Heat 1", "Heat 2", "Final")] == [2, 2, 1]
    assert not any(HOLDER in sheet for sheet in sheets)
    for title in ("Check-in list", "How to play", "Table sign", "Tally of the heats"):
        assert any(title in page for page in rest)


def test_heats_seated_ahead_have_everyone_on_a_sheet_and_in_the_tally():
    with staged(SEVEN, heats=3) as work:
        sheets, _ = compose(seat(work, heats=3), Order("pack"))
    assert sheets[0]["notice"] is None
    assert list(named(sheets).values()) == [3] * 7
    (tally,) = (sheet for sheet in sheets if sheet["template"] == "tally")
    assert [len(list(filter(None, row["heats"]))) for row in tally["rows"]] == [3] * 7


def test_a_pack_prints_with_nobody_registered(pages):
    with staged([]) as work:
        assert "Running it on paper" in pages(work.event, Order("pack"))[0]


def test_each_class_gets_one_unbroken_packet(school):
    sheets, _ = compose(school, Order("pack"))
    classes = (next((p for p in sheet["context"] if p[0].isdigit()), None) for sheet in sheets)
    assert [name for name, _ in groupby(classes)] == [None, "1A", "1B", None, "2A"]


def test_one_packet_prints_alone(school, pages):
    printed = pages(school, Order("pack", class_name="1b"))
    assert "Teacher’s packet" in printed[0]
    assert "Heat 2 is not seated yet" in printed[0]
    assert all("Juniors · 1B" in page for page in printed)
    assert not any(HOLDER in page for page in printed)


def test_a_table_that_classes_of_one_share_is_in_the_pack():
    alone = [Details("Ann One", class_name="X"), Details("Ben Two", class_name="Y")]
    with staged(alone, heats_by="class", heats=1) as work:
        sheets, _ = compose(seat(work), Order("pack"))
    assert named(sheets) == {"Ann One": 1, "Ben Two": 1}


def test_classes_not_yet_seated_never_share_a_table_sign():
    with staged(pupils(24, class_size=8), heats_by="class") as work:
        sheets, _ = compose(work.event, Order("table-signs"))
    assert [s["number"] for s in sheets if s["template"] == "table-sign"] == [1, 2, 3, 4, 5, 6]


def test_each_packet_numbers_its_own_pages(school, pages):
    alone = pages(school, Order("pack", class_name="1B"))
    within = [page for page in pages(school, Order("pack")) if "Juniors · 1B" in page]
    for printed in (alone, within):
        assert all(f"Page {n} of {len(alone)}" in page for n, page in enumerate(printed, 1))


def test_a_teacher_is_told_only_what_happens_in_the_classroom(school, pages):
    cover = pages(school, Order("pack", class_name="1B"))[0]
    assert "Your class sends on its best 2 players" in cover
    assert "final table" not in cover


def test_a_class_s_seating_in_mixed_heats_lists_no_other_class():
    with staged(pupils(16, class_size=8)) as work:
        (tables, index), _ = compose(seat(work), Order("seating", class_name="1A"))
    by_table = {
        (who["name"], table["number"], who["seat"])
        for table in tables["tables"]
        for who in table["players"]
    }
    assert by_table == {(r["person"]["name"], r["table"], r["seat"]) for r in index["rows"]}
    assert {name for name, _, _ in by_table} == {pupil.name for pupil in pupils(8)}


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("seated", "chosen"),
    [(0, {}), (2, {}), (1, {"table_size": 4}), (1, {"table_size": 5}), (1, {"scoring": "seconds"})],
)
def test_a_class_of_24_has_six_pages(pages, paper, seated, chosen):
    with staged(pupils(24), heats_by="class", heats=2, qualifiers=2, **chosen) as work:
        printed = pages(seat(work, seated), Order("pack", paper=paper, class_name="1A"))
    assert len(printed) == 6
    assert "send this slip" in printed[-1]
