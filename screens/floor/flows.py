"""What other screens ask of last one standing."""

from screens.dialogs.menu import confirm
from screens.floor.figures import floor_in_view
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from tournament.core.errors import DreidelError
from tournament.core.formats.last_standing.floor import floor_of, game_of
from tournament.core.model import Entrant
from tournament.core.words import counted
from tournament.service.play import clocks, last_standing
from tournament.wording.moves import move_lines


@command(
    "Count the tables",
    "Last one standing: time is up, so those left rank by their stacks",
    when=lambda app: bool(app.tournament and game_of(app.division)),
)
async def count_tables(app: BaseApp) -> None:
    if (floor := floor_in_view(app)) is None:
        raise DreidelError("Only last one standing ends with a count. Enter results on Results.")
    if floor.round.missing and floor.round.clock.under_way(app.now()):
        text = "Each table finishes its lap. Then type in every stack: the largest wins."
        if not await confirm(app, "Is time up?", text, "Ring the bell and count", "Play on"):
            return
        app.do(clocks.stop, app.division.id)
    await app.go("counts")


async def offer_entry(app: BaseApp, entrant: Entrant) -> None:
    """A latecomer's seat is one of the moves, which are made together."""
    division = app.event.division(entrant.division_id)
    floor = floor_of(app.event, division, app.now())
    if floor is None:
        return
    for move in floor.due.moves:
        if move.entrant_id == entrant.id and move.source is None:
            purse = f"Give them {counted(floor.round.settings.purse, 'token')}."
            text = "\n".join((*move_lines(division, floor.due), purse))
            if await confirm(app, "A latecomer", text, f"Seat at table {move.target}", "Not now"):
                app.do(last_standing.make_moves, division.id, floor.due)
