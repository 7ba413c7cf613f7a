from collections.abc import Callable
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.printing.events import NOW, SEVEN, finish, play, pupils, seat, split_by_grade, staged
from tournament.core.model import Tournament
from tournament.service.files.paper import Order, print_document

Pages = Callable[[Tournament, Order], list[str]]


@pytest.fixture
def pages(tmp_path: Path) -> Pages:
    """Print, and read back each page's text as one line."""

    def read(event: Tournament, order: Order) -> list[str]:
        printed = print_document(event, order, tmp_path / "printed.pdf", NOW)
        return [" ".join(page.extract_text().split()) for page in PdfReader(printed.path).pages]

    return read


@pytest.fixture(scope="session")
def party() -> dict[str, Tournament]:
    """Seven players, at each stage of their evening."""
    with staged(SEVEN, qualifiers=4) as work:
        return {
            "registered": work.event,
            "seated": seat(work),
            "played": play(work),
            "finished": finish(work),
        }


@pytest.fixture(scope="session")
def school() -> Tournament:
    """Classes 1A and 1B are the juniors and 2A the seniors. One of two heats is seated."""
    with staged([*pupils(24, class_size=8), "Una Placed"], heats_by="class", qualifiers=2) as work:
        split_by_grade(work, Juniors="1", Seniors="2")
        return seat(work)
