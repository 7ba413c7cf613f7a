"""Settings, presets, the planner and divisions."""

from collections.abc import Mapping

from screens.dialogs.choosing import division_name
from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Menu, Option, offer
from screens.players import teams
from screens.setup.planner import Planner
from screens.shell.base_app import BaseApp, Flow
from screens.shell.commands import command
from screens.shell.themes import DAY, NIGHT
from screens.text import Terminal
from tournament.core.formats import format_of
from tournament.core.model import Division
from tournament.core.model.settings import RULE_KEYS, SETTINGS, Value
from tournament.service.setup import divisions
from tournament.service.setup.settings import change_settings, preset_in_full, presets
from tournament.service.unit_of_work import Done

_NOT_THE_PLANNERS = (*RULE_KEYS, "heats_by", "champion_bye", "scoring", "wildcards")
_PEACE = "שלום"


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
    setting, division = SETTINGS[key], app.division
    current = getattr(division.settings, key)
    if setting.span is None:
        values: list[Value] = [*setting.choices] if setting.choices else [True, False]
        options = [Option(setting.words(value), value) for value in values]
        value = await app.ask(
            Menu(setting.label, options, f"{setting.help}.", start=values.index(current))
        )
        if value is not None:
            await _apply(app, {key: value})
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
        await _apply(app, preset_in_full(name))


@command("Plan the evening", "A format that fits your players and your time")
async def plan(app: BaseApp) -> None:
    division = app.division
    chosen = {key: getattr(division.settings, key) for key in _NOT_THE_PLANNERS}
    players = sum(len(entrant.members) for entrant in division.entrants)
    if found := await app.ask(Planner(players if players > 1 else None, 60, chosen)):
        app.do(change_settings, found.settings, division.id if app.event.named else None)
        app.say(f"Planned: {found.summary}", "good")


@command("Change the time or the cut", "Running late or early? Add or drop a heat, shorten rounds")
async def adjust_format(app: BaseApp) -> None:
    division = app.division
    keys = ("heats", "qualifiers", "minutes", "final_minutes")
    fields = [Field(key, SETTINGS[key].label, getattr(division.settings, key)) for key in keys]
    text = "To drop a heat that is already seated, unseat it first, on the Tables screen."
    if format_of(division).plays_by_class:
        text += " The number who go on counts for each class."
    await _settings_form(app, "Short of time, or time to spare?", fields, text)


def _division_fields(division: Division | None) -> list[Field]:
    return [
        Field("name", "Name", division and division.name, "such as Juniors"),
        Field(
            "grades",
            "Grades",
            division and division.grades,
            "such as K-2; empty to fill it by hand",
        ),
    ]


@command("Add a division", "An age group with its own champion, or a longest-spin contest")
async def add_division(app: BaseApp) -> None:
    scoring = app.event.general.settings.scoring
    contests: dict[str, tuple[str, Mapping[str, Value]]] = {
        "tokens": ("Tokens", {"scoring": "tokens"}),
        "side": ("Longest spin: one turn each", divisions.SIDE_CONTEST),
        "seconds": ("Longest spin: in rounds, as in Setup", {"scoring": "seconds"}),
    }
    labels = {key: label for key, (label, _) in contests.items()}
    contest = Field("contest", "Contest", scoring, choices=labels)

    def save(typed: dict[str, str]) -> Done:
        return app.do(divisions.add, typed["name"], typed["grades"], contests[typed["contest"]][1])

    if await app.ask(
        Form("Add a division", [*_division_fields(None), contest], save, button="Add")
    ):
        added = app.event.named[-1]
        if added.settings.scoring != scoring and app.event.entrants:
            app.choose_division(added.id)
            await teams.enter_many(app)


async def division_menu(app: BaseApp, division: Division) -> None:
    def save(typed: dict[str, str]) -> Done:
        return app.do(divisions.edit, division.id, typed["name"], typed["grades"])

    app.choose_division(division.id)
    flows: list[Option[Flow]] = [
        Option(
            "Name and grades", lambda _: app.ask(Form("Division", _division_fields(division), save))
        ),
        Option("Enter players from the other contest", teams.enter_many),
        Option("Remove it", lambda _: app.do(divisions.remove, division.id)),
    ]
    if division.name:
        await offer(app, division.name, flows)


@command("Light or dark", "Switch the theme; light suits a projector")
def switch_theme(app: BaseApp) -> None:
    app.theme = DAY.name if app.theme == NIGHT.name else NIGHT.name
    app.prefer("theme", app.theme)


@command("Hebrew reads backwards", "Choose how Hebrew names are drawn in this terminal")
async def hebrew_direction(app: BaseApp) -> None:
    # Menus reorder what they show, so the line for the other kind of terminal is spelled backwards.
    same, other = ("terminal", "app") if Terminal.reorders else ("app", "terminal")
    text = (
        "Terminals differ. Which word reads “shalom”, with the three-armed letter at its "
        "right-hand end? If you cannot tell, cancel: paper is right either way."
    )
    options = [Option(_PEACE, same), Option(_PEACE[::-1], other)]
    answer = await app.ask(Menu("Hebrew names", options, text))
    app.prefer("hebrew", answer or same)
