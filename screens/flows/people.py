"""People across the years, and the roll of honour."""

from screens.commands import command
from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Menu, Notice, offer
from screens.dialogs.paste import PasteBox
from screens.dialogs.pick import Item, PickOne
from screens.flows.choosing import pick_player
from screens.host import Flow, Host
from screens.widgets.record import record_of
from tournament.core.cautions import defence
from tournament.core.errors import DreidelError
from tournament.core.model import Entrant
from tournament.core.names import FORGOTTEN
from tournament.core.seeding import holder_names
from tournament.service import champions, forgetting, people, players, setup
from tournament.service.desk import Done
from tournament.service.people import Person

_SOMEONE_NEW = 0


@command("Answer who has played before", "Names that are like one from an earlier year")
async def settle_questions(host: Host, number: int | None = None) -> None:
    """Ask about each unsure player, or about one. Esc leaves the rest for later."""
    while any(
        member.link == "unsure"
        for entrant in ([host.event.entrant(number)] if number else host.event.entrants)
        for member in entrant.members
    ):
        entrant, member, candidates = next(
            question
            for question in people.questions(host.desk, host.event)
            if number in (None, question.entrant.number)
        )
        who = member.name if entrant.team_name else entrant.label
        options = [(f"Yes: the {p.name} who {p.known_as}", p.id) for p in candidates]
        if len(candidates) == 1:
            text = f"Is {who} the {candidates[0].name} who {candidates[0].known_as}?"
            options = [("Yes, the same person", candidates[0].id)]
        else:
            text = f"Is {who} one of these people?"
        menu = Menu("Played before?", [*options, ("No, someone new", _SOMEONE_NEW)], text)
        answer = await host.ask(menu) if candidates else _SOMEONE_NEW
        if answer is None:
            return
        host.do(people.link, member.id, answer or None)


@command("Link a player to earlier years", "Say which person they are, or that they are new")
async def change_link(host: Host, entrant: Entrant | None = None) -> None:
    entrant = entrant or await pick_player(host, "Link whom?")
    if entrant is None:
        return
    members = [(member.name, member) for member in entrant.members]
    member = await host.ask(Menu("Which member?", members)) if entrant.team_name else members[0][1]
    if member is None:
        return
    earlier = people.everyone(host.desk, but_for=host.event.id)
    linked = next((person for person in earlier if person.id == member.person_id), None)
    text = f"Now: the {linked.name} who {linked.known_as}." if linked else "Now: someone new."
    items = [Item(_SOMEONE_NEW, "Someone new"), *(Item(p.id, p.name, p.known_as) for p in earlier)]
    answer = await host.ask(PickOne(f"Who is {member.name}?", items, text))
    if answer is not None:
        host.do(people.link, member.id, answer or None)


async def _pick_person(host: Host, title: str, but: Person | None = None) -> Person | None:
    items = [Item(p, p.name, p.known_as) for p in people.everyone(host.desk) if p != but]
    if not items:
        raise DreidelError("There is nobody to choose yet.")
    return await host.ask(PickOne(title, items))


@command("A person's record", "Their places and titles, year by year")
async def show_record(host: Host) -> None:
    if person := await _pick_person(host, "Whose record?"):
        await host.ask(Notice(person.name, record_of(person.years)))


@command("Merge two people", "One person who is in the file under two names")
async def merge(host: Host) -> None:
    if (kept := await _pick_person(host, "Merge: the first name")) and (
        duplicate := await _pick_person(host, f"Who is the same person as {kept.name}?", kept)
    ):
        host.do(people.merge, kept.id, duplicate.id)


@command("Forget a person", "Erase their details from every year")
async def forget_anyone(host: Host) -> None:
    if person := await _pick_person(host, "Forget whom?"):
        await _forget(host, person.name, [person.id])


async def forget_entrant(host: Host, entrant: Entrant) -> None:
    await _forget(host, entrant.label, [member.person_id for member in entrant.members])


async def _forget(host: Host, name: str, person_ids: list[int]) -> None:
    text = (
        f"This erases {name} from every year. Their results stay, as “{FORGOTTEN}”. "
        "It cannot be undone, and it clears undo and the log."
    )
    if await host.ask(Menu("Forget for good?", [("Keep them", False), ("Erase them", True)], text)):
        done = await host.slowly("Erasing", forgetting.forget, host.desk, person_ids)
        host.reload()
        await host.ask(Notice("Forgotten", "\n".join((done.label, "", *done.notes))))


@command("Add a past champion", "From before this program")
async def add_champion(host: Host) -> None:
    fields = [Field("year", "Year", hint="2024, or 5785"), Field("name", "Name")]
    if host.event.named:
        fields.append(Field("division", "Division", host.division.name, "optional"))

    def save(typed: dict[str, str]) -> Done:
        return host.do(champions.add, [(typed["year"], typed["name"])], typed.get("division"))

    if await host.ask(Form("Add a past champion", fields, save, button="Add")):
        await settle_questions(host)


@command("Paste past champions", "A year and a name to each line")
async def paste_champions(host: Host, pasted: str | None = None) -> None:
    def save(text: str) -> Done:
        return host.do(champions.add, champions.read_champions(text), host.division.name)

    text = "A year and a name to each line, such as: 2019 Miriam Adler"
    if (
        save(pasted)
        if pasted
        else await host.ask(PasteBox(host.division.prefixed("Past champions"), text, save))
    ):
        await settle_questions(host)


def champion_offers(host: Host) -> list[tuple[str, Flow]]:
    """What can be done about the defending champion just now."""
    division = host.division
    status = defence(division)
    holders = [entrant.number for entrant in division.entrants if entrant.defending]
    people_ids = [honour.person_id for honour in division.defenders]
    offers: dict[str, Flow] = {
        "add": lambda _: host.do(people.bring_back, people_ids, division.id, present=True),
        "register": lambda _: host.do(people.bring_back, people_ids, division.id),
        "check-in": lambda _: host.do(players.set_present, holders, True),
        "bye": lambda _: host.do(
            setup.change, {"champion_bye": True}, division.id if division.name else None
        ),
        "away": lambda _: host.do(champions.note_away, division.id),
    }
    arrived = ("They are here\tcheck them in", offers["check-in" if holders else "add"])
    expected = [] if holders else [("They are coming later\tregister them", offers["register"])]
    can_bye = not (division.settings.champion_bye or division.past_heats or len(holders) > 1)
    bye = (
        [("Give them the bye\ta seat in the final, however late", offers["bye"])] if can_bye else []
    )
    match status.state if status else None:
        case "unregistered" | "awaited":
            return [
                arrived,
                *expected,
                *(bye if holders else []),
                ("They are not coming", offers["away"]),
            ]
        case "away":
            return [arrived]
        case "late":
            return bye
    return []


@command("The defending champion", "Add them, give them the bye, or note that they are not coming")
async def defending_champion(host: Host) -> None:
    status = defence(host.division)
    if status is None:
        await host.go("champions")
    elif offers := champion_offers(host):
        await offer(host, holder_names(host.division), offers, status.text)
    else:
        host.say(status.text)
