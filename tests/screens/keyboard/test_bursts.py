import sys
from importlib import import_module

import pytest
from textual import events
from textual._xterm_parser import XTermParser

from screens.keyboard.bursts import Burst, BurstParser, watch_for_bursts
from tests import evening
from tests.robot import driving
from tests.screens.players.support import names
from tests.screens.results.test_results import saved, seat

LIST = "Name\tGrade\rAri Gold\t2\rEli Stern\t3\r"


def read(*pieces):
    """What a driver makes of these reads, and of the quiet after them."""
    parser, messages = BurstParser(), []
    for piece in pieces:
        messages += [*parser.feed(piece), *parser.tick()]
    return [*messages, *parser.tick(), *parser.tick()]


async def send(robot, *pieces):
    for message in read(*pieces):
        robot.app.post_message(message)
    await robot.settle()


@pytest.mark.parametrize("keys", ["a", "\r", "the", "n" * 40, "\r" * 9, "12\r10\ra\r9\r0\r"])
def test_a_hand_a_held_key_and_counts_are_not_kept_waiting(keys):
    assert "".join(key.character for key in BurstParser().feed(keys)) == keys


def test_the_fastest_typist_makes_no_burst():
    assert [key.character for key in read(*LIST)] == list(LIST)


def test_pieces_are_joined_across_shift_and_a_moving_mouse():
    moved, burst = read("\0Ari \0Gold\r", "\x1b[<35;5;5M", "\n\0Eli \u200fכהן", "\r")
    assert isinstance(moved, events.MouseMove)
    assert burst.text == "Ari Gold\nEli \u200fכהן\n"


def test_a_key_that_no_paste_holds_ends_the_burst_and_follows_it():
    burst, key = read(LIST, "\x1a")
    assert (type(burst), key.key) == (Burst, "ctrl+z")


def test_a_marked_paste_is_left_alone():
    (paste,) = read("\x1b[200~", LIST, LIST, "\x1b[201~")
    assert (type(paste), paste.text) == (events.Paste, LIST * 2)


def test_a_sheet_typed_as_played_during_a_stall_is_not_a_list():
    (burst,) = read("ari\r10\reli\r10\r\r0\r")
    assert not burst.is_paste(into_a_box=True)


def test_the_driver_still_makes_its_parser_by_that_name(monkeypatch):
    reader = import_module(
        f"textual.drivers.{'win32' if sys.platform == 'win32' else 'linux_driver'}"
    )
    monkeypatch.setattr(reader, "XTermParser", XTermParser)
    watch_for_bursts()
    assert reader.XTermParser is BurstParser


@pytest.mark.parametrize("page", ["escape", "f2", "f5"])
async def test_a_list_is_previewed_and_presses_nothing(file, page):
    evening.begin(file, 6)
    async with driving(file) as robot:
        await robot.press(page)
        await send(robot, LIST[:15], LIST[15:])
        await robot.sees("2 new")
    assert len(names(file)) == 6
    assert not evening.division(file).rounds


async def test_one_pasted_line_does_not_press_the_gold_button(file):
    evening.begin(file, 6)
    async with driving(file) as robot:
        await send(robot, "Miriam\r")
        await robot.press("f2", "tab", "tab")
        await send(robot, "Tova Brill\r")
        await robot.sees("Enter: Add Tova Brill")
    assert not evening.division(file).rounds


async def test_a_dropped_file_is_previewed(file, tmp_path):
    evening.begin(file)
    path = tmp_path / "sign up.csv"
    path.write_text("Name\nAri Gold\nEli Stern\n", "utf-8")
    async with driving(file) as robot:
        await robot.press("f2")
        await send(robot, f'"{path}"')
        await robot.sees("2 new")


async def test_counts_that_come_all_at_once_are_saved(file):
    seat(file)
    async with driving(file) as robot:
        await send(robot, "\x1b[15~1\r9\ra\r9\r2\r2\r20\r7\r0\r3\r")
        await robot.until(lambda: saved(file, 2) == ([20, 7, 0], 3, None))
    assert saved(file, 1) == ([9, 0, 9], 2, None)
