"""The clock's buttons. Where tables have their own clocks, `table` is one's number."""

from screens.dialogs.menu import confirm
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from tournament.core.formats import format_of
from tournament.core.model.clock import Clock
from tournament.core.model.timers import timers
from tournament.service.play import clocks


@command("Start the clock", "Or resume it, or run it again")
async def start(app: BaseApp) -> None:
    app.do(clocks.start, app.division.id)
    await app.go("results" if format_of(app.division).keeps_stacks else "clock")


async def start_waiting(app: BaseApp) -> None:
    app.do(clocks.start_waiting, app.division.id)
    await app.go("clock")


@command("Start all clocks", "Every division at once")
async def start_all(app: BaseApp) -> None:
    app.do(clocks.start)
    await app.go("clock")


@command("Pause the clock", "Or resume it")
def start_or_pause(app: BaseApp, table: int | None = None) -> None:
    running = any(clock.state(app.now()) == "running" for clock in _clocks(app, table))
    app.do(clocks.pause if running else clocks.start, app.division.id, table)


@command("A minute more", "Add a minute to the clock")
def minute_more(app: BaseApp, table: int | None = None) -> None:
    app.do(clocks.add_time, 60, app.division.id, table)


@command("A minute less", "Take a minute off the clock")
def minute_less(app: BaseApp, table: int | None = None) -> None:
    app.do(clocks.add_time, -60, app.division.id, table)


@command("Ring the bell now", "End the round early: call the last lap")
def end_early(app: BaseApp, table: int | None = None) -> None:
    app.do(clocks.stop, app.division.id, table)


@command("Reset the clock", "Back to the round's full time")
async def reset(app: BaseApp, table: int | None = None) -> None:
    in_play = any(clock.under_way(app.now()) for clock in _clocks(app, table))
    what = f"Table {table} is playing" if table else "The round is being played"
    text = f"{what}. Undo cannot bring its time back."
    if not in_play or await confirm(app, "Reset the clock?", text, "Reset it"):
        app.do(clocks.reset, app.division.id, table)


def _clocks(app: BaseApp, table: int | None) -> list[Clock]:
    on_show = timers(app.division, app.now())
    return [timer.clock for timer in on_show if table in (None, timer.number)]
