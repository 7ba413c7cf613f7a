"""The clock's buttons."""

from screens.dialogs.menu import confirm
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from tournament.core.model.progress import timed_round
from tournament.service.play import clocks


@command("Start the clock", "Or resume it, or run it again")
async def start(app: BaseApp) -> None:
    app.do(clocks.start, app.division.id)
    await app.go("clock")


@command("Start all clocks", "Every division at once")
async def start_all(app: BaseApp) -> None:
    app.do(clocks.start)
    await app.go("clock")


@command("Pause the clock", "Or resume it")
def start_or_pause(app: BaseApp) -> None:
    round_ = timed_round(app.division, app.now())
    running = round_ and round_.clock.state(app.now()) == "running"
    app.do(clocks.pause if running else clocks.start, app.division.id)


@command("A minute more", "Add a minute to the clock")
def minute_more(app: BaseApp) -> None:
    app.do(clocks.add_time, 60, app.division.id)


@command("A minute less", "Take a minute off the clock")
def minute_less(app: BaseApp) -> None:
    app.do(clocks.add_time, -60, app.division.id)


@command("Ring the bell now", "End the round early: call the last lap")
def end_early(app: BaseApp) -> None:
    app.do(clocks.stop, app.division.id)


@command("Reset the clock", "Back to the round's full time")
async def reset(app: BaseApp) -> None:
    round_ = timed_round(app.division, app.now())
    in_play = round_ and round_.clock.under_way(app.now())
    text = "The round is being played. Undo cannot bring its time back."
    if not in_play or await confirm(app, "Reset the clock?", text, "Reset it"):
        app.do(clocks.reset, app.division.id)
