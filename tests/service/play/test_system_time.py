"""Setting the computer's time back neither stops a clock nor winds it back."""

import json

import pytest

from tests.evening import begin, division
from tests.robot import driving
from tournament.cli.main import execute
from tournament.cli.session import Session
from tournament.service.play import clocks, rounds, system_time
from tournament.service.tournament_file import TournamentFile
from tournament.web.feed import Feed


@pytest.fixture
def set_back(file, now, monkeypatch):
    """Five minutes into a heat of fifteen. Call it with a span of time."""
    switched_on = [1_000_000.0]
    monkeypatch.setattr(system_time, "_switched_on", lambda: switched_on[0])
    begin(file, 4, minutes=15)
    rounds.seat(file)
    clocks.start(file)
    now.advance(minutes=5)

    def turn(minutes):
        now.advance(minutes=-minutes)
        switched_on[0] -= minutes * 60

    return turn


def face(file):
    return division(file).rounds[0].clock.face(file.now())


@pytest.mark.parametrize("minutes", [2, 60, 500_000])
def test_the_clock_runs_on_from_where_it_was(file, now, set_back, minutes):
    set_back(minutes)
    assert [system_time.keep_clocks_running(file) for _ in range(2)] == [True, False]
    now.advance(seconds=30)
    assert face(file) == "09:30"


def test_a_pause_keeps_the_time_played(file, set_back):
    set_back(60)
    clocks.pause(file)
    assert face(file) == "10:00"


def test_a_finished_clock_stays_finished(file, now, set_back):
    now.advance(minutes=11)
    set_back(8)
    system_time.keep_clocks_running(file)
    assert face(file) == "00:00"


def test_a_time_set_forward_and_put_right_changes_nothing(file, set_back):
    for minutes in (-60, 60):
        set_back(minutes)
        assert not system_time.keep_clocks_running(file)
    assert face(file) == "10:00"


def test_on_another_laptop_that_is_behind_the_clock_still_runs(file, now, set_back, monkeypatch):
    monkeypatch.setattr(system_time, "_COMPUTER", "another")
    set_back(60)
    system_time.keep_clocks_running(file)
    now.advance(seconds=30)
    assert face(file) == "14:30"


def test_on_the_command_line(file, now, set_back, monkeypatch, capsys):
    monkeypatch.setattr(TournamentFile.__init__, "__defaults__", (now,))
    set_back(60)
    assert execute(Session(None, None), ["--db", str(file.path), "clock"]) == 0
    assert "10:00, running" in capsys.readouterr().out


def test_on_the_hall_page(file, set_back):
    feed = Feed(file, None)
    feed.latest()
    set_back(60)
    clock = json.loads(feed.latest().body)["divisions"][0]["clock"]
    assert clock["running_since"] == "2026-12-06T16:00:00.000+00:00"


async def test_in_the_app(file, now, set_back):
    async with driving(file) as robot:
        await robot.sees("10:00")
        set_back(60)
        now.advance(seconds=30)
        await robot.sees("09:30")
