import re

import pytest

from tests.printing.events import finish, play, pupils, seat, staged
from tournament.printing.documents import compose
from tournament.service.files.paper import Order
from tournament.views.class_honours import class_honours


def finished(**settings):
    with staged(pupils(8, class_size=4), heats=1, qualifiers=4, **settings) as work:
        seat(work)
        play(work)
        return finish(work)


def test_each_class_has_its_own_places_and_champion():
    event = finished()
    sheets, _ = compose(event, Order("class-honours", "each-class"))
    champions = {row.name: row.champions[0].name for row in class_honours(event.general)}
    assert {s["context"][0]: s["champion"]["person"]["name"] for s in sheets} == champions
    assert [sheet["rows"][0]["place"] for sheet in sheets] == [1, 1]
    assert compose(event, Order("standings", class_name="1-b"))[0] == sheets[1:]


@pytest.mark.parametrize("style", ["full", "short", "number"])
def test_the_assembly_page_follows_names_in_public(pages, style):
    event = finished(public_names=style)
    best = class_honours(event.general)[0]
    given, surname = best.champions[0].name.split()
    (page,) = pages(event, Order("class-honours"))
    assert re.search(f"winning class {best.name}", page, re.IGNORECASE)
    assert (given in page, surname in page) == (style != "number", style == "full")
    assert not re.search(r"Player \d", page)
