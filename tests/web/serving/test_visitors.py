import tracemalloc
from contextlib import suppress
from unittest.mock import Mock

import pytest

from tournament.core.phones import Card
from tournament.service.phones.errors import UnknownCardError
from tournament.web.serving.visitors import GuessingError, Visitors

CARDS = {f"T{number}": Card(f"T{number}", 1, number) for number in range(1, 101)}


@pytest.fixture
def clock():
    return Mock(return_value=0)


@pytest.fixture
def visitors(clock):
    return Visitors(clock)


def miss(visitors, codes):
    for code in codes:
        with pytest.raises(UnknownCardError):
            visitors.admit("phone", str(code), {}.get)


def test_a_hundred_cards_may_share_an_address_with_someone_guessing(visitors):
    for code in CARDS:
        visitors.admit("phone", code.lower(), CARDS.get)
    miss(visitors, range(20))
    assert [visitors.admit("phone", code, CARDS.get) for code in CARDS] == list(CARDS.values())


def test_guessing_holds_up_that_address_alone_and_for_a_minute(visitors, clock):
    miss(visitors, range(20))
    with pytest.raises(GuessingError):
        visitors.admit("phone", "T1", CARDS.get)
    assert visitors.admit("another", "T1", CARDS.get).table == 1
    clock.return_value = 61
    assert visitors.admit("phone", "T1", CARDS.get).table == 1


def test_a_phone_that_polls_with_a_void_card_can_scan_the_new_one(visitors):
    visitors.admit("phone", "T1", CARDS.get)
    miss(visitors, ["T1"] * 50)
    assert visitors.admit("phone", "T2", CARDS.get).table == 2


def test_a_card_that_falls_silent_is_no_longer_present(visitors, clock):
    visitors.note_card(CARDS["T1"])
    clock.return_value = 61
    visitors.note_card(CARDS["T2"])
    assert visitors.presence().tables == {2}


def test_memory_is_bounded_however_many_call(visitors):
    tracemalloc.start()
    for number in range(20_000):
        visitors.note_device(str(number))
        with suppress(UnknownCardError):
            visitors.admit(str(number), "X" * 1000, CARDS.get)
    held = tracemalloc.take_snapshot().filter_traces([tracemalloc.Filter(True, "*visitors.py")])
    tracemalloc.stop()
    assert 0 < sum(trace.size for trace in held.traces) < 2_000_000
