"""Entering and leaving the practice event."""

from screens.dialogs.menu import Menu, Option
from screens.setup.files import open_file
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from tournament.core.errors import DreidelError
from tournament.service import practice
from tournament.service.setup.kinds import kinds


@command("Try a practice event", "Invented players, in a throwaway file")
async def start_practice(app: BaseApp) -> None:
    options = [Option(kind.title, key, kind.about) for key, kind in kinds().items()]
    if key := await app.ask(Menu("Practise which kind?", options)):
        await open_practice(app, key)


async def open_practice(app: BaseApp, kind: str) -> None:
    making = practice.practice_file(kind)
    path = await app.slowly("Setting up a practice event", app.cleanup.enter_context, making)
    app.open_file(path, practice=True)
    await app.go("home")


@command("Leave the practice event", "Back to your own tournaments")
async def leave_practice(app: BaseApp) -> None:
    if not app.practice:
        raise DreidelError("This is not the practice event.")
    if app.real_file:
        await open_file(app, app.real_file)
    else:
        app.exit()
