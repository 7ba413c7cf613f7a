"""The command that erases a person."""

from typing import Annotated

import typer

from tournament.cli.options import InDivision, session
from tournament.cli.output import note
from tournament.core.errors import DreidelError
from tournament.service import forgetting

commands = typer.Typer()


@commands.command()
def forget(
    context: typer.Context,
    number: int,
    yes: Annotated[bool, typer.Option("--yes", help="This cannot be undone.")] = False,
    division: InDivision = None,
) -> None:
    """Erase a person's details from every year."""
    run = session(context)
    (entrant,) = run.entrants([number], division)
    if not yes:
        raise DreidelError(
            f"This erases {entrant.label} from every year, and clears undo and the log. "
            "Add --yes to go ahead."
        )
    forgotten = forgetting.forget(run.desk, [member.person_id for member in entrant.members])
    if forgotten.backups:
        note(
            "The name is still in these backups. Delete them to finish:",
            *map(str, forgotten.backups),
        )
    note(*forgotten.notes)
    print(forgotten.label)
