"""Entering players in a second contest."""

from screens.dialogs.choosing import item_for, pick_division
from screens.dialogs.pick import PickSome
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from screens.text import division_name
from tournament.core.entries import may_also_enter, other_contests
from tournament.core.errors import DreidelError
from tournament.core.model import Entrant
from tournament.service.people import players


async def enter_also(app: BaseApp, entrant: Entrant) -> None:
    others = other_contests(app.event, app.event.division(entrant.division_id))
    if division := await pick_division(app, f"Enter {entrant.label} in", others):
        app.do(players.enter_also, [entrant], division.id)


@command("Enter players in both contests", "The token game and the longest spin")
async def enter_many(app: BaseApp) -> None:
    division = app.division
    if not (others := may_also_enter(app.event, division)):
        raise DreidelError(
            f"Nobody from another kind of contest is left to enter in {division_name(division)}."
        )
    title = f"Enter in {division_name(division)}"
    text = "They stay in their other contest too."
    dialog = PickSome(title, [item_for(e) for e in others], text, ticked=others, button="Add them")
    if chosen := await app.ask(dialog):
        app.do(players.enter_also, chosen, division.id)
