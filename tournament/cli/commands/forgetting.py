"""The command that erases a person."""

from typing import Annotated

import typer

from tournament.cli.options import InDivision, session
from tournament.cli.output import note
from tournament.core.errors import DreidelError
from tournament.service.people import forgetting
from tournament.service.people.forgetting import Subject
from tournament.service.tournament_file import TournamentFile

commands = typer.Typer()


@commands.command()
def forget(
    context: typer.Context,
    number: Annotated[int | None, typer.Argument(show_default=False)] = None,
    name: Annotated[
        str | None, typer.Option(help="In place of a number: anyone of any year, even if removed.")
    ] = None,
    which: Annotated[
        int | None, typer.Option(metavar="N", help="Which of those whom --name lists.")
    ] = None,
    scrub: Annotated[
        bool, typer.Option("--scrub", help="Also change text that only might be about them.")
    ] = False,
    delete_copies: Annotated[
        bool, typer.Option("--delete-copies", help="Also delete the backups that hold the name.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="This cannot be undone.")] = False,
    division: InDivision = None,
) -> None:
    """Erase a person's details from every year."""
    run = session(context)
    if number is not None and name is None and which is None:
        subject = forgetting.of_entrant(run.file, *run.entrants([number], division))
    elif name is not None and number is None:
        subject = _named(run.file, name, which)
    else:
        raise typer.BadParameter("Give a player's number, or --name (and perhaps --which).")
    doubts = forgetting.doubts(run.file, subject)
    if not yes:
        if doubts:
            note("This might be about them, and is changed only with --scrub:", *map(str, doubts))
        raise DreidelError(
            f"This erases {subject.name} from every year, and clears undo and the log. "
            "Add --yes to go ahead."
        )
    forgotten = forgetting.forget(run.file, subject, doubts if scrub else ())
    if delete_copies and forgotten.copies:
        forgotten = forgetting.delete_copies(run.file, forgotten)
    if forgotten.left:
        note(
            "This might be about them, and was left as it is:",
            *map(str, forgotten.left),
            "To take a name out of it: dreidel forget --name NAME --scrub --yes",
        )
    if forgotten.copies:
        note(
            "The name is still in these backups. Delete them to finish, or add --delete-copies:",
            *map(str, forgotten.copies),
        )
    note(*forgotten.notes)
    print(forgotten.label)


def _named(file: TournamentFile, name: str, which: int | None) -> Subject:
    found = forgetting.called(file, name)
    if which is not None and 1 <= which <= len(found):
        return found[which - 1]
    first = found[0]
    # Someone who now goes by another name is shown before being erased.
    renamed = first.is_listed and not first.is_registered_as(name)
    if which is None and len(found) == 1 and not renamed:
        return first
    options = (f"--which {n}: {one.name}, {one.about}" for n, one in enumerate(found, start=1))
    raise DreidelError("\n".join(["Say who is meant, by adding one of these:", *options]))
