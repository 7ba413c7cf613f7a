"""Bringing in many players at once."""

from pathlib import Path

from screens.dialogs.files import file_to_open
from screens.dialogs.menu import Option, offer
from screens.dialogs.paste import PasteBox
from screens.dialogs.pick import Item, PickSome
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from tournament.core.errors import DreidelError
from tournament.service.people import persons


async def import_menu(app: BaseApp) -> None:
    await offer(
        app,
        "Import players",
        [
            Option("From a file", import_file, "a spreadsheet, CSV or text"),
            Option("Paste a list", import_pasted, "from a chat, an e-mail or a spreadsheet"),
            Option(_returners(app), bring_back, "tick those who are coming"),
        ],
        "You can also drop a file on this window.",
    )


@command("Import a file of players", "A spreadsheet, CSV or text file")
async def import_file(app: BaseApp, path: Path | None = None) -> None:
    await app.go("players")
    if path := path or await file_to_open(app, "Choose the list of players", downloads=True):
        from screens.players import list_reading  # slow to load, so not at the start

        await list_reading.from_file(app, path)


@command("Paste a list of players", "Import from a chat, an e-mail or a spreadsheet")
async def import_pasted(app: BaseApp, pasted: str | None = None) -> None:
    await app.go("players")
    how = "Paste or type the names, one to a line."
    if text := pasted or await app.ask(PasteBox("Paste a list", how, str)):
        from screens.players import list_reading

        await list_reading.from_text(app, text)


@command("Bring back earlier players", "Register them again, with their records")
async def bring_back(app: BaseApp) -> None:
    found = persons.previous_players(app.file, app.event)
    if not found:
        raise DreidelError("There is nobody from an earlier tournament left to bring back.")
    dialog = PickSome(
        _returners(app),
        [Item(person.id, person.name, person.known_as) for person in found],
        "They are registered now, and checked in as they arrive.",
        ticked=[person.id for person in found],
        button="Bring back",
    )
    if chosen := await app.ask(dialog):
        app.do(persons.bring_back, chosen)
        await app.go("players")


def _returners(app: BaseApp) -> str:
    previous = persons.previous_edition(app.file, app.event)
    last_year = previous and previous.hebrew_year == app.event.hebrew_year - 1
    return "Last year's players" if last_year else "Last time's players"
