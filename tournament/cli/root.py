"""The command's root: the options before a subcommand, and every subcommand."""

from typing import Annotated

import typer

from tournament.cli.commands import (
    files,
    forgetting,
    importing,
    last_standing,
    money,
    phones,
    planning,
    play,
    players,
    publishing,
    setup,
    standings,
)
from tournament.cli.options import InDivision, session

commands = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for _module in (
    setup,
    players,
    importing,
    forgetting,
    money,
    play,
    standings,
    last_standing,
    phones,
    publishing,
    files,
    planning,
):
    commands.add_typer(_module.commands)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"Dreidel Tournament {version('dreidel-tournament')}")
        raise typer.Exit


@commands.callback(invoke_without_command=True)
def root(
    context: typer.Context,
    db: Annotated[
        str | None, typer.Option(metavar="FILE", help="The file to use; or set DREIDEL_DB.")
    ] = None,
    tournament: Annotated[
        str | None, typer.Option(metavar="NAME_OR_YEAR", help="Not the one created last.")
    ] = None,
    division: InDivision = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print the version.")
    ] = False,
) -> None:
    """Run a dreidel tournament. With no command, opens the app."""
    run = session(context)
    run.choose(db, tournament)
    run.division = division
    if context.invoked_subcommand is None:
        run.open_app(run.path, tournament, False)
