"""Commands about a tournament as a whole, and the years before it."""

from pathlib import Path
from typing import Annotated

import typer

from tournament import dates, hanukkah, languages
from tournament.cli import json_shapes
from tournament.cli.options import (
    KINDS_HELP,
    AsJson,
    InDivision,
    OfKind,
    Preset,
    Sets,
    chosen_settings,
    session,
)
from tournament.cli.output import answer, columns, note, report
from tournament.core.formats.choosing import applies, format_chosen
from tournament.core.model import Tournament
from tournament.core.model.settings import SETTINGS
from tournament.core.names import same_name
from tournament.service import practice
from tournament.service.people import champions
from tournament.service.setup import divisions, logos, tournaments, whole_event
from tournament.service.setup.kinds import USUAL_KIND, kind_key
from tournament.service.setup.settings import change_settings

commands = typer.Typer()
division_commands = typer.Typer(help="Divisions, each with its own champion.", no_args_is_help=True)
champion_commands = typer.Typer()
commands.add_typer(division_commands, name="division")
commands.add_typer(champion_commands, name="champions")


@commands.command()
def demo(
    context: typer.Context,
    kind: Annotated[str, typer.Argument(help=KINDS_HELP)] = USUAL_KIND,
    language: Annotated[str, typer.Option(metavar="CODE", help="What the room reads.")] = "en",
) -> None:
    """Open the app on a practice event, in a throwaway file."""
    with practice.practice_file(kind_key(kind), languages.checked(language)) as path:
        session(context).open_app(path, None, True)


@commands.command()
def new(
    context: typer.Context,
    name: str,
    date: Annotated[str | None, typer.Option(metavar="DAY", help="Such as 2026-12-06.")] = None,
    kind: OfKind = None,
    rules: Preset = None,
    sets: Sets = None,
    as_json: AsJson = False,
) -> None:
    """Start a tournament."""
    day = None if date is None else dates.parse_date(date)
    chosen = chosen_settings(sets, rules, kind)
    run = session(context)
    note(*run.write(lambda file: tournaments.start(file, name, day, chosen)).notes)
    event = run.file.event()
    _offer_peh(event, chosen)
    value = {"name": event.name, "date": event.date.isoformat(), "hebrew_year": event.hebrew_year}
    when = f"{hanukkah.civil_date(event.date)} ({hanukkah.occasion(event.date)})"
    answer(as_json, value, [f"Started {event.name}, {when}."])


@commands.command()
def settings(
    context: typer.Context, sets: Sets = None, division: InDivision = None, as_json: AsJson = False
) -> None:
    """Show or change the format and the house rules."""
    run = session(context)
    division_id = run.division_id(division)
    if chosen := chosen_settings(sets):
        note(*change_settings(run.file, chosen, division_id).notes)
    event = run.file.event()
    _offer_peh(event, chosen)
    values = (event.division(division_id) if division_id else event.general).settings.as_dict()
    rows = (
        (key, value if isinstance(value, str) else str(value).lower(), SETTINGS[key].help)
        for key, value in values.items()
        if applies(key, format_chosen(values))
    )
    answer(as_json, values, columns(("Key", "Value", "Meaning"), rows, ""))


def _offer_peh(event: Tournament, chosen: dict[str, str]) -> None:
    if "language" in chosen and "letters" not in chosen and whole_event.may_want_peh(event):
        note("Dreidels from Israel have peh in place of shin. If yours do, set letters=peh.")


@commands.command()
def logo(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(help="PNG, JPEG or SVG, up to 2 MB.")] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Take the logo off.")] = False,
) -> None:
    """Put a logo on the certificates, or say whether there is one."""
    if file and remove:
        raise typer.BadParameter("Give a file or --remove, not both.")
    run = session(context)
    event = run.file.event()
    if file:
        report(logos.choose(run.file, logos.read(file)))
    elif remove:
        report(logos.remove(run.file))
    else:
        print(f"The certificates have {'a' if event.logo_id else 'no'} logo.")


@division_commands.command("add")
def add_division(
    context: typer.Context,
    name: str,
    grades: Annotated[str | None, typer.Option(help="The grades it takes, such as K-2.")] = None,
    side_contest: Annotated[
        bool, typer.Option("--side-contest", help="Longest spin, with one untimed turn each.")
    ] = False,
    sets: Sets = None,
) -> None:
    """Add a division."""
    chosen = {**(divisions.SIDE_CONTEST if side_contest else {}), **chosen_settings(sets)}
    report(divisions.add(session(context).file, name, grades, chosen))


@champion_commands.callback(invoke_without_command=True)
def roll_of_honour(
    context: typer.Context, division: InDivision = None, as_json: AsJson = False
) -> None:
    """The roll of honour, newest first."""
    run = session(context)
    run.division = run.division_name(division)
    if context.invoked_subcommand:
        return
    roll = [
        json_shapes.champion(honour)
        for honour in champions.roll(run.file)
        if run.division is None or same_name(honour.division, run.division)
    ]
    header = ("Year", "Hebrew", "Champion", "Division")
    answer(as_json, roll, columns(header, ([*row.values()] for row in roll), "No champions yet."))


@champion_commands.command("add")
def add_champion(context: typer.Context, year: str, name: str, division: InDivision = None) -> None:
    """Add a champion from before the software. YEAR is like 5785 or 2024."""
    run = session(context)
    report(run.write(lambda file: champions.add(file, [(year, name)], run.division_name(division))))
