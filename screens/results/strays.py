"""Those who are on no sheet of a heat, or alone at a table."""

from functools import partial

from screens.dialogs.menu import Option, offer
from screens.shell.base_app import BaseApp, Flow
from screens.shell.commands import command
from tournament.core.errors import DreidelError
from tournament.core.formats import format_of
from tournament.core.model import Division, Entrant, Round
from tournament.core.words import counted
from tournament.service.play import rearranging, tables

Stray = tuple[Round, Entrant]


def strays_of(division: Division) -> list[Stray]:
    return [(heat, division.by_id[entrant_id]) for heat, entrant_id in division.strays]


def plight(stray: Stray) -> str:
    heat, entrant = stray
    table = heat.table_of.get(entrant.id)
    return f"{heat.name}, alone at {table.number}" if table else heat.name


@command("Type a sheet as played", "Other players, or other tables, than were drawn")
async def type_as_played(app: BaseApp, heat: Round | None = None) -> None:
    from screens.results.page import Results  # loaded only when it is wanted

    await app.go("results")
    for page in app.screen.query(Results):  # With no tournament, Welcome stays.
        page.type_as_played(heat)


@command("Place those on no sheet", "Give each a table, or mark them absent")
async def place(app: BaseApp) -> None:
    strays = strays_of(app.division)
    if not strays:
        raise DreidelError("Everyone is on a sheet, or marked absent.")
    if len(strays) == 1:
        await place_one(app, strays[0])
        return
    options: list[Option[Flow]] = [
        Option(
            "Type another sheet", partial(type_as_played, heat=strays[0][0]), "as it was played"
        ),
        *(Option(s[1].label, partial(place_one, stray=s), plight(s)) for s in strays),
        Option("They were all absent", partial(_absent, strays=strays)),
    ]
    await offer(app, "On no sheet", options, "Each needs a table, or to be marked absent.")


async def place_one(app: BaseApp, stray: Stray) -> None:
    heat, entrant = stray
    open_tables = format_of(app.event.division(entrant.division_id)).tables_open_to(heat, entrant)
    options: list[Option[Flow]] = [
        Option("Type their sheet", partial(type_as_played, heat=heat), "as it was played"),
        Option("Mark absent", partial(_absent, strays=[stray]), f"from {heat.name}"),
        *(
            Option(
                f"Seat at table {table.number}",
                partial(_seat, stray=stray, number=table.number),
                counted(len(table.seats), "player"),
            )
            for table in open_tables
            if entrant.id not in table.line_up
        ),
    ]
    await offer(app, f"{entrant.label}: {plight(stray)}", options)


def _absent(app: BaseApp, strays: list[Stray]) -> None:
    app.do(rearranging.mark_all_absent, [(entrant, heat.number) for heat, entrant in strays])


def _seat(app: BaseApp, stray: Stray, number: int) -> None:
    heat, entrant = stray
    app.do(tables.move, entrant, number, heat.id)
