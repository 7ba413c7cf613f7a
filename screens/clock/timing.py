"""The clock's buttons."""

from screens.dialogs.menu import confirm
from screens.shell.base_app import Host
from screens.shell.commands import command
from tournament.core.model.progress import timed_round
from tournament.service.play import clocks


@command("Start the clock", "Or resume it, or run it again")
async def start(host: Host) -> None:
    host.do(clocks.start, host.division.id)
    await host.go("clock")


@command("Start all clocks", "Every division at once")
async def start_all(host: Host) -> None:
    host.do(clocks.start)
    await host.go("clock")


@command("Pause the clock", "Or resume it")
def start_or_pause(host: Host) -> None:
    round_ = timed_round(host.division, host.now())
    running = round_ and round_.clock.state(host.now()) == "running"
    host.do(clocks.pause if running else clocks.start, host.division.id)


@command("A minute more", "Add a minute to the clock")
def minute_more(host: Host) -> None:
    host.do(clocks.add_time, 60, host.division.id)


@command("A minute less", "Take a minute off the clock")
def minute_less(host: Host) -> None:
    host.do(clocks.add_time, -60, host.division.id)


@command("Ring the bell now", "End the round early: call the last lap")
def end_early(host: Host) -> None:
    host.do(clocks.stop, host.division.id)


@command("Reset the clock", "Back to the round's full time")
async def reset(host: Host) -> None:
    round_ = timed_round(host.division, host.now())
    in_play = round_ and round_.clock.state(host.now()) in ("running", "paused")
    text = "The round is being played. Undo cannot bring its time back."
    if not in_play or await confirm(host, "Reset the clock?", text, "Reset it"):
        host.do(clocks.reset, host.division.id)
