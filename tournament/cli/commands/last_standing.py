"""Commands for last one standing. `seat` makes its moves, and `result` counts its stacks."""

from typing import Annotated

import typer

from tournament.cli.options import InDivision, session
from tournament.cli.output import report
from tournament.service.play import last_standing

commands = typer.Typer()


@commands.command()
def out(
    context: typer.Context,
    numbers: Annotated[list[int], typer.Argument(metavar="NUMBER...")],
    cancel: Annotated[bool, typer.Option("--cancel", help="They were not out after all.")] = False,
    division: InDivision = None,
) -> None:
    """In last one standing, record who is out. Those named together share a place."""
    run = session(context)
    use_case = last_standing.cancel_out if cancel else last_standing.out
    report(use_case(run.file, run.entrants(numbers, division)))


@commands.command()
def rebuy(context: typer.Context, number: int, division: InDivision = None) -> None:
    """In last one standing, bring a player back with fresh tokens."""
    run = session(context)
    (entrant,) = run.entrants([number], division)
    report(last_standing.rebuy(run.file, entrant))
