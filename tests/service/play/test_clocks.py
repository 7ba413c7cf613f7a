from contextlib import closing

import pytest

from tests.evening import begin, division, refused, save, save_all, table_of
from tournament.core.model.progress import timed_round
from tournament.service.files import undo
from tournament.service.play import clocks, rounds
from tournament.service.setup.settings import change_settings
from tournament.service.tournament_file import TournamentFile


def on_show(file):
    round_, now = timed_round(division(file), file.now()), file.now()
    return round_.name, round_.clock.state(now), round_.clock.face(now)


@pytest.fixture
def running(file, now):
    begin(file, 4, final_minutes=20)
    rounds.seat(file)
    clocks.start(file)
    now.advance(minutes=5)


def test_there_is_nothing_to_time_before_a_draw(file):
    begin(file, 2)
    with refused(file, "Seat one first"):
        clocks.start(file)


def test_a_clock_that_counts_up_has_no_end_to_move(file):
    begin(file, 2, minutes=0)
    rounds.seat(file)
    with refused(file, "counts up"):
        clocks.add_time(file, 60)


@pytest.mark.usefixtures("running")
class TestARunningClock:
    def test_is_right_after_a_closed_lid_and_a_restart(self, file, now):
        now.advance(minutes=7, seconds=18)
        with closing(TournamentFile(file.path, now)) as restarted:
            assert on_show(restarted) == ("Heat 1", "running", "02:42")

    def test_pauses_resumes_and_takes_a_minute_more(self, file, now):
        clocks.pause(file)
        now.advance(hours=1)
        clocks.add_time(file, 60)
        assert on_show(file) == ("Heat 1", "paused", "11:00")
        clocks.start(file)
        now.advance(minutes=1)
        assert on_show(file) == ("Heat 1", "running", "10:00")

    def test_ends_early_and_runs_again(self, file):
        clocks.stop(file)
        assert on_show(file) == ("Heat 1", "over", "00:00")
        with refused(file, "not running"):
            clocks.pause(file)
        clocks.start(file)
        assert on_show(file) == ("Heat 1", "running", "15:00")
        clocks.reset(file)
        assert on_show(file) == ("Heat 1", "ready", "15:00")

    def test_cannot_be_stretched_past_the_limit(self, file):
        with refused(file, "240 minutes"):
            clocks.add_time(file, 226 * 60)

    def test_is_untouched_by_undo_redo_and_drawing_again(self, file):
        assert undo.undo(file).label == "Undone: Seat Heat 1"
        undo.redo(file)
        rounds.draw_again(file, division(file).id)
        assert on_show(file) == ("Heat 1", "running", "10:00")

    def test_is_not_handed_to_a_round_seated_in_place_of_its_own(self, file):
        undo.undo(file)
        rounds.seat(file)
        assert on_show(file) == ("Heat 1", "ready", "15:00")

    def test_gives_way_to_the_next_round_only_when_its_results_are_in(self, file):
        rounds.seat(file, ahead=True)
        assert on_show(file) == ("Heat 1", "running", "10:00")
        save(file, table_of(file, 1, 1))
        assert on_show(file) == ("Heat 2", "ready", "15:00")
        save_all(file)
        rounds.seat(file)
        assert on_show(file) == ("Final", "ready", "20:00")

    def test_once_it_has_rung_start_means_the_round_seated_since(self, file, now):
        now.advance(minutes=10)
        rounds.seat(file, ahead=True)
        clocks.start(file)
        assert on_show(file) == ("Heat 2", "running", "15:00")


@pytest.mark.parametrize("before", [clocks.reset, lambda file: clocks.add_time(file, 0)])
@pytest.mark.parametrize(("minutes", "length"), [(5, 300), (0, None)])
def test_new_minutes_reach_waiting_rounds_and_are_undone_there(file, before, minutes, length):
    begin(file, 4)
    rounds.seat(file)
    rounds.seat(file, ahead=True)
    before(file)
    change_settings(file, {"minutes": minutes})
    assert [round_.clock.length for round_ in division(file).rounds] == [length, length]
    undo.undo(file)
    assert [round_.clock.length for round_ in division(file).rounds] == [900, 900]


def test_new_minutes_leave_a_started_clock_alone(file):
    begin(file, 4)
    rounds.seat(file)
    clocks.start(file)
    change_settings(file, {"minutes": 5})
    assert division(file).latest.clock.length == 900


def test_the_final_follows_its_own_minutes(file):
    begin(file, 4, heats=0, final_minutes=20)
    rounds.seat(file)
    change_settings(file, {"minutes": 5})
    assert division(file).latest.clock.length == 1200
    assert change_settings(file, {"final_minutes": 8}).notes == ("Final now lasts 8 minutes.",)
