"""Changing a setting, a preset or the length of the evening."""

from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Menu, Option
from screens.phones import sharing
from screens.phones.arrivals import by_phone
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from screens.text import division_name
from tournament.core.formats import format_of, setting_for
from tournament.core.formats.choosing import applies
from tournament.core.model.settings import SETTINGS, Value
from tournament.service.setup.settings import change_settings, preset_in_full, presets
from tournament.service.unit_of_work import Done

_PACE_KEYS = ("heats", "qualifiers", "minutes", "final_minutes")


async def _apply(app: BaseApp, changes: dict[str, Value]) -> None:
    """With divisions, ask whom the change is for."""
    division = app.division
    everyone: bool | None = True
    if app.event.named:
        options = [Option(f"Only {division_name(division)}", False), Option("All divisions", True)]
        everyone = await app.ask(Menu("For whom?", options))
    if everyone is not None:
        app.do(change_settings, changes, None if everyone else division.id)


async def change_setting(app: BaseApp, key: str) -> None:
    setting, division = setting_for(key), app.division
    current = getattr(division.settings, key)
    if setting.span is None:
        values: list[Value] = [*setting.choices] if setting.choices else [True, False]
        options = [Option(setting.words(value), value) for value in values]
        value = await app.ask(
            Menu(setting.label, options, f"{setting.help}.", start=values.index(current))
        )
        if value is not None:
            await _apply(app, {key: value})
            if key == "results_by" and by_phone(app.division) and not app.shared_at:
                await sharing.set_up_phones(app)
        return
    field = Field(key, setting.label, current, "{:,} to {:,}".format(*setting.span))
    await _settings_form(app, setting.label, [field], f"{setting.help}.")


async def _settings_form(app: BaseApp, title: str, fields: list[Field], text: str) -> None:
    division = app.division
    scopes = {str(division.id): f"Only {division_name(division)}", "": "All divisions"}
    scope = [Field("scope", "For", division.id, choices=scopes)] if app.event.named else []

    def save(typed: dict[str, str]) -> Done:
        edited = [field for field in fields if typed[field.key] != str(field.value)] or fields
        changes = {field.key: typed[field.key] for field in edited}
        return app.do(change_settings, changes, division.id if typed.get("scope") else None)

    await app.ask(Form(title, [*fields, *scope], save, text=text))


@command("Choose a preset", "House rules: classic, family, young or quick")
async def choose_preset(app: BaseApp) -> None:
    options = [Option(name.title(), name, preset.about) for name, preset in presets().items()]
    if name := await app.ask(Menu("House rules", options)):
        await _apply(app, preset_in_full(name, app.division))


@command("Change the time or the cut", "Running late or early? Add or drop a heat, shorten rounds")
async def adjust_format(app: BaseApp) -> None:
    division = app.division
    format_ = format_of(division)
    keys = [key for key in _PACE_KEYS if applies(key, type(format_))]
    fields = [Field(key, SETTINGS[key].label, getattr(division.settings, key)) for key in keys]
    text = (
        "To drop a heat that is already seated, unseat it first, on the Tables screen."
        if "heats" in keys
        else "Games that have begun keep their length."
    )
    if format_.plays_by_class:
        text += " The number who go on counts for each class."
    await _settings_form(app, "Short of time, or time to spare?", fields, text)
