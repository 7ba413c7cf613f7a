"""Commands that keep the file: undo, the log and backups."""

from pathlib import Path

import typer

from tournament.cli.context import AsJson, answer, columns, note, session
from tournament.core.errors import FileError
from tournament.service import files, undo

commands = typer.Typer()


@commands.command("undo")
def undo_last(context: typer.Context) -> None:
    """Take back the latest action."""
    print(undo.undo(session(context).desk).label)


@commands.command()
def redo(context: typer.Context) -> None:
    """Do again what was undone."""
    print(undo.redo(session(context).desk).label)


@commands.command()
def log(context: typer.Context, as_json: AsJson = False) -> None:
    """List every action, newest first."""
    entries = undo.log(session(context).desk)
    value = [{"time": entry.time, "action": entry.text} for entry in entries]
    rows = ((entry.time, entry.text) for entry in entries)
    answer(as_json, value, columns(("Time", "Action"), rows, "Nothing has happened yet."))


@commands.command()
def backup(context: typer.Context, file: Path) -> None:
    """Save a copy of the file, with every year in it."""
    print(files.back_up(session(context).desk, file).label)


@commands.command()
def restore(context: typer.Context, file: Path) -> None:
    """Go back to a backup. What is there now is kept too."""
    run = session(context)
    try:
        desk = run.desk
    except FileError as error:
        if not error.damaged:
            raise
        done = files.replace_damaged(run.path, file)
    else:
        done = files.restore(desk, file)
    note(*done.notes)
    print(done.label)
