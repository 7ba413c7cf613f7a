"""Those who arrive or leave after the draw."""

from screens.dialogs.menu import confirm
from screens.floor.figures import floor_in_view
from screens.floor.flows import offer_entry
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from screens.tables.seating import draw_again
from tournament.core.errors import DreidelError
from tournament.core.formats.cautions import deserters, late_seat, latecomers
from tournament.core.model import Entrant
from tournament.core.scoring import round_scoring
from tournament.core.words import counted
from tournament.service.play import tables


async def offer_late_seat(app: BaseApp, shown: Entrant) -> None:
    entrant = app.event.current(shown)
    await offer_entry(app, entrant)
    found = late_seat(app.event.division(entrant.division_id), entrant)
    if found is None:
        return
    round_, table = found
    seat = f"{entrant.label} can join {round_.mention}, in the last seat at table {table.number}"
    purse = round_scoring(round_).purse
    text = f"{seat}, with {counted(purse, 'token')}." if purse else f"{seat}."
    if await confirm(app, "A latecomer", text, f"Seat at table {table.number}", "Not now"):
        app.do(tables.seat_late, [entrant])


async def offer_reserve(app: BaseApp, shown: Entrant) -> None:
    entrant = app.event.current(shown)
    division = app.event.division(entrant.division_id)
    if entrant in deserters(division):
        text = f"{entrant.label} has a seat in {division.rounds[-1].mention}."
        if await confirm(
            app,
            "Call a reserve?",
            text,
            "Draw again, with the next in line",
            "Play on without them",
        ):
            app.choose_division(division.id)
            await draw_again(app)


@command("Seat the latecomers", "Each at the smallest table still playing")
async def seat_latecomers(app: BaseApp) -> None:
    if (floor := floor_in_view(app)) and floor.latecomers and floor.entry_seconds:
        await offer_entry(app, floor.latecomers[0])
    elif late := latecomers(app.division):
        app.do(tables.seat_late, late)
    else:
        raise DreidelError("Nobody is waiting for a seat that can be given now.")
