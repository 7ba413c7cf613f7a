"""Making the certificates the school's own: their wording, signer and logo."""

from screens.dialogs.files import file_to_open
from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Option, offer
from screens.shell.base_app import BaseApp, Flow
from screens.shell.commands import command
from screens.text import division_name
from tournament.core.model.settings import CERTIFICATE_KEYS, SETTINGS
from tournament.service.setup import logos
from tournament.service.setup.settings import change_settings
from tournament.service.unit_of_work import Done

_HINTS = {"wording": "such as: With pride, from all your teachers", "signer": "Organiser"}


@command("Wording and logo for certificates", "Your own line, who signs, and the school's logo")
async def personalise(app: BaseApp) -> None:
    await offer(app, "Wording and logo", _options(app))


def _options(app: BaseApp) -> list[Option[Flow]]:
    settings = app.division.settings
    words = " · ".join(filter(None, (settings.wording, settings.signer)))
    reword: Option[Flow] = Option("Wording and signer", _reword, words or "The usual words")
    if app.event.logo_id is None:
        return [reword, Option("Add a logo", _choose_logo, "PNG, JPEG or SVG, up to 2 MB")]
    return [
        reword,
        Option("Change the logo", _choose_logo, "PNG, JPEG or SVG, up to 2 MB"),
        Option("Remove the logo", lambda app: app.do(logos.remove), "The hanukkiah comes back"),
    ]


async def _reword(app: BaseApp) -> None:
    division = app.division
    fields = [
        Field(key, SETTINGS[key].label, getattr(division.settings, key), _HINTS[key])
        for key in CERTIFICATE_KEYS
    ]
    if app.event.named:
        scopes = {"": "All divisions", str(division.id): f"Only {division_name(division)}"}
        has_its_own = division.chosen.keys() & set(CERTIFICATE_KEYS)
        fields.append(Field("scope", "For", division.id if has_its_own else "", choices=scopes))

    def save(typed: dict[str, str]) -> Done:
        changes = {key: typed[key] for key in CERTIFICATE_KEYS}
        return app.do(change_settings, changes, division.id if typed.get("scope") else None)

    text = (
        "The wording is a line under the event's name. The signer's name goes under the signature."
    )
    await app.ask(Form("Wording and signer", fields, save, text=text))


async def _choose_logo(app: BaseApp) -> None:
    if path := await file_to_open(app, "Choose the logo"):
        app.do(logos.choose, await app.slowly("Checking the logo", logos.read, path))
