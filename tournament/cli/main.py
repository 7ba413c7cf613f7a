"""The command's root: global options, and turning errors into exit codes."""

import io
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from tournament.cli.context import InDivision, Session, note, session
from tournament.core.errors import DreidelError, FileError
from tournament.service.files import report_crash


def command_line(*, subcommands: bool = True) -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(invoke_without_command=True)(root)
    if subcommands:
        from tournament.cli import event, keeping, odds, play, room, roster

        for module in (event, roster, play, room, keeping, odds):
            app.add_typer(module.commands)
    return app


def root(
    context: typer.Context,
    db: Annotated[
        Path | None, typer.Option(envvar="DREIDEL_DB", metavar="FILE", help="The file to use.")
    ] = None,
    tournament: Annotated[
        str | None, typer.Option(metavar="NAME_OR_YEAR", help="Not the one created last.")
    ] = None,
    division: InDivision = None,
) -> None:
    """Run a dreidel tournament. With no command, opens the app."""
    run = session(context)
    if db:
        with suppress(RuntimeError):  # A leading ~ that names nobody's home is just a name.
            db = db.expanduser()
        run.path = db.absolute()
    run.tournament, run.division = tournament, division
    if context.invoked_subcommand is None:
        run.open_app(run.path, tournament, False)


def execute(run: Session, arguments: Sequence[str]) -> int:
    """Run one command, and return its exit code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a redirected Hebrew name in a code page that lacks it.
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Building every subcommand would add a tenth to the app's start.
    opens_app = all(option in ("--db", "--tournament") for option in arguments[::2])
    try:
        command_line(subcommands=not opens_app)(list(arguments), prog_name="dreidel", obj=run)
    except SystemExit as exit_:
        return int(exit_.code or 0)
    except DreidelError as refusal:
        note(refusal.message)
        if isinstance(refusal, FileError) and refusal.backup:
            note(_offer_backup(refusal))
    except Exception as error:  # noqa: BLE001 - the last resort: a log file, not a traceback
        note(report_crash(error))
    finally:
        run.close()
    return 1


def _offer_backup(trouble: FileError) -> str:
    target = trouble.path if trouble.damaged else "NEW.db"
    return f'To go on from the latest backup: dreidel --db "{target}" restore "{trouble.backup}"'
