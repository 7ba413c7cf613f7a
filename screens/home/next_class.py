"""Choosing the class that plays next, and seating it."""

from collections.abc import Sequence
from functools import partial

from screens.dialogs.menu import Menu, Option
from screens.players.check_in import check_in_together
from screens.shell.base_app import BaseApp, Flow
from screens.shell.commands import command
from tournament.core.formats.classes import WaitingClass, classes_to_play
from tournament.core.words import counted
from tournament.service.people import classrooms


@command(
    "Seat a class",
    "Check in the whole class and draw its tables",
    when=lambda app: bool(app.tournament and classes_to_play([app.division])),
)
async def seat_a_class(app: BaseApp) -> None:
    """While others are playing. With no class to offer, those left are checked in by hand."""
    waiting = classes_to_play([app.division])
    await (choose_class(app, waiting, None) if waiting else check_in_together(app))


async def choose_class(app: BaseApp, waiting: Sequence[WaitingClass], go_on: Flow | None) -> None:
    options: list[Option[Flow]] = [
        Option(f"Class {one.name}", partial(_seat, one=one), _about(one)) for one in waiting
    ]
    if go_on:
        # First, so that a long list cannot hide it. The cursor starts on the next class.
        options.insert(0, Option("Go on without them", go_on, "they will not play"))
    text = "The whole class is checked in and seated. Mark anyone away on the score sheet."
    menu = Menu("Which class plays now?", options, text, start=len(options) - len(waiting))
    if flow := await app.ask(menu):
        await app.follow(flow)


def _about(one: WaitingClass) -> str:
    guests = counted(len(one.guests), "guest") if one.guests else ""
    return " · ".join(filter(None, (one.division.name, counted(len(one.pupils), "pupil"), guests)))


async def _seat(app: BaseApp, one: WaitingClass) -> None:
    seat, pupils = classrooms.check_in_and_seat, (*one.pupils, *one.guests)
    done = await app.slowly("Drawing the tables", seat, app.file, one.division.id, pupils)
    app.reload()
    app.choose_division(one.division.id)
    await app.go("tables")
    app.say_done(done._replace(notes=()))
