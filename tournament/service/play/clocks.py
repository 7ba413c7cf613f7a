"""Running the clock. It is outside undo."""

from collections.abc import Callable

from tournament.core.errors import DreidelError
from tournament.core.model import Division, Round
from tournament.core.model.clock import Clock
from tournament.core.model.progress import active_round, awaited, timed_round
from tournament.service.play import hall, system_time
from tournament.service.unit_of_work import Done, UnitOfWork, use_case

_LONGEST = 240 * 60


@use_case
def start(work: UnitOfWork, division_id: int | None = None) -> Done:
    """Start or resume. After the bell, start the round seated since, or run this one again."""

    others_to_play = division_id is None and any(map(awaited, work.event.divisions))

    def run(division: Division, round_: Round) -> Done:
        if others_to_play and not awaited(division):
            raise DreidelError(f"{round_.name} has all its results. Seat the next round.")
        if round_.clock.state(work.now) == "over":
            round_ = active_round(division) or round_
        clock = round_.clock
        if clock.state(work.now) == "over":
            clock = round_.settings.new_clock(final=round_.stage.final)
        save(work, round_, clock.running(work.now))
        return Done(f"The clock is running for {round_.name}")

    return _each_clock(work, division_id, run)


@use_case
def pause(work: UnitOfWork, division_id: int | None = None) -> Done:
    def hold(_: Division, round_: Round) -> Done:
        if round_.clock.state(work.now) not in ("running", "paused"):
            raise DreidelError("The clock is not running. Start it first.")
        save(work, round_, round_.clock.paused(work.now))
        return Done("The clock is paused")

    return _each_clock(work, division_id, hold)


@use_case
def stop(work: UnitOfWork, division_id: int | None = None) -> Done:
    """Ring the bell now."""

    def ring(_: Division, round_: Round) -> Done:
        save(work, round_, round_.clock.stopped(work.now))
        return Done(f"Last lap of {round_.name}")

    return _each_clock(work, division_id, ring)


@use_case
def reset(work: UnitOfWork, division_id: int | None = None) -> Done:
    def start_over(_: Division, round_: Round) -> Done:
        work.clocks.wind_back(round_)
        return Done("The clock is ready")

    return _each_clock(work, division_id, start_over)


@use_case
def add_time(work: UnitOfWork, seconds: int, division_id: int | None = None) -> Done:
    def adjust(_: Division, round_: Round) -> Done:
        if round_.clock.length is None:
            raise DreidelError("This clock counts up, so it has no end to move.")
        clock = round_.clock.extended(seconds, work.now)
        if (clock.length or 0) > _LONGEST:
            raise DreidelError(f"A round lasts at most {_LONGEST // 60} minutes.")
        save(work, round_, clock)
        return Done(f"{clock.face(work.now)} to go")

    return _each_clock(work, division_id, adjust)


def save(work: UnitOfWork, round_: Round, clock: Clock) -> None:
    system_time.make_up_for_set_back(work, work.now)
    work.clocks.save(round_, clock)
    if clock.ended:
        hall.note_end(work, round_)


def _each_clock(
    work: UnitOfWork, division_id: int | None, step: Callable[[Division, Round], Done]
) -> Done:
    def with_round(division: Division) -> Done:
        round_ = timed_round(work.open_division(division.id), work.now)
        if round_ is None:
            raise DreidelError("There is no round to time yet. Seat one first.")
        return step(division, round_)

    system_time.make_up_for_set_back(work, work.now)
    return work.each_division(division_id, with_round)
