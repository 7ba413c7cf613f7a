"""Small windows, errors and double presses: the evening carries on."""

from unittest.mock import Mock

import pytest
from textual.app import App
from textual.widgets import Input

from screens.dialogs.menu import Menu
from screens.players.page import Players
from screens.shell.bars import StatusBar
from screens.widgets.search import SearchBox
from tests import evening
from tests.robot import Robot, app_at, driving
from tests.screens import scenes
from tournament.service import practice
from tournament.service.play import clocks, rounds
from tournament.service.setup.years import editions
from tournament.service.tournament_file import data_folder


def broken(*_, **__):
    raise KeyError("Miriam Adler")


def logged():
    return (data_folder() / "errors.log").read_text(encoding="utf-8")


@pytest.mark.parametrize("size", [(30, 24), (36, 24), (79, 24), (80, 23)])
async def test_a_small_window_asks_to_be_larger(file, size):
    practice.fill(file)
    async with driving(file) as robot:
        before = robot.screen
        await robot.resize(*size)
        await robot.sees("make the window larger")
        assert (len(robot.rows[0]), len(robot.rows)) == size
        await robot.press("tab", "pageup", "shift+tab")
        await robot.resize(80, 24)
        await robot.until(lambda: robot.screen == before)


async def test_the_terminal_is_sent_only_what_fits(file, monkeypatch):
    sent = []
    monkeypatch.setattr(App, "_display", lambda _, __, update: update and sent.append(update))
    async with driving(file, size=(40, 10)) as robot:
        await robot.until(lambda: sent)
        assert sent[-1].region.size == (40, 10)
        assert "make the window larger" in sent[-1].render_segments(robot.app.console)


async def test_typing_a_dialog_and_the_bell_outlast_a_small_window(file, now, monkeypatch):
    rung = []
    monkeypatch.setattr(App, "bell", lambda _: rung.append(1))
    evening.begin(file, 4)
    rounds.seat(file)
    clocks.start(file)
    async with driving(file) as robot:
        robot.app.heartbeat()
        await robot.command("Add a player")
        await robot.type("Tova ")
        await robot.resize(1, 1)
        await robot.type("Quux")
        now.advance(seconds=file.event().divisions[0].rounds[0].clock.length)
        await robot.until(lambda: rung)
        await robot.resize(100, 30)
        await robot.sees("Tova Quux", "♪")


async def test_pasting_what_only_looks_like_an_address_is_just_text(file):
    evening.begin(file, 1)
    async with driving(file) as robot:
        await robot.paste("file://[Dreidel] list.csv")
        await robot.press("f2")
        await robot.paste("file://[Dreidel] list.csv")
        await robot.sees("Add “file://[Dreidel]")


BREAKAGES = {
    "timer": lambda app: app.set_interval(0.01, broken, repeat=3),
    "callback": lambda app: app.query_one(SearchBox).call_later(broken),
    "app's handler": lambda app: app.call_later(broken),
    "worker": lambda app: app.query_one(SearchBox).run_worker(broken, thread=True),
    "drawing": lambda app: setattr(app.query_one(StatusBar), "render", broken) or app.redraw(),
}


@pytest.mark.parametrize("where", BREAKAGES)
async def test_an_error_is_logged_once_and_check_in_goes_on(file, where):
    evening.begin(file, 1)
    async with app_at(file.path, file.now).run_test() as pilot:
        robot = Robot(pilot)
        await robot.press("f2")
        BREAKAGES[where](robot.app)
        await robot.sees("Something unexpected went wrong")
        await robot.type("Tova Quux\n")
        await robot.sees("2 of 2 here")
    assert logged().count("UTC KeyError") == 1
    assert "Adler" not in logged().replace('KeyError("Miriam Adler")', "")


@pytest.mark.parametrize("method", ["compose", "opened", "redraw", "on_key"])
async def test_a_broken_page_can_be_left(file, monkeypatch, method):
    monkeypatch.setattr(Players, method, broken)
    evening.begin(file, 4)
    async with app_at(file.path, file.now).run_test() as pilot:
        robot = Robot(pilot)
        await robot.press("f2", "up", "f12")
        await robot.sees("Something unexpected went wrong")
        await robot.press("escape")
        await robot.sees("The evening")
    assert "KeyError" in logged()


async def test_a_broken_dialog_can_be_closed(file, monkeypatch):
    monkeypatch.setattr(Menu, "on_mount", broken)
    evening.begin(file, 4)
    async with app_at(file.path, file.now).run_test() as pilot:
        robot = Robot(pilot)
        await robot.press("ctrl+o", "escape", "f2")
        await robot.sees("Miriam Adler")
    assert "KeyError" in logged()


async def test_a_double_press_makes_one_practice_event(file, monkeypatch):
    made, make = [], practice.practice_file
    monkeypatch.setattr(practice, "practice_file", lambda kind: made.append(1) or make(kind))
    async with driving(file) as robot:
        robot.app.query_one("#practice").focus()
        await robot.settle()
        await robot.type("\n\n")
        await robot.sees("PRACTICE")
    assert made == [1]


async def test_a_double_press_crowns_once(file):
    scenes.in_the_final(file)
    evening.save_all(file, {number: number for number in range(30)})
    async with driving(file) as robot:
        await robot.sees("We have a winner")
        await robot.type("\n\n")
        await robot.sees("Mazal tov!")
        assert len(robot.app.screen_stack) == 2


async def test_a_double_press_opens_one_menu(file):
    evening.begin(file, 2)
    async with driving(file) as robot:
        await robot.press("f2")
        await robot.type("\n\n")
        assert len(robot.app.screen_stack) == 2


async def test_a_double_press_starts_one_tournament(file):
    evening.begin(file, 2)
    file.now.advance(days=384)
    async with driving(file) as robot:
        await robot.command("Start a new tournament")
        await robot.type("Second Night\n\n")
        await robot.sees("The evening")
    assert len(editions(file)) == 2


async def test_the_same_spin_typed_fast_counts_every_time(file):
    scenes.in_the_final(file)
    async with driving(file) as robot:
        await robot.command("Live table")
        await robot.type("nnnnnggnn")
        assert len(robot.app.frame.page._table.moves) == 9


async def test_a_double_press_closes_only_the_file_picker(file, tmp_path):
    evening.begin(file, 2)
    async with driving(file) as robot:
        await robot.command("Back up")
        await robot.sees("Dreidel backup")
        robot.app.screen.query_one(Input).value = str(tmp_path / "copy.db")
        await robot.type("\n\n")
        await robot.until((tmp_path / "copy.db").exists)
        await robot.sees("The evening")


async def test_a_double_click_in_the_palette_runs_the_command_once(file):
    evening.begin(file, 4)
    rounds.seat(file)
    length = file.event().divisions[0].rounds[0].clock.length
    async with driving(file) as robot:
        await robot.press("ctrl+p")
        await robot.type("minute more")
        await robot.sees("Add a minute")
        y = next(y for y, row in enumerate(robot.rows) if "Add a minute" in row)
        await robot.click_at(10, y, times=2)
        await robot.sees("The evening")
    assert file.event().divisions[0].rounds[0].clock.length == length + 60


async def test_a_double_press_saves_a_form_once(file):
    evening.begin(file, 1)
    async with driving(file) as robot:
        await robot.command("Add a player")
        await robot.type("Tova Quux\n\n")
    assert len(file.event().entrants) == 2


async def test_frames_go_on_after_an_error_has_swallowed_one(file, monkeypatch):
    """Textual drops the callbacks behind one that raises, and a frame may be among them."""
    evening.begin(file, 4)
    async with app_at(file.path, file.now).run_test() as pilot:
        robot, frame = Robot(pilot), pilot.app.frame
        await robot.settle()
        frame._invoke_later(lambda: 1 / 0, frame)
        frame._compositor_refresh()
        await robot.sees("Something unexpected")
        monkeypatch.setattr(pilot.app, "_display", drawn := Mock())
        await robot.press("f2")
    assert drawn.called
