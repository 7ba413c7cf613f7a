"""Seating rounds, and changing a draw by hand."""

from collections.abc import Callable
from functools import partial

from screens.dialogs.choosing import item_for, pick_player
from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Menu, Option, confirm
from screens.dialogs.pick import Item, PickOne, PickSome
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from screens.text import crowned
from tournament.core.errors import DreidelError
from tournament.core.formats import format_of
from tournament.core.formats.cautions import cautions, deserters, late_seat, latecomers
from tournament.core.model import Entrant, Round
from tournament.core.model.progress import active_round, awaited
from tournament.core.words import counted
from tournament.service.people import players
from tournament.service.play import rounds, tables
from tournament.wording.cautions import caution_text

_BEFORE_A_DRAW = (
    "unplaced",
    "alone",
    "teams",
    "classless",
    "class-of-one",
    "idle-classes",
    "absent",
)


@command("Seat the next round", "Draw the tables")
async def seat(app: BaseApp) -> None:
    division, step = app.division, format_of(app.division).next_step()
    if step.action == "seat" and not await _go_ahead(app, [division.id]):
        return
    if step.after_cut:
        if not await call_roll(app):
            return
        if format_of(app.division).next_step().action != "seat":  # Who is here may have made a tie.
            await app.go("home")
            return
    await _draw(app, division.id)


@command("Seat all divisions", "Every division that is ready")
async def seat_all(app: BaseApp) -> None:
    if await _go_ahead(app, [division.id for division in app.event.divisions]):
        await _draw(app, None)


@command("Seat the next heat early", "While results are still coming in")
async def seat_ahead(app: BaseApp) -> None:
    if not format_of(app.division).draws_ahead():
        raise DreidelError("There is no heat left to seat. A cut needs every result.")
    await _draw(app, app.division.id, ahead=True)


async def _go_ahead(app: BaseApp, division_ids: list[int]) -> bool:
    worries = {
        caution_text(division, caution)
        for division in map(app.event.division, division_ids)
        for caution in cautions(app.event, division)
        if caution.topic in _BEFORE_A_DRAW
    }
    return not worries or await confirm(
        app, "Before the draw", "\n".join(sorted(worries)), "Seat anyway"
    )


async def _draw(app: BaseApp, division_id: int | None, *, ahead: bool = False) -> None:
    done = await app.slowly("Drawing the tables", rounds.seat, app.file, division_id, ahead=ahead)
    app.reload()
    await app.go("tables")
    # The Tables screen has the notes on one division's draw.
    app.say_done(done._replace(notes=()) if division_id else done)


@command("Call the roll", "Check that the qualifiers and reserves are here")
async def call_roll(app: BaseApp) -> bool:
    division = app.division
    earned, standing_by = (
        format_of(division).cut(division.by_id),
        format_of(division).cut({entrant.id for entrant in division.ready_to_play}),
    )
    roles = dict.fromkeys([*([earned.bye] if earned.bye else []), *earned.going_on], "goes on")
    for entrant_id in (i for tie in earned.ties for i in tie.entrants):
        roles.setdefault(entrant_id, "tied at the cut")
    for entrant_id in (*earned.reserves, *standing_by.going_on):
        roles.setdefault(entrant_id, "reserve")
    if not roles or not division.rounds:
        raise DreidelError("Nobody has qualified yet. Call the roll when the results are in.")
    called = [division.by_id[entrant_id] for entrant_id in roles]
    dialog = PickSome(
        "Roll call: are they here?",
        [item_for(e, " · ".join(filter(None, (roles[e.id], e.class_name)))) for e in called],
        "Tick those who are here. A reserve replaces anyone who has left.",
        ticked=[entrant for entrant in called if entrant.present],
        button="Go on",
    )
    here = await app.ask(dialog)
    if here is not None and set(here) != {entrant for entrant in called if entrant.present}:
        app.do(players.call_roll, here, [entrant for entrant in called if entrant not in here])
    return here is not None


@command("Draw again", "New tables for this round, with whoever is here now")
async def draw_again(app: BaseApp) -> None:
    done = await app.slowly("Drawing the tables", rounds.draw_again, app.file, app.division.id)
    app.show_done(done._replace(notes=()))


@command("Unseat the round", "Take back the latest round, while it has no result")
def unseat(app: BaseApp) -> None:
    app.do(rounds.unseat, app.division.id)


async def offer_late_seat(app: BaseApp, shown: Entrant) -> None:
    entrant = app.event.current(shown)
    found = late_seat(app.event.division(entrant.division_id), entrant)
    if found is None:
        return
    round_, table = found
    tokens = (
        "" if round_.settings.timed_spins else f", with {counted(round_.settings.purse, 'token')}"
    )
    text = (
        f"{entrant.label} can join {round_.name}, in the last seat at table {table.number}{tokens}."
    )
    if await confirm(app, "A latecomer", text, f"Seat at table {table.number}", "Not now"):
        app.do(tables.seat_late, [entrant])


async def offer_reserve(app: BaseApp, shown: Entrant) -> None:
    entrant = app.event.current(shown)
    division = app.event.division(entrant.division_id)
    if entrant in deserters(division):
        text = f"{entrant.label} has a seat in {division.rounds[-1].name}."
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
def seat_latecomers(app: BaseApp) -> None:
    if not (late := latecomers(app.division)):
        raise DreidelError("Nobody is waiting for a seat that can be given now.")
    app.do(tables.seat_late, late)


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
