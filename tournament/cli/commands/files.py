"""Commands that keep the file: undo, the log and backups."""

from pathlib import Path

import typer

from tournament.cli.options import AsJson, session
from tournament.cli.output import answer, columns, note
from tournament.core.errors import DreidelError
from tournament.service.files import backups, undo

commands = typer.Typer()


@commands.command("undo")
def undo_last(context: typer.Context) -> None:
    """Take back the latest action."""
    print(undo.undo(session(context).file).label)


@commands.command()
def redo(context: typer.Context) -> None:
    """Do again what was undone."""
    print(undo.redo(session(context).file).label)


@commands.command()
def log(context: typer.Context, as_json: AsJson = False) -> None:
    """List every action, newest first."""
    entries = undo.log(session(context).file)
    value = [{"time": entry.time, "action": entry.text} for entry in entries]
    rows = ((entry.time, entry.text) for entry in entries)
    answer(as_json, value, columns(("Time", "Action"), rows, "Nothing has happened yet."))


@commands.command()
def backup(context: typer.Context, file: Path) -> None:
    """Save a copy of the file, with every year in it."""
    run = session(context)
    if run.file.path != run.path:
        raise DreidelError(f"There is no file at {run.path} to back up. Check --db.")
    done = backups.back_up(run.file, file)
    note(*done.notes)
    print(done.label)


@commands.command()
def restore(context: typer.Context, file: Path) -> None:
    """Go back to a backup. What is there now is kept too."""
    run = session(context)
    done = backups.restore_file(run.path, file)
    note(*done.notes)
    print(done.label)
