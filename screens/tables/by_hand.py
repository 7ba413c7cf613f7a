"""Changing a draw by hand: swaps, moves, pins and pairs."""

from collections.abc import Callable
from functools import partial

from screens.dialogs.choosing import item_for, pick_player
from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Menu, Option
from screens.dialogs.pick import Item, PickOne
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from screens.text import crowned
from tournament.core.errors import DreidelError
from tournament.core.model import Entrant, Round
from tournament.core.model.progress import active_round, awaited
from tournament.core.words import counted
from tournament.service.play import tables


@command("Swap, move or pin a player", "Also keep two players together or apart")
async def seat_menu(
    app: BaseApp, entrant: Entrant | None = None, round_: Round | None = None
) -> None:
    entrant = entrant or await pick_player(app, "Whose seat?", app.division.entrants)
    if entrant is None:
        return
    division = app.event.division(entrant.division_id)
    own = [waiting for waiting in awaited(division) if entrant.id in waiting.seats]
    round_ = round_ or (own[-1] if own else active_round(division))
    options: list[Option[Callable[[BaseApp, Entrant], object]]] = []
    if round_ and round_.missing:
        if entrant.id in round_.seats:
            options.append(Option("Swap with…", partial(_swap, round_=round_)))
        options.append(Option("Move to table…", partial(_move, round_=round_), f"in {round_.name}"))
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
        if other != entrant.id
    ]
    if other := await app.ask(PickOne(f"Swap {entrant.label} with", others)):
        app.do(tables.swap, entrant, other, round_.id)


async def _move(app: BaseApp, entrant: Entrant, round_: Round) -> None:
    others = [
        Item(table.number, table.title, counted(len(table.seats), "player"))
        for table in round_.missing
        if table.open and entrant.id not in table.line_up
    ]
    if not others:
        raise DreidelError(f"No other table of {round_.name} is open.")
    if number := await app.ask(PickOne(f"Move {entrant.label} to", others)):
        app.do(tables.move, entrant, number, round_.id)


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
