import json

import pytest

from tests.evening import begin, division, entrants, refused, save, table_of
from tournament.cli.main import execute
from tournament.cli.session import Session
from tournament.core.model.timers import table_timers
from tournament.service.files import undo
from tournament.service.play import clocks, rounds, system_time
from tournament.service.tournament_file import TournamentFile


def faces(file):
    now = file.now()
    timers = table_timers(division(file))
    return {t.number: (t.clock.state(now), t.clock.face(now)) for t in timers}


@pytest.fixture
def two_tables(file, now):
    """Seated together. The first has played for two of its five minutes."""
    begin(file, 4, format="open", table_size=2, minutes=5)
    rounds.seat(file)
    clocks.start(file, table=1)
    now.advance(minutes=2)


def test_each_table_keeps_its_own_time(file, now, two_tables):
    assert faces(file) == {1: ("running", "03:00"), 2: ("ready", "05:00")}
    clocks.pause(file, table=1)
    clocks.start_waiting(file, division(file).id)
    clocks.add_time(file, 60, table=2)
    now.advance(minutes=1)
    assert faces(file) == {1: ("paused", "03:00"), 2: ("running", "05:00")}
    clocks.reset(file, table=1)
    clocks.stop(file, table=2)
    assert faces(file) == {1: ("ready", "05:00"), 2: ("over", "00:00")}


def test_starting_them_all_leaves_a_table_on_its_last_lap(file, now, two_tables):
    now.advance(minutes=3)
    clocks.start(file)
    assert faces(file) == {1: ("over", "00:00"), 2: ("running", "05:00")}


def test_the_next_game_at_a_table_has_a_new_clock_and_undo_finds_the_old(file, two_tables):
    one = division(file)
    numbers = [one.by_id[i].number for i in one.latest.table(1).line_up]
    save(file, table_of(file, numbers[0]))
    with refused(file, "No game is in play at table 1"):
        clocks.start(file, table=1)
    rounds.seat_these(file, entrants(file, *numbers))
    assert faces(file)[1] == ("ready", "05:00")
    undo.undo(file)
    undo.undo(file)
    assert faces(file)[1] == ("running", "03:00")


def test_a_table_runs_on_when_the_time_is_set_back(file, now, two_tables, monkeypatch):
    switched_on = system_time._switched_on()
    monkeypatch.setattr(system_time, "_switched_on", lambda: switched_on - 3600)
    now.advance(hours=-1, seconds=0.5)
    assert system_time.keep_clocks_running(file)
    assert faces(file)[1] == ("running", "03:00")


def test_a_table_of_a_heat_has_no_clock_of_its_own(file):
    begin(file, 12)
    rounds.seat(file)
    with refused(file, "shares the clock of its round"):
        clocks.start(file, table=1)


def test_on_the_command_line(file, now, two_tables, monkeypatch, capsys):
    def clock(*arguments):
        words = ["--db", str(file.path), "clock", *arguments, "--json"]
        assert execute(Session(None, None), words) == 0
        return json.loads(capsys.readouterr().out)

    monkeypatch.setattr(TournamentFile.__init__, "__defaults__", (now,))
    second = {"division": None, "table": 2, "state": "running", "seconds_left": 300}
    assert clock("start", "--table", "2") == [second]
    assert clock() == [second | {"table": 1, "seconds_left": 180}, second]
