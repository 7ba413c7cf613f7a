"""Saying which person from an earlier year a player is."""

from screens.dialogs.choosing import pick_player
from screens.dialogs.menu import Menu, Option
from screens.dialogs.pick import Item, PickOne
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from tournament.core.model import Entrant
from tournament.service.people import persons

_SOMEONE_NEW = 0


@command("Answer who has played before", "Names that are like one from an earlier year")
async def settle_questions(app: BaseApp, number: int | None = None) -> None:
    """Ask about each unsure player, or about one. Esc leaves the rest for later."""
    while any(
        member.link == "unsure"
        for entrant in ([app.event.entrant(number)] if number else app.event.entrants)
        for member in entrant.members
    ):
        entrant, member, candidates = next(
            question
            for question in persons.questions(app.file, app.event)
            if number in (None, question.entrant.number)
        )
        who = member.name if entrant.team_name else entrant.label
        if school := persons.schooling(member):
            who += f", now in {school},"
        options = [Option(f"{p.name}, who {p.known_as}", p.id) for p in candidates]
        if len(candidates) == 1:
            text = f"Is {who} the {candidates[0].name} who {candidates[0].known_as}?"
            options = [Option("Yes, the same person", candidates[0].id)]
        else:
            text = f"Is {who} one of these people?"
        menu = Menu("Played before?", [*options, Option("No, someone new", _SOMEONE_NEW)], text)
        answer = await app.ask(menu) if candidates else _SOMEONE_NEW
        if answer is None:
            return
        app.do(persons.link, member.id, answer or None)


@command("Link a player to earlier years", "Say which person they are, or that they are new")
async def change_link(app: BaseApp, entrant: Entrant | None = None) -> None:
    entrant = entrant or await pick_player(app, "Link whom?")
    if entrant is None:
        return
    members = [Option(member.name, member) for member in entrant.members]
    member = (
        await app.ask(Menu("Which member?", members)) if entrant.team_name else members[0].value
    )
    if member is None:
        return
    earlier = persons.everyone(app.file, but_for=app.event.id)
    linked = next((person for person in earlier if person.id == member.person_id), None)
    text = f"Now: the {linked.name} who {linked.known_as}." if linked else "Now: someone new."
    items = [Item(_SOMEONE_NEW, "Someone new"), *(Item(p.id, p.name, p.known_as) for p in earlier)]
    answer = await app.ask(PickOne(f"Who is {member.name}?", items, text))
    if answer is not None:
        app.do(persons.link, member.id, answer or None)
