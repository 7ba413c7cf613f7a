import pytest

from tests import evening
from tests.open_play import seat, three_nights
from tournament.printing.orders import Order, sheets_for_next_step
from tournament.printing.output.spreadsheets import standings_rows
from tournament.service.play import finishing


@pytest.fixture
def nights(file):
    evening.begin(file, 5, format="open")
    three_nights(file)
    return file


def test_the_standings_go_night_by_night(nights, pages):
    [page] = pages(nights.event(), Order("standings"))
    assert "After 4 games" in page
    assert "Night 1 Night 2 Night 3 Total" in page
    assert "MiriamAdler★35★10452" in page.replace(" ", "")
    assert "Round" not in page


def test_the_export_goes_night_by_night(nights):
    header, first, *_ = standings_rows(nights.event().divisions)
    assert list(zip(header, first, strict=True))[6:] == [
        ("Night 1", 35),
        ("Night 2", 10),
        ("Night 3", None),
        ("Total", 45),
        ("Tables won", 2),
        ("Best game", 25),
        ("Days won", "Night 1; Night 2"),
    ]


def test_certificates_give_the_nights_won_and_the_last_days_date(nights, pages):
    finishing.finish(nights)
    champion, second, third, fourth = pages(nights.event(), Order("certificates"))
    assert "Champion of 5787" in champion
    assert "Winner of the 1st and 2nd nights" in champion
    assert "6 December 2026" in champion
    assert "Winner of the 3rd night" in second
    assert "Winner of the 2nd night" in third
    assert "Participation" in fourth
    assert "Winner" not in fourth


def test_every_table_in_play_gets_its_paper_whenever_it_was_seated(nights, pages):
    assert [order.document for order in sheets_for_next_step(nights.event().general)] == [
        "standings"
    ]
    seat(nights, 1, 2)
    seat(nights, 3, 4)
    first, second = pages(nights.event(), sheets_for_next_step(nights.event().general)[0])
    assert "Miriam Adler" in first
    assert "Talia Adler" in second
    assert len(pages(nights.event(), Order("table-signs"))) == 2


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({}, ["Seat everyone who is waiting", "Whoever leads when play closes"]),
        ({"after_game": "leave", "rank_by": "best"}, ["waited longest", "best single game"]),
        ({"scoring": "seconds", "qualifiers": 3}, ["longest spin of any", "best 3 play a final"]),
    ],
)
def test_the_pack_is_true_for_open_play(file, pages, settings, said):
    evening.begin(file, 4, format="open", **settings)
    text = " ".join(pages(file.event(), Order("pack")))
    assert [words for words in said if words not in text] == []
    assert "heat" not in text.lower()
    assert "knock" not in text.lower()
