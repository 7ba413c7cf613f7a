import pytest

from tests.web.evening import names
from tests.web.serving.phone import Phone
from tournament.service.phones import cards
from tournament.service.play import rounds


@pytest.fixture
def settings():
    return {}


@pytest.fixture
def evening(begin, settings):
    """Three tables of four are seated."""
    evening = begin(results_by="phones", table_size=4, **settings)
    evening.register(names(12))
    rounds.seat(evening.file)
    return evening


@pytest.fixture
def codes(evening):
    """The door's, then each table's."""
    return [card.code for card in cards.enough(evening.file)]


@pytest.fixture
def server(codes, make_server):
    return make_server()


@pytest.fixture
def phones(codes, server):
    [address] = server.start()
    return [Phone(address, code) for code in codes]
