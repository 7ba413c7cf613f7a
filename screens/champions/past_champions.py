"""Typing in the champions from before this program."""

import re

from screens.dialogs.form import Field, Form
from screens.dialogs.paste import PasteBox
from screens.players.linking import settle_questions
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from tournament.core.errors import DreidelError
from tournament.core.names import same_name
from tournament.service.people import champions
from tournament.service.unit_of_work import Done


@command("Add a past champion", "From before this program")
async def add_champion(app: BaseApp) -> None:
    fields = [Field("year", "Year", hint="2024, or 5785"), Field("name", "Name")]
    if app.event.named:
        fields.append(Field("division", "Division", app.division.name, "optional"))

    def save(typed: dict[str, str]) -> Done:
        return app.do(champions.add, [(typed["year"], typed["name"])], typed.get("division"))

    if await app.ask(Form("Add a past champion", fields, save, button="Add")):
        await settle_questions(app)


@command("Paste past champions", "A year and a name to each line")
async def paste_champions(app: BaseApp, pasted: str = "") -> None:
    def save(text: str) -> Done:
        _refuse_divisions(app, text)
        return app.do(champions.add, champions.read_champions(text), app.division.name)

    text = "A year and a name to each line, such as: 2019 Miriam Adler"
    if await app.ask(PasteBox(app.division.prefixed("Past champions"), text, save, pasted)):
        await settle_questions(app)


def _refuse_divisions(app: BaseApp, text: str) -> None:
    """One would be read as part of the champion's name."""
    for part in re.split(r"[,\t\n]", text):
        if any(same_name(part.strip(), division.name) for division in app.event.named):
            raise DreidelError(
                f"“{part.strip()}” is a division. Leave it out, and paste each division's "
                "champions with that division in view (Ctrl+N)."
            )
