import pytest

from screens.publishing import printing
from tests import evening
from tests.robot import driving
from tournament.service.play import clocks, rounds


async def test_the_roll_call_brings_in_a_reserve(file):
    evening.begin(file, 6, heats=1, qualifiers=3)
    evening.play_round(file)
    async with driving(file) as robot:
        await robot.press("enter", "down", "space", "enter")
    assert evening.seated(file) == {1, 3, 4}


async def test_where_do_i_sit_and_a_swap(file):
    evening.begin(file, 8)
    rounds.seat(file)
    (one, *_), (other, *_) = evening.seating(file).values()
    async with driving(file) as robot:
        await robot.press("f3")
        await robot.type(evening.NAMES[one - 1])
        await robot.sees(f"{evening.NAMES[one - 1]}: table 1, seat 1")
        await robot.press("enter", "enter")
        await robot.click(evening.NAMES[other - 1])
    assert [table[0] for table in evening.seating(file).values()] == [other, one]


async def test_a_dimmed_button_says_why(file):
    evening.begin(file, 4)
    evening.play_round(file)
    async with driving(file) as robot:
        await robot.press("f3")
        await robot.click("Draw again")
        await robot.sees("Heat 1 has results")


async def test_a_finalist_who_leaves_is_replaced_by_the_reserve(file):
    evening.begin(file, 5, heats=1, qualifiers=3)
    evening.play_round(file)
    rounds.seat(file)
    async with driving(file) as robot:
        await robot.press("f2", "enter", "down", "enter")
        await robot.click("Draw again, with the next in line")
    assert evening.seated(file) == {2, 3, 4}


@pytest.fixture
def printed(monkeypatch):
    orders = []

    async def note(_, order):
        orders.append((order.document, order.round))

    monkeypatch.setattr(printing, "print_order", note)
    return orders


async def test_seating_prompts_for_sheets_and_seats_until_enter_starts_the_clock(file, printed):
    evening.begin(file, 8)
    async with driving(file) as robot:
        await robot.press("enter")
        await robot.sees("Print score sheets (Ctrl+S)", "Read out seats (Ctrl+R)")
        await robot.press("ctrl+s", "ctrl+r")
        for seats in evening.seating(file).values():
            await robot.sees(", ".join(evening.NAMES[number - 1] for number in seats[:3]))
        await robot.click("Print for the wall")
        await robot.press("ctrl+r", "enter")
        assert printed == [("score-sheets", 1), ("seating", 1)]
        assert not evening.division(file).latest.clock.started
        await robot.press("enter", "f3")
        assert evening.division(file).latest.clock.started
        assert "Ctrl+S" not in robot.screen


async def test_tab_reaches_print_before_the_clock(file, printed):
    evening.begin(file, 8)
    async with driving(file) as robot:
        await robot.press("enter", "tab", "enter")
        assert printed == [("score-sheets", 1)]
        await robot.press("tab", "tab", "enter")
        await robot.sees("to post on the wall")
        assert not evening.division(file).latest.clock.started


async def test_a_table_of_open_play_that_has_begun_is_not_unseated_unasked(file):
    evening.begin(file, 4, format="open")
    rounds.seat(file)
    clocks.start(file)
    async with driving(file) as robot:
        await robot.press("f3")
        await robot.click("Unseat")
        await robot.sees("Play has begun at table 1.")
        await robot.press("escape")
    assert len(evening.division(file).rounds) == 1
