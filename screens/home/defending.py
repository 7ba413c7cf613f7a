"""The defending champion who is missing, late, or here under another spelling."""

from functools import partial

from screens.dialogs.choosing import pick_player
from screens.dialogs.menu import offer
from screens.shell.base_app import Flow, Host
from screens.shell.commands import command
from screens.tables.seating import offer_late_seat
from tournament.core.history.titles import defence
from tournament.service.people import champions, persons, players
from tournament.service.setup.settings import change_settings
from tournament.wording.titles import defence_text, holder_names


@command("The defending champion", "Add them, give them the bye, or note that they are not coming")
async def defending_champion(host: Host) -> None:
    status = defence(host.division)
    if status is None:
        await host.go("champions")
    elif offers := champion_offers(host):
        await offer(host, holder_names(host.division), offers, defence_text(host.division, status))
    else:
        host.say(defence_text(host.division, status))


def champion_offers(host: Host) -> list[tuple[str, Flow]]:
    """What can be done about the defending champion just now."""
    division, status = host.division, defence(host.division)
    arrived = ("They have arrived\tcheck them in", _arrived)
    away = ("They are not coming", lambda _: host.do(champions.note_away, division.id))
    shared = division.titles_to_defend > 1
    can_bye = not (division.settings.champion_bye or division.past_heats or shared)
    bye = [("Give them the bye\ta seat in the final, however late", _bye)] if can_bye else []
    match status:
        case "unregistered":
            coming = ("They are coming later\tregister them", partial(_register, present=False))
            return [arrived, coming, ("Already on the list\tspelled differently", _same_as), away]
        case "awaited":
            return [arrived, *bye, away]
        case "checked-out" | "not-coming":
            return [arrived]
        case "late":
            return [*bye]
    return []


def _register(host: Host, *, present: bool) -> None:
    person_ids = [honour.person_id for honour in host.division.defenders]
    host.do(persons.bring_back, person_ids, host.division.id, present=present)


async def _arrived(host: Host) -> None:
    if holders := host.division.holders:
        host.do(players.set_present, holders, True)
    else:
        _register(host, present=True)
    for entrant in host.division.holders:
        await offer_late_seat(host, entrant)


def _bye(host: Host) -> None:
    division = host.division
    host.do(change_settings, {"champion_bye": True}, division.id if division.name else None)


async def _same_as(host: Host) -> None:
    champion = host.division.defenders[0]
    if entrant := await pick_player(host, f"Who is {champion.name}?", host.division.entrants):
        host.do(persons.merge, entrant.members[0].person_id, champion.person_id)
