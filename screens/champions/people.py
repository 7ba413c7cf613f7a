"""A person's record across the years, and merging two who are one."""

from screens.champions.record import record_of
from screens.dialogs.menu import TextBox
from screens.dialogs.pick import Item, PickOne
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from tournament.core.errors import DreidelError
from tournament.service.people import persons
from tournament.service.people.persons import Person


async def _pick_person(app: BaseApp, title: str, but: Person | None = None) -> Person | None:
    items = [Item(p, p.name, p.known_as) for p in persons.everyone(app.file) if p != but]
    if not items:
        raise DreidelError("There is nobody to choose yet.")
    return await app.ask(PickOne(title, items))


@command("A person's record", "Their places and titles, year by year")
async def show_record(app: BaseApp) -> None:
    if person := await _pick_person(app, "Whose record?"):
        await app.ask(TextBox(person.name, record_of(person.years)))


@command("Merge two people", "One person who is in the file under two names")
async def merge(app: BaseApp) -> None:
    if (kept := await _pick_person(app, "Merge: choose either of the two")) and (
        duplicate := await _pick_person(app, f"Who is the same person as {kept.name}?", kept)
    ):
        app.do(persons.merge, kept.id, duplicate.id)
