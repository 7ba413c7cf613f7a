from contextlib import closing

import pytest

from tests.evening import begin, division, refused, save, save_all, table_of
from tournament.core.formats.rounds.steps import timed_round
from tournament.service.files import undo
from tournament.service.play import clocks, rounds
from tournament.service.setup.settings import change_settings
from tournament.service.unit_of_work import Desk


def on_show(desk):
    round_, now = timed_round(division(desk), desk.now()), desk.now()
    return round_.name, round_.clock.state(now), round_.clock.face(now)


@pytest.fixture
def running(desk, now):
    begin(desk, 4, final_minutes=20)
    rounds.seat(desk)
    clocks.start(desk)
    now.advance(minutes=5)


def test_there_is_nothing_to_time_before_a_draw(desk):
    begin(desk, 2)
    with refused(desk, "Seat one first"):
        clocks.start(desk)


def test_a_clock_that_counts_up_has_no_end_to_move(desk):
    begin(desk, 2, minutes=0)
    rounds.seat(desk)
    with refused(desk, "counts up"):
        clocks.add_time(desk, 60)


@pytest.mark.usefixtures("running")
class TestARunningClock:
    def test_is_right_after_a_closed_lid_and_a_restart(self, desk, now):
        now.advance(minutes=7, seconds=18)
        with closing(Desk(desk.path, now)) as restarted:
            assert on_show(restarted) == ("Heat 1", "running", "02:42")

    def test_pauses_resumes_and_takes_a_minute_more(self, desk, now):
        clocks.pause(desk)
        now.advance(hours=1)
        clocks.add_time(desk, 60)
        assert on_show(desk) == ("Heat 1", "paused", "11:00")
        clocks.start(desk)
        now.advance(minutes=1)
        assert on_show(desk) == ("Heat 1", "running", "10:00")

    def test_ends_early_and_runs_again(self, desk):
        clocks.stop(desk)
        assert on_show(desk) == ("Heat 1", "over", "00:00")
        with refused(desk, "not running"):
            clocks.pause(desk)
        clocks.start(desk)
        assert on_show(desk) == ("Heat 1", "running", "15:00")
        clocks.reset(desk)
        assert on_show(desk) == ("Heat 1", "ready", "15:00")

    def test_cannot_be_stretched_past_the_limit(self, desk):
        with refused(desk, "240 minutes"):
            clocks.add_time(desk, 226 * 60)

    def test_is_untouched_by_undo_redo_and_drawing_again(self, desk):
        assert undo.undo(desk).label == "Undone: Seat Heat 1"
        undo.redo(desk)
        rounds.draw_again(desk, division(desk).id)
        assert on_show(desk) == ("Heat 1", "running", "10:00")

    def test_is_not_handed_to_a_round_seated_in_place_of_its_own(self, desk):
        undo.undo(desk)
        rounds.seat(desk)
        assert on_show(desk) == ("Heat 1", "ready", "15:00")

    def test_gives_way_to_the_next_round_only_when_its_results_are_in(self, desk):
        rounds.seat(desk, ahead=True)
        assert on_show(desk) == ("Heat 1", "running", "10:00")
        save(desk, table_of(desk, 1, 1))
        assert on_show(desk) == ("Heat 2", "ready", "15:00")
        save_all(desk)
        rounds.seat(desk)
        assert on_show(desk) == ("Final", "ready", "20:00")

    def test_once_it_has_rung_start_means_the_round_seated_since(self, desk, now):
        now.advance(minutes=10)
        rounds.seat(desk, ahead=True)
        clocks.start(desk)
        assert on_show(desk) == ("Heat 2", "running", "15:00")


@pytest.mark.parametrize("before", [clocks.reset, lambda desk: clocks.add_time(desk, 0)])
@pytest.mark.parametrize(("minutes", "length"), [(5, 300), (0, None)])
def test_new_minutes_reach_waiting_rounds_and_are_undone_there(desk, before, minutes, length):
    begin(desk, 4)
    rounds.seat(desk)
    rounds.seat(desk, ahead=True)
    before(desk)
    change_settings(desk, {"minutes": minutes})
    assert [round_.clock.length for round_ in division(desk).rounds] == [length, length]
    undo.undo(desk)
    assert [round_.clock.length for round_ in division(desk).rounds] == [900, 900]


def test_new_minutes_leave_a_started_clock_alone(desk):
    begin(desk, 4)
    rounds.seat(desk)
    clocks.start(desk)
    change_settings(desk, {"minutes": 5})
    assert division(desk).latest.clock.length == 900


def test_the_final_follows_its_own_minutes(desk):
    begin(desk, 4, heats=0, final_minutes=20)
    rounds.seat(desk)
    change_settings(desk, {"minutes": 5})
    assert division(desk).latest.clock.length == 1200
    assert change_settings(desk, {"final_minutes": 8}).notes == ("Final now lasts 8 minutes.",)
