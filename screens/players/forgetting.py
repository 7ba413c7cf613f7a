"""Erasing a person: who, which text is about them, and what becomes of the backups."""

from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Menu, Option, TextBox, confirm
from screens.dialogs.pick import Item, PickOne, PickSome
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from tournament.core.model import Entrant
from tournament.core.names import FORGOTTEN, required_text
from tournament.core.words import counted, listed
from tournament.service.people import forgetting
from tournament.service.people.forgetting import Forgotten, Passage, Subject
from tournament.service.unit_of_work import Done


@command("Forget a person", "Erase their details from every year")
async def forget_anyone(app: BaseApp) -> None:
    everyone = await app.slowly("Looking", forgetting.everyone, app.file)
    items: list[Item[Subject | str]] = [Item(one, one.name, one.about) for one in everyone]
    items.append(Item("unlisted", "Someone not listed", "type their name"))
    answer = await app.ask(PickOne("Forget whom?", items))
    if subject := await _by_name(app) if isinstance(answer, str) else answer:
        await _forget(app, subject)


async def forget_entrant(app: BaseApp, entrant: Entrant) -> None:
    await _forget(app, await app.slowly("Looking", forgetting.of_entrant, app.file, entrant))


async def _by_name(app: BaseApp) -> Subject | None:
    text = "A name can linger in the log, in a team's name or in a backup."
    fields = [Field("name", "Name")]
    name = await app.ask(
        Form(
            "Forget whom?",
            fields,
            lambda typed: required_text(typed["name"]),
            text=text,
            button="Find",
        )
    )
    if name is None:
        return None
    found = await app.slowly("Looking", forgetting.called, app.file, name)
    if len(found) == 1:
        return found[0]
    return await app.ask(PickOne("Which one?", [Item(one, one.name, one.about) for one in found]))


async def _forget(app: BaseApp, subject: Subject) -> None:
    doubts = await app.slowly("Looking", forgetting.doubts, app.file, subject)
    scrub = await _which_text(app, subject, doubts) if doubts else []
    text = (
        f"This erases {subject.name} from every year. Their results stay, as “{FORGOTTEN}”. "
        "It cannot be undone, and it clears undo and the log."
    )
    options = [Option("Keep them", False), Option("Erase them", True)]
    if scrub is None or not await app.ask(Menu("Forget for good?", options, text)):
        return
    forgotten = await app.slowly("Erasing", forgetting.forget, app.file, subject, scrub)
    app.reload()
    if forgotten.copies and await _may_delete(app, forgotten):
        forgotten = await app.slowly("Deleting", forgetting.delete_copies, app.file, forgotten)
    if forgotten.complete:
        app.show_done(Done(forgotten.label, forgotten.notes))
    else:
        await app.ask(TextBox("What is left", _what_is_left(forgotten)))


async def _which_text(
    app: BaseApp, subject: Subject, doubts: tuple[Passage, ...]
) -> list[Passage] | None:
    items = [Item(passage, passage.text, passage.kind) for passage in doubts]
    text = f"Tick what is about {subject.name}: there the name becomes “{FORGOTTEN}”."
    return await app.ask(PickSome("Is this about them?", items, text, ticked=(), button="Go on"))


async def _may_delete(app: BaseApp, forgotten: Forgotten) -> bool:
    copies = counted(len(forgotten.copies), "copy", "copies")
    names = listed((copy.name for copy in forgotten.copies), most=4)
    text = f"The name is still in {copies} of the file: {names}."
    return await confirm(
        app, "And the backups?", text, "Delete them, and make a clean one", "Keep them"
    )


def _what_is_left(forgotten: Forgotten) -> str:
    places = (f"• {place}" for place in (*forgotten.left, *(c.name for c in forgotten.copies)))
    again = "To erase these too, choose “Forget a person” again."
    return "\n".join([forgotten.label, "", *places, "", again, *forgotten.notes])
