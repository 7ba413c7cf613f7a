"""Changing a draw by hand: swaps, moves, pins and pairs."""

from collections.abc import Callable
from functools import partial

from screens.dialogs.choosing import item_for, pick_player
from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Menu, Option
from screens.dialogs.pick import Item, PickOne, PickSome
from screens.results import games
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from screens.text import crowned
from tournament.core.errors import DreidelError
from tournament.core.formats import table_numbers
from tournament.core.model import HEAT, Entrant, Round
from tournament.core.model.progress import active_round, awaited
from tournament.core.words import counted
from tournament.service.play import rearranging, tables


@command("Swap, move or pin a player", "Also keep two players together or apart")
async def seat_menu(app: BaseApp, entrant: Entrant | None = None) -> None:
    shown = app.round_in_view()
    entrant = entrant or await pick_player(app, "Whose seat?", app.division.entrants)
    if entrant is None:
        return
    division = app.event.division(entrant.division_id)
    own = [waiting for waiting in awaited(division) if entrant.id in waiting.drawn]
    options: list[Option[Callable[[BaseApp, Entrant], object]]] = []
    for round_ in [shown] if shown else own or awaited(division):
        table, where = round_.table_of.get(entrant.id), f"in {round_.mention}"
        if table and table.open:
            options.append(Option("Swap with…", partial(_swap, round_=round_), where))
        if round_.missing and (table is None or table.open):
            options.append(Option("Move to table…", partial(_move, round_=round_), where))
    if games.has_played(division, entrant):
        options.append(Option("Games", games.show_games, "see their counts, and correct one"))
    pinned = f"now table {entrant.pin}" if entrant.pin else "in every draw from now on"
    options += [
        Option("Pin to a table…", _pin, pinned),
        Option("Keep together with…", partial(_pair, together=True), "in every draw from now on"),
        Option("Keep apart from…", partial(_pair, together=False), "in every draw from now on"),
    ]
    for pair in (pair for pair in division.pairs if entrant.id in (pair.first, pair.second)):
        other = division.by_id[pair.second if pair.first == entrant.id else pair.first]
        label = f"No longer {'with' if pair.together else 'apart from'} {other.label}"
        options.append(Option(label, partial(_pair, together=None, other=other)))
    if step := await app.ask(Menu(crowned(entrant), options)):
        await app.follow(lambda _: step(app, entrant))


async def _swap(app: BaseApp, entrant: Entrant, round_: Round) -> None:
    by_id = app.event.division(entrant.division_id).by_id
    others = [
        item_for(by_id[other], table.title)
        for table in round_.missing
        for other in table.line_up
        if table.open and other != entrant.id
    ]
    if other := await app.ask(PickOne(f"{round_.name}: swap {entrant.label} with", others)):
        app.do(tables.swap, entrant, other, round_.id)


@command("Move a player to another table", "Or to a new one")
async def move(app: BaseApp, entrant: Entrant | None = None) -> None:
    round_ = _open_round(app)
    entrant = entrant or await app.ask(PickOne(f"{round_.name}: move whom?", _movable(app, round_)))
    if entrant:
        await _move(app, entrant, round_)


@command("Empty a table", "Its players join the smallest of the others")
async def empty_table(app: BaseApp) -> None:
    heat = _open_heat(app)
    items = [Item(t, t.title, counted(len(t.seats), "player")) for t in heat.tables if t.open]
    text = "Its players join the smallest of the other tables."
    if table := await app.ask(PickOne(f"{heat.name}: empty which table?", items, text)):
        app.do(rearranging.empty_table, table)


@command("Add a table", "With players from the others")
async def add_table(app: BaseApp) -> None:
    heat = _open_heat(app)
    title, text = f"{heat.name}: a new table", "Tick those who will sit there."
    if who := await app.ask(PickSome(title, _movable(app, heat), text, ticked=(), button="Add it")):
        app.do(rearranging.add_table, who, heat.id)


def _open_round(app: BaseApp) -> Round:
    round_ = app.round_in_view() or active_round(app.division)
    if round_ is None:
        raise DreidelError("There are no tables yet. Seat a round first.")
    if not round_.awaiting and not any(table.open for table in round_.tables):
        raise DreidelError(f"Every table of {round_.mention} has played, so its seats are fixed.")
    return round_


def _open_heat(app: BaseApp) -> Round:
    if (round_ := _open_round(app)).stage is not HEAT:
        raise DreidelError("Only in a heat can a table be added or emptied.")
    return round_


def _movable(app: BaseApp, round_: Round) -> list[Item[Entrant]]:
    by_id = app.division.by_id
    return [
        *(item_for(by_id[i], "no table") for i in round_.awaiting),
        *(item_for(by_id[i], t.title) for t in round_.tables if t.open for i in t.line_up),
    ]


async def _move(app: BaseApp, entrant: Entrant, round_: Round) -> None:
    others = [t for t in round_.tables if t.open and entrant.id not in t.line_up]
    others.sort(key=lambda table: table.class_name not in (None, entrant.class_name))
    items = [Item(t.number, t.title, counted(len(t.seats), "player")) for t in others]
    if round_.stage is HEAT:
        number = table_numbers.unused(app.event)
        items.append(Item(number, "A new table", f"table {number}"))
    if not items:
        raise DreidelError(f"No other table of {round_.mention} is open.")
    if chosen := await app.ask(PickOne(f"{round_.name}: move {entrant.label} to", items)):
        app.do(tables.move, entrant, chosen, round_.id)


async def _pin(app: BaseApp, entrant: Entrant) -> None:
    form = Form(
        f"Pin {entrant.label}",
        [Field("table", "Table", entrant.pin, "empty for any table")],
        lambda typed: app.do(tables.pin, entrant, typed["table"].strip() or None),
        text="For a wheelchair, say, or a parent's table. It holds from the next draw.",
    )
    await app.ask(form)


async def _pair(
    app: BaseApp, entrant: Entrant, together: bool | None, other: Entrant | None = None
) -> None:
    others = (e for e in app.event.division(entrant.division_id).entrants if e.id != entrant.id)
    title = f"Keep {entrant.label} {'together with' if together else 'apart from'}"
    if other := other or await pick_player(app, title, others):
        app.do(tables.pair, entrant, other, together)
