from datetime import UTC, datetime, timedelta

from tournament.core.model.clock import Clock


def at(seconds):
    return datetime(2026, 12, 6, 17, tzinfo=UTC) + timedelta(seconds=seconds)


def reading(clock, seconds):
    return clock.state(at(seconds)), clock.face(at(seconds))


RUNNING = Clock(600).running(at(0))


def test_it_waits_until_started():
    assert reading(Clock(600), 50) == ("ready", "10:00")


def test_it_shows_zero_only_when_time_is_up():
    assert reading(RUNNING, 599.5) == ("running", "00:01")
    assert reading(RUNNING, 600) == reading(RUNNING, 86_400) == ("over", "00:00")


def test_a_pause_costs_no_time():
    paused = RUNNING.paused(at(100))
    assert reading(paused, 5000) == ("paused", "08:20")
    assert reading(paused.running(at(5000)), 5020) == ("running", "08:00")


def test_starting_it_twice_changes_nothing():
    assert reading(RUNNING.running(at(100)), 200) == reading(RUNNING, 200)


def test_it_can_end_early():
    assert reading(RUNNING.stopped(at(10)), 11) == ("over", "00:00")


def test_a_minute_can_be_added_or_taken_away():
    assert reading(RUNNING.extended(60, at(30)), 30) == ("running", "10:30")
    assert reading(RUNNING.extended(-60, at(570)), 570) == ("over", "00:00")


def test_a_minute_added_after_the_bell_runs_from_then():
    assert reading(RUNNING.extended(60, at(900)), 910) == ("running", "00:50")
    assert reading(RUNNING.stopped(at(10)).extended(60, at(20)), 30) == ("running", "00:50")


def test_with_no_length_it_counts_up_until_stopped():
    clock = Clock(None).running(at(0))
    assert (reading(clock, 125), clock.seconds_left(at(125))) == (("running", "02:05"), None)
    assert reading(clock.stopped(at(125)), 500) == ("over", "02:05")


def test_a_laptop_clock_set_back_adds_no_time():
    assert reading(RUNNING, -3600) == ("running", "10:00")
