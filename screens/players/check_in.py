"""Checking players in and out."""

from collections.abc import Sequence
from functools import partial

from screens.dialogs.choosing import pick_player
from screens.dialogs.menu import Option, offer
from screens.money import paying
from screens.players import linking
from screens.shell.base_app import BaseApp, Flow
from screens.shell.commands import command
from screens.tables import late_changes
from screens.text import division_name
from tournament.core.entries import Party, parties
from tournament.core.errors import DreidelError
from tournament.core.model import Entrant
from tournament.core.words import counted
from tournament.service.people import players


async def after_arrival(app: BaseApp, entrant: Entrant) -> None:
    await linking.settle_questions(app, entrant.number)
    await late_changes.offer_late_seat(app, entrant)


async def toggle_present(app: BaseApp, entrant: Entrant) -> None:
    app.do(players.set_present, [entrant], not entrant.present)
    if entrant.present:
        await late_changes.offer_reserve(app, entrant)
    else:
        await after_arrival(app, entrant)


async def arrive_and_pay(app: BaseApp, entrant: Entrant) -> None:
    """Someone who has been and gone only pays."""
    if entrant.came:
        paying.pay_in_full(app, entrant)
    else:
        app.do(players.set_present, [entrant], True)
        paying.pay_in_full(app, entrant)
        await after_arrival(app, entrant)


@command("Check out a player", "Someone has left, or has come back")
async def check_out(app: BaseApp) -> None:
    if entrant := await pick_player(app, "Who has left, or come back?"):
        await toggle_present(app, entrant)


@command("Check in or out together", "All the players, a division or a class")
async def check_in_together(app: BaseApp) -> None:
    if not (found := parties(app.event)):
        raise DreidelError("There is nobody to check in. Add players first.")
    options: list[Option[Flow]] = []
    for party in found:
        name = _called(party)
        for present in (True, False):
            if changing := [e for e in party.entrants if e.present != present]:
                label = f"Check in {name}" if present else f"Check out {name}"
                flow = partial(set_present, entrants=changing, present=present)
                options.append(Option(label, flow, counted(len(changing), "player")))
    await offer(app, "Check in or out together", options)


def _called(party: Party) -> str:
    if party.division:
        return division_name(party.division)
    return f"class {party.class_name}" if party.class_name else "everyone"


def set_present(app: BaseApp, entrants: Sequence[Entrant], present: bool) -> None:
    app.do(players.set_present, entrants, present)
    point_onwards(app)


def point_onwards(app: BaseApp) -> None:
    """With everyone in at a stroke, Enter should lead on, and not open a player's options."""
    if not app.division.rounds and all(entrant.present for entrant in app.event.entrants):
        for button in app.screen.query("Players NextButton"):
            if button in app.screen.focus_chain:
                button.focus()
