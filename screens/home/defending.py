"""The defending champion who is missing, late, or here under another spelling."""

from functools import partial

from screens.dialogs.choosing import pick_player
from screens.dialogs.menu import Option, offer
from screens.shell.base_app import BaseApp, Flow
from screens.shell.commands import command
from screens.tables.late_changes import offer_late_seat
from tournament.core.history.titles import Remedy, defence, remedies
from tournament.service.people import champions, persons, players
from tournament.service.setup import divisions
from tournament.service.setup.settings import change_settings
from tournament.wording.titles import defence_text, holder_names


@command("The defending champion", "Add them, give them the bye, or note that they are not coming")
async def defending_champion(app: BaseApp) -> None:
    status = defence(app.division)
    if status is None:
        await app.go("champions")
    elif offers := [_OFFERS[remedy] for remedy in remedies(app.division)]:
        await offer(app, holder_names(app.division), offers, defence_text(app.division, status))
    else:
        app.say(defence_text(app.division, status))


def _register(app: BaseApp, *, present: bool) -> None:
    person_ids = [honour.person_id for honour in app.division.defenders]
    app.do(persons.bring_back, person_ids, app.division.id, present=present)


async def _arrived(app: BaseApp) -> None:
    if holders := app.division.holders:
        app.do(players.set_present, holders, True)
    else:
        _register(app, present=True)
    for entrant in app.division.holders:
        await offer_late_seat(app, entrant)


def _bye(app: BaseApp) -> None:
    division = app.division
    done = app.do(change_settings, {"champion_bye": True}, division.id if division.name else None)
    note = "The champion has a seat in the final, so the others play for one fewer."
    app.say_done(done._replace(notes=(*done.notes, note)))


async def _same_as(app: BaseApp) -> None:
    champion = app.division.defenders[0]
    scoring = app.division.settings.scoring
    among = [
        e for d in app.event.all_divisions if d.settings.scoring == scoring for e in d.entrants
    ]
    if entrant := await pick_player(app, f"Who is {champion.name}?", among):
        app.do(persons.merge, entrant.members[0].person_id, champion.person_id)


def _note_away(app: BaseApp) -> None:
    app.do(champions.note_away, app.division.id)


def _move_back(app: BaseApp) -> None:
    division = app.division
    for found in division.defenders_elsewhere:
        app.do(divisions.transfer, found.entrant, division.id)


_OFFERS: dict[Remedy, Option[Flow]] = {
    "check-in": Option("They have arrived", _arrived, "check them in"),
    "register": Option("They are coming later", partial(_register, present=False), "register them"),
    "identify": Option("Already on the list", _same_as, "spelled differently"),
    "give-bye": Option("Give them the bye", _bye, "a seat in the final, however late"),
    "note-away": Option("They are not coming", _note_away),
    "leave": Option("That is right", _note_away, "this division gets a new champion"),
    "move-back": Option("Move them to this division", _move_back, "to defend the title"),
}
