import pytest

from tests import evening
from tournament.core.errors import DreidelError
from tournament.core.scoring import Result
from tournament.printing.output.spreadsheets import standings_rows
from tournament.service.files.paper import Order
from tournament.service.play import results, rounds


def test_the_draw_follows_the_public_names(file, pages):
    evening.begin(file, 11, format="bracket", heats=0, public_names="short")
    (before,) = pages(file.event(), Order("bracket"))
    evening.play_out(file)
    (after,) = pages(file.event(), Order("bracket"))
    assert "Provisional" in before
    assert "Provisional" not in after
    assert "Champion Miriam A." in after
    assert "Adler" not in before + after


@pytest.mark.parametrize(("field", "count"), [(2, 1), (64, 1), (65, 5)])
def test_a_page_holds_up_to_sixty_four(file, pages, field, count):
    names = [f"Child{n}x" for n in range(field)]
    evening.begin(file, names, format="bracket", heats=0)
    printed = pages(file.event(), Order("bracket"))
    assert len(printed) == count
    assert all(name in "".join(printed) for name in names)


@pytest.mark.parametrize(
    ("field", "format_", "why"), [(4, "rounds", "no bracket"), (1, "bracket", "needs two")]
)
def test_there_may_be_nothing_to_draw(file, pages, field, format_, why):
    evening.begin(file, field, format=format_, heats=0)
    with pytest.raises(DreidelError, match=why):
        pages(file.event(), Order("bracket"))
