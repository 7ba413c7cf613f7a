import csv
import zipfile

import pytest

from tests import evening
from tests.languages.made_up import LONG, MIRRORED, english_in
from tournament.core.errors import DreidelError
from tournament.core.money.accounts import accounts
from tournament.service.files.paper import Order, export_money
from tournament.service.people import payments

NAMES = ["Ada Adler", "Ben Baum", "=Cy *Cohen* #x", "Di Dorf"]


@pytest.fixture
def crowned(file):
    """Ada gives extra, Ben has some back, Cy pays part, Di owes it all, and Eve never comes."""
    evening.begin(file, NAMES, heats=0, entry_fee="18", charity="=Food *Bank*", charity_share=50)
    evening.expect(file, "Eve Elkan")
    for number, amount in {1: "25", 2: "20", 3: "10,50", 5: "18"}.items():
        payments.pay(file, evening.entrant(file, number), amount)
    payments.refund(file, accounts(file.event()).numbered(2), "2")
    evening.play_out(file)
    return file.event()


def test_the_sheet_accounts_for_everything(pages, crowned):
    (page,) = pages(crowned, Order("money"))
    for words in (
        "Takings $71.50 Prizes $23.25 For =Food *Bank* $48.25",
        "Still owed $25.50 Gifts $25 Refundable $18 Refunded $2",
        f"1 {crowned.general.champion.name} 23.25",
        "Owes 3 =Cy *Cohen* #x 7.50 4 Di Dorf 18.00",
        "Refundable 5 Eve Elkan 18.00",
        "Total 72.00 73.50 2.00 25.50 25.00 18.00",
    ):
        assert words in page


def test_the_csv_has_plain_figures_and_no_formula(crowned, tmp_path):
    export_money(crowned, path := tmp_path / "money.csv")
    rows = {row["Name"]: row for row in csv.DictReader(path.read_text("utf-8-sig").splitlines())}
    assert rows["'=Cy *Cohen* #x"]["Owes"] == "7.50"
    assert rows["Ben Baum"]["Refunded"] == "2.00"
    assert rows["Eve Elkan"]["Refundable"] == "18.00"
    assert rows["For =Food *Bank*"]["Total"] == "48.25"
    assert [row["Prize"] for row in rows.values() if row["Place"]] == ["23.25"]


def test_the_workbook_has_numbers_and_no_formula(crowned, tmp_path):
    export_money(crowned, path := tmp_path / "money.xlsx")
    with zipfile.ZipFile(path) as workbook:
        cells = workbook.read("xl/worksheets/sheet1.xml").decode()
    assert "<v>48.25</v>" in cells
    assert "<f>" not in cells


def test_an_event_with_no_fee_has_no_sheet(pages, party):
    with pytest.raises(DreidelError, match="no fee"):
        pages(party["finished"], Order("money"))


def test_the_sheet_prints_before_anyone_has_come(pages, file):
    evening.begin(file, entry_fee="18")
    assert "Takings $0" in pages(file.event(), Order("money"))[0]


@pytest.mark.parametrize("code", [LONG, MIRRORED])
def test_nothing_is_left_in_english(pages, crowned, tmp_path, made_up_languages, code):
    typed = " ".join([*NAMES, "Eve Elkan Food Bank USD US", crowned.name])
    (page,) = pages(crowned, Order("money", language=code))
    export_money(crowned, path := tmp_path / "money.csv", code)
    exported = path.read_text("utf-8-sig")
    assert english_in(f"{page} {exported}", typed) == set()
    assert "48.25" in exported
    assert ("48,25" if code == LONG else "48.25") in page
