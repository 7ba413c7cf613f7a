import pytest

from tests.printing.events import pupils, seat, staged
from tournament.core.errors import DreidelError
from tournament.printing.documents import compose
from tournament.service.files.paper import Order, sheets_for_next_step
from tournament.views.short_names import surname

BY_SURNAME = ["Zoe Abel", "Anna van der Berg", "Cohen, David", "Yael Cole", "Ben Cutler Jr."]


def listed(event, document, variant=None):
    sheets, _ = compose(event, Order(document, variant, sort="surname"))
    return [row["person"]["name"] for row in next(s for s in sheets if "rows" in s)["rows"]]


@pytest.mark.parametrize(
    ("name", "filed_under"),
    [
        ("David Cohen (4B)", "Cohen"),
        ("van der Berg, Anna", "Berg"),
        ("García López, Ana", "García"),
        ("COHEN David", "COHEN"),
        ("The Levi family", "Levi"),
        ("Иванов Иван Петрович", "Иванов"),
        ("Noa", "Noa"),
        ("42", "42"),
    ],
)
def test_the_surname_is_found(name, filed_under):
    assert surname(name) == filed_under


@pytest.mark.parametrize("order", [("check-in",), ("seating", "by-name"), ("pack",)])
def test_lists_sort_by_surname(order):
    with staged(sorted(BY_SURNAME)) as work:
        assert listed(seat(work), *order) == BY_SURNAME


def test_a_public_list_s_order_tells_no_more_than_its_initials():
    with staged(BY_SURNAME, public_names="short") as work:
        shown = listed(seat(work), "seating", "by-name")
    assert shown == ["Zoe A.", "Anna B.", "Ben C.", "David C.", "Yael C."]


def test_an_unknown_sort_is_refused():
    with pytest.raises(DreidelError, match="Choose first-name or surname"):
        Order("check-in", sort="age").checked()


def test_the_app_offers_a_class_s_earliest_heat_and_the_command_its_latest():
    with staged(pupils(8), heats_by="class", heats=2) as work:
        event = seat(work, heats=2)
    offered = next(o for o in sheets_for_next_step(event.general) if o.document == "seating")
    rounds = [compose(event, order)[0][0]["context"][-1] for order in (offered, Order("seating"))]
    assert rounds == ["Heat 1 of 2", "Heat 2 of 2"]
