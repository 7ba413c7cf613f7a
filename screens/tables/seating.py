"""Seating a round, and taking it back."""

from screens.dialogs.choosing import item_for
from screens.dialogs.menu import confirm
from screens.dialogs.pick import PickSome
from screens.home.open_evening import tables_named
from screens.phones.inbox import heard_everything
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from screens.tables.roll_call import RollCall
from tournament.core.errors import DreidelError
from tournament.core.formats import format_of
from tournament.core.formats.agenda import queue_is_open
from tournament.core.formats.cautions import cautions_before_a_draw
from tournament.core.model import Division
from tournament.core.model.timers import table_timers
from tournament.service.people import players
from tournament.service.play import rounds
from tournament.views.roll_call import roll_call
from tournament.wording.cautions import caution_text


@command("Seat the next round", "Draw the tables")
async def seat(app: BaseApp) -> None:
    division, step = app.division, format_of(app.division).next_step()
    if step.action == "seat" and not await _go_ahead(app, [division.id]):
        return
    if step.after_cut and not roll_stands(app, division):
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


@command("Seat some of those waiting", "In open play: exactly those whom you tick")
async def seat_some(app: BaseApp) -> None:
    format_ = format_of(app.division)
    if not queue_is_open(app.division):
        raise DreidelError("Only in open play do you choose who plays. Seat the next round.")
    if len(queue := format_.queue()) < 2:
        raise DreidelError("Fewer than two are waiting. Check in more players.")
    text = "Tick those who will play. The longest wait is first."
    dialog = PickSome("Who plays?", list(map(item_for, queue)), text, ticked=(), button="Seat them")
    chosen = await app.ask(dialog)
    if chosen is not None:
        done = app.do(rounds.seat_these, chosen)
        await app.go("tables")
        app.say_done(done)


async def seat_final(app: BaseApp) -> None:
    if await heard_everything(app, [app.division], "Before the final", "Seat anyway"):
        done = app.do(rounds.seat, app.division.id, final=True)
        await app.go("tables")
        app.say_done(done)


async def _go_ahead(app: BaseApp, division_ids: list[int]) -> bool:
    divisions = [app.event.division(division_id) for division_id in division_ids]
    cutting = [division for division in divisions if format_of(division).next_step().after_cut]
    if not await heard_everything(app, cutting, "Before the draw", "Seat anyway"):
        return False
    worries = {
        caution_text(division, caution)
        for division in divisions
        for caution in cautions_before_a_draw(app.event, division)
    }
    return not worries or await confirm(
        app, "Before the draw", "\n".join(sorted(worries)), "Seat anyway"
    )


async def _draw(app: BaseApp, division_id: int | None, *, ahead: bool = False) -> None:
    done = await app.slowly("Drawing the tables", rounds.seat, app.file, division_id, ahead=ahead)
    app.rolls_called.pop(app.division.id, None)
    app.reload()
    await app.go("tables")
    # The Tables screen has the notes on one division's draw.
    app.say_done(done._replace(notes=()) if division_id else done)


@command("Call the roll", "Check that the qualifiers and reserves are here")
async def call_roll(app: BaseApp) -> bool:
    called = roll_call(app.division)
    if not called:
        raise DreidelError("Nobody has qualified yet. Call the roll when the results are in.")
    here = await app.ask(RollCall(app.division, called))
    if here is not None and set(here) != {entrant for entrant in called if entrant.present}:
        app.do(players.call_roll, here, [entrant for entrant in called if entrant not in here])
    if here is not None:
        app.rolls_called[app.division.id] = _state_of_roll(app, app.division)
        app.redraw()
    return here is not None


def roll_stands(app: BaseApp, division: Division) -> bool:
    """Whether the roll was called today for this draw, and nobody has come or gone since."""
    return app.rolls_called.get(division.id) == _state_of_roll(app, division)


def _state_of_roll(app: BaseApp, division: Division) -> object:
    here = {entrant.id for entrant in division.ready_to_play}
    return app.today(), [round_.id for round_ in division.rounds], here


@command("Draw again", "New tables for this round, with whoever is here now")
async def draw_again(app: BaseApp) -> None:
    if not await _may_disturb(app, "Draw again"):
        return
    done = await app.slowly("Drawing the tables", rounds.draw_again, app.file, app.division.id)
    app.show_done(done._replace(notes=()))


@command("Unseat the round", "Take back the latest round, while it has no result")
async def unseat(app: BaseApp) -> None:
    if await _may_disturb(app, "Unseat"):
        app.do(rounds.unseat, app.division.id)


async def _may_disturb(app: BaseApp, verb: str) -> bool:
    """In open play the latest seating may be a table that is playing already."""
    timers = table_timers(app.division)
    playing = [t.number for t in timers if t.round is app.division.latest and t.clock.started]
    text = f"Play has begun at {tables_named(playing)}."
    return not playing or await confirm(app, f"{verb}?", text, f"{verb} anyway")
