"""Running the clocks. They are outside undo.

Where tables have their own clocks, `table` is the number of one. Without it, all are meant.
"""

from collections.abc import Callable
from dataclasses import replace

from tournament.core.errors import DreidelError
from tournament.core.model import Division, Tournament
from tournament.core.model.clock import Clock
from tournament.core.model.progress import active_round, awaited
from tournament.core.model.timers import Timer, table_timers, timers
from tournament.core.words import listed
from tournament.service.play import hall, system_time
from tournament.service.unit_of_work import Done, UnitOfWork, use_case

_LONGEST = 240 * 60


@use_case
def start(work: UnitOfWork, division_id: int | None = None, table: int | None = None) -> Done:
    """Start or resume. After the bell, start the round seated since, or run this one again."""

    others_to_play = division_id is None and any(map(awaited, work.event.divisions))

    def run(division: Division, meant: list[Timer]) -> Done:
        first = meant[0]
        if others_to_play and not awaited(division):
            raise DreidelError(f"{first.name} has all its results. Seat the next round.")
        if not first.table and first.clock.state(work.now) == "over":
            meant = [Timer(active_round(division) or first.round)]
        elif first.table and table is None:  # A table on its last lap is not set going again.
            meant = [timer for timer in meant if timer.clock.state(work.now) != "over"]
            if not meant:
                raise DreidelError("Every table has had its bell. Name one to run it again.")
        for timer in meant:
            clock = timer.clock
            if clock.state(work.now) == "over" and timer.round.stage.keeps_stacks:
                # The ante must not fall, so play goes on from here, past any bell that has rung.
                rung = clock.length is not None and clock.elapsed(work.now) >= clock.length
                clock = replace(clock.paused(work.now), length=None if rung else clock.length)
            elif clock.state(work.now) == "over":
                clock = timer.round.settings.new_clock(final=timer.round.stage.final)
            save(work, timer, clock.running(work.now))
        return Done(f"The clock is running for {_names(meant)}")

    return _each_division(work, division_id, table, run)


@use_case
def start_waiting(work: UnitOfWork, division_id: int) -> Done:
    """Start the tables that have yet to start, and leave alone any that is paused."""
    meant = [t for t in table_timers(work.open_division(division_id)) if not t.clock.started]
    if not meant:
        raise DreidelError("No table is waiting to start.")
    for timer in meant:
        save(work, timer, timer.clock.running(work.now))
    return Done(f"The clock is running for {_names(meant)}")


@use_case
def pause(work: UnitOfWork, division_id: int | None = None, table: int | None = None) -> Done:
    def hold(_: Division, meant: list[Timer]) -> Done:
        under_way = [timer for timer in meant if timer.clock.under_way(work.now)]
        if not under_way:
            raise DreidelError("The clock is not running. Start it first.")
        for timer in under_way:
            save(work, timer, timer.clock.paused(work.now))
        whose = f" for {_names(under_way)}" if under_way[0].table else ""
        return Done(f"The clock is paused{whose}")

    return _each_division(work, division_id, table, hold)


@use_case
def stop(work: UnitOfWork, division_id: int | None = None, table: int | None = None) -> Done:
    """Ring the bell now."""

    def ring(_: Division, meant: list[Timer]) -> Done:
        for timer in meant:
            save(work, timer, timer.clock.stopped(work.now))
        return Done(f"Last lap of {_names(meant)}")

    return _each_division(work, division_id, table, ring)


@use_case
def reset(work: UnitOfWork, division_id: int | None = None, table: int | None = None) -> Done:
    def start_over(_: Division, meant: list[Timer]) -> Done:
        for timer in meant:
            work.clocks.wind_back(timer)
        return Done("The clock is ready")

    return _each_division(work, division_id, table, start_over)


@use_case
def add_time(
    work: UnitOfWork, seconds: int, division_id: int | None = None, table: int | None = None
) -> Done:
    def adjust(timer: Timer) -> str:
        if timer.clock.length is None:
            raise DreidelError("This clock counts up, so it has no end to move.")
        clock = timer.clock.extended(seconds, work.now)
        if (clock.length or 0) > _LONGEST:
            raise DreidelError(f"A round lasts at most {_LONGEST // 60} minutes.")
        save(work, timer, clock)
        where = f" at {timer.name}" if timer.table else ""
        return f"{clock.face(work.now)} to go{where}"

    return _each_division(
        work, division_id, table, lambda _, meant: Done("; ".join(map(adjust, meant)))
    )


def save(work: UnitOfWork, timer: Timer, clock: Clock) -> None:
    system_time.make_up_for_set_back(work, work.now)
    work.clocks.save(timer, clock)
    if clock.ended:
        hall.note_end(work, timer)


def at_table(event: Tournament, division_id: int | None, table: int) -> tuple[Division, Timer]:
    """The clock of the game in play at that table."""
    divisions = [event.division(division_id)] if division_id else event.divisions
    for division in divisions:
        for timer in table_timers(division):
            if timer.number == table:
                return division, timer
    if any(round_.table(table) in round_.missing for d in divisions for round_ in awaited(d)):
        raise DreidelError(f"Table {table} shares the clock of its round. Leave out the table.")
    raise DreidelError(f"No game is in play at table {table}. Look at the list of tables.")


def _names(meant: list[Timer]) -> str:
    return f"tables {listed(str(timer.number) for timer in meant)}" if meant[1:] else meant[0].name


def _each_division(
    work: UnitOfWork,
    division_id: int | None,
    table: int | None,
    step: Callable[[Division, list[Timer]], Done],
) -> Done:
    def with_timers(division: Division) -> Done:
        on_show = timers(work.open_division(division.id), work.now)
        if not on_show:
            what = "No table is in play" if division.rounds else "There is no round to time yet"
            raise DreidelError(f"{what}. Seat one first.")
        return step(division, [timer for timer in on_show if table in (None, timer.number)])

    system_time.make_up_for_set_back(work, work.now)
    if table is not None:
        division_id = at_table(work.event, division_id, table)[0].id
    return work.each_division(division_id, with_timers)
