"""From a list to its players: read it, show what was found, and import that."""

from collections.abc import Mapping
from pathlib import Path

from screens.dialogs.choosing import pick_scope
from screens.players.check_in import point_onwards
from screens.players.linking import settle_questions
from screens.players.preview import ImportPreview, Reader
from screens.shell.base_app import BaseApp
from tournament.service.people import imports, updates
from tournament.service.people.imports import Roster
from tournament.service.people.mending import Mending


async def from_file(app: BaseApp, path: Path) -> None:
    def read(encoding: str | None, roles: Mapping[str, str]) -> Roster:
        return imports.read_file(path, encoding=encoding, roles=roles)

    await _preview(app, path.name, read)


async def from_text(app: BaseApp, text: str) -> None:
    await _preview(app, "the pasted list", lambda _, roles: imports.read_text(text, roles=roles))


async def _preview(app: BaseApp, source: str, read: Reader) -> None:
    into: int | None = 0
    if by_hand := [division.id for division in app.event.named if not division.grades]:
        start = app.division.id if app.division.id in by_hand else 0
        as_listed = "As the list says", "by its Grade or Division column"
        into = await pick_scope(app, "Import into which division?", *as_listed, start)
    if into is None:
        return
    if answer := await app.ask(ImportPreview(source, read, Mending(app.file, into))):
        chosen, check_in = answer
        done = await app.slowly(
            "Importing", updates.apply, app.file, chosen, into, check_in=check_in
        )
        app.show_done(done)
        await settle_questions(app)
        point_onwards(app)
