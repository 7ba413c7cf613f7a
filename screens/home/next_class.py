"""Choosing the class that plays next, and seating it."""

from collections.abc import Sequence
from functools import partial

from screens.dialogs.menu import Option, offer
from screens.shell.base_app import BaseApp, Flow
from tournament.core.formats.classes import WaitingClass
from tournament.core.words import counted
from tournament.service.people import classrooms


async def choose_class(app: BaseApp, waiting: Sequence[WaitingClass], go_on: Flow | None) -> None:
    options: list[Option[Flow]] = [
        Option(f"Class {one.name}", partial(_seat, one=one), _about(one)) for one in waiting
    ]
    if go_on:
        options.append(Option("Go on without them", go_on, "they will not play"))
    text = "The whole class is checked in and seated. Mark anyone away on the score sheet."
    await offer(app, "Which class plays now?", options, text)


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
