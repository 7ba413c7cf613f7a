import pytest

from tests.evening import begin
from tests.service.money.support import books, paid, pay, refund
from tournament.service.files import undo
from tournament.service.people import imports, updates

LIST = """Name;Paid
Tova Brill;yes
Noam Peretz;18,50
Ari Gold;no
Dina Katz;
Eli Stern;$36
Maya Levi;1,850"""


def take(file, text):
    return imports.take(file, imports.read_text(text), check_in=False)


def test_amounts_and_yes_are_recorded_with_the_import(file):
    begin(file, entry_fee="18")
    assert "not understood for Maya Levi" in take(file, LIST).notes[-1]
    assert paid(file) == {1: 1800, 2: 1850, 5: 3600}
    undo.undo(file)
    assert not file.event().payments


def test_importing_again_pays_nothing_twice(file):
    begin(file, entry_fee="18")
    take(file, LIST)
    refund(file, 1, "18")
    pay(file, 3, "18")
    take(file, LIST.replace(";no", ";yes"))
    assert paid(file) == {2: 1850, 3: 1800, 5: 3600}


def test_an_update_shows_and_adds_the_difference(file):
    begin(file, entry_fee="18")
    take(file, LIST)
    later = LIST.replace(";no", ";✓").replace("$36", "50").replace("18,50", "1.00")
    changes = updates.changes(file, imports.read_text(later))
    assert [change.what for change in changes if change.what] == ["paid $18", "paid $36 → $50"]
    updates.apply(file, [c for c in changes if c.name != "Ari Gold"], check_in=False)
    assert paid(file) == {1: 1800, 2: 1850, 5: 5000}


def test_with_no_fee_the_column_is_ignored(file):
    begin(file)
    assert (take(file, LIST).notes, file.event().payments) == ((), ())
    assert {change.kind for change in updates.changes(file, imports.read_text(LIST))} == {"same"}


def test_one_amount_beside_several_names_is_shared(file):
    begin(file, entry_fee="18")
    take(file, "Children,Paid\nEli Stern & Maya Stern,36.01\nAri Gold & Tova Gold,yes")
    assert paid(file) == {1: 1801, 2: 1800, 3: 1800, 4: 1800}


@pytest.mark.parametrize("header", ["Paid?", "Amount paid ($)", "Total Paid", "שולם", "Payé"])
def test_headers_that_mean_paid(file, header):
    begin(file, entry_fee="18")
    take(file, f"Name,Date paid,Paid by,{header}\nTova Brill,3,Ruth,20")
    assert books(file).takings == 2000
