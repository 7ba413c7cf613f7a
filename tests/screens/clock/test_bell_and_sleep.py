import threading
from unittest.mock import Mock

import pytest

from tests import evening
from tests.laptop.power import PATIENCE_SECONDS, Power, join_holders
from tests.robot import driving
from tournament.laptop import bell
from tournament.laptop.awake import CANNOT_HOLD
from tournament.service.play import clocks, rounds


@pytest.fixture
def beep(monkeypatch):
    monkeypatch.setattr("screens.shell.app.DreidelApp.bell", beep := Mock())
    return beep


@pytest.fixture
def running(file):
    evening.begin(file, 4, minutes=5)
    rounds.seat(file)
    clocks.start(file)


async def test_keys_work_while_the_bell_is_played(file, now, running, beep, monkeypatch):
    played, over = [], threading.Event()

    def play(sound):
        played.append(sound)
        return over.wait(PATIENCE_SECONDS)

    monkeypatch.setattr("tournament.laptop.speaker.play", play)
    async with driving(file) as robot:
        now.advance(minutes=5)
        await robot.until(lambda: played)
        await robot.pilot.press("f4")
        await robot.sees("TIME! Finish the lap")
        over.set()
        await robot.settle()
    assert played == [bell.struck(3)]
    beep.assert_not_called()


async def test_the_bell_can_be_tested_before_anyone_is_seated(file, monkeypatch):
    monkeypatch.setattr("tournament.laptop.speaker.play", play := Mock(return_value=True))
    evening.begin(file, 4)
    async with driving(file) as robot:
        await robot.press("f4")
        await robot.click("Test the bell")
        await robot.sees("Did you hear the bell?", "unmute")
        await robot.click("Ring it again")
        await robot.until(lambda: play.call_count == 2)
        await robot.click("I heard it")
        await robot.until(lambda: "Did you hear" not in robot.screen)


async def test_the_test_says_when_only_the_terminal_beeped(file, beep):
    async with driving(file) as robot:
        await robot.command("Test the bell")
        await robot.sees("would not play the bell")
        await robot.until(lambda: beep.called)


async def test_awake_while_the_clock_runs_and_through_the_last_lap(file, now, running, monkeypatch):
    power = Power(monkeypatch)
    async with driving(file) as robot:
        await robot.until(power.held.is_set)
        clocks.pause(file)
        await robot.until(power.let_go.is_set)
        clocks.start(file)
        await robot.until(power.held.is_set)
        now.advance(minutes=5)
        await robot.sees("Time!")
        await robot.press("f4")
        assert power.held.is_set()
        now.advance(minutes=2)
        await robot.until(power.let_go.is_set)


async def test_awake_while_serving_and_not_after_quitting(file, monkeypatch):
    monkeypatch.setattr("tournament.web.server.DEFAULT_PORT", 0)
    power = Power(monkeypatch)
    evening.begin(file, 4)
    async with driving(file) as robot:
        robot.app.heartbeat()
        assert not power.held.is_set()
        await robot.press("f9")
        await robot.until(power.held.is_set)
    assert power.let_go.wait(PATIENCE_SECONDS)


async def test_a_laptop_that_may_sleep_is_pointed_out_once(file, running, monkeypatch):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    monkeypatch.setattr("screens.shell.frame.Frame.add_note", noted := Mock())
    async with driving(file) as robot:
        await robot.until(lambda: noted.called)
        await robot.sees("could not be kept awake")  # as a notice on Home
        for change in (clocks.pause, clocks.start):
            change(file)
            robot.app.heartbeat()
        join_holders()
        robot.app.heartbeat()
    assert [call.args for call in noted.call_args_list] == [(CANNOT_HOLD,)]


async def test_the_warning_about_sleep_leaves_the_displays_address(file, monkeypatch):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    evening.begin(file, 4)
    async with driving(file) as robot:
        await robot.press("f2", "f9")
        await robot.sees("could not be kept awake", "http://", "Import…")
