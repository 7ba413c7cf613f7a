"""Commands about who is playing."""

from typing import Annotated

import typer

from tournament.cli import json_shapes
from tournament.cli.options import AsJson, InDivision, session
from tournament.cli.output import answer, columns, crowned, note, report
from tournament.service.people import players, teams
from tournament.service.people.registration import Details

commands = typer.Typer()
Numbers = Annotated[list[int] | None, typer.Argument(metavar="NUMBER...", show_default=False)]
Everyone = Annotated[bool, typer.Option("--all", help="Everyone.")]


@commands.command()
def add(
    context: typer.Context,
    name: str,
    family: Annotated[str | None, typer.Option(help="Members of a family sit apart.")] = None,
    grade: str | None = None,
    class_name: Annotated[str | None, typer.Option("--class")] = None,
    age: Annotated[str | None, typer.Option(metavar="N")] = None,
    members: Annotated[
        list[str] | None, typer.Option("--member", help="A member of the team. Repeats.")
    ] = None,
    division: InDivision = None,
    as_json: AsJson = False,
) -> None:
    """Add and check in a player, or a team."""
    run = session(context)
    details, division_id = Details(name, family, grade, class_name, age), run.division_id(division)
    if members:
        done = teams.add(run.file, details, members, division_id)
    else:
        done = players.add(run.file, details, division_id)
    note(*done.notes)
    event = run.file.event()
    entrant = event.entrant(done.numbers[0])
    answer(
        as_json,
        json_shapes.player(event, entrant),
        [f"{entrant.label} is number {entrant.number}."],
    )


@commands.command("players")
def list_players(
    context: typer.Context, division: InDivision = None, as_json: AsJson = False
) -> None:
    """List the players."""
    run = session(context)
    event, division_id = run.file.event(), run.division_id(division)
    entrants = event.division(division_id).entrants if division_id else event.entrants
    header = ("No.", "Name", "Members", "Family", "Grade", "Class", "Division", "Here", "Seed")
    rows = (
        (
            e.number,
            crowned(e, event.division(e.division_id)),
            ", ".join(e.member_names),
            e.family_name,
            e.grade,
            e.class_name,
            event.division(e.division_id).name,
            "yes" if e.present else "no",
            e.seed,
        )
        for e in entrants
    )
    value = [json_shapes.player(event, entrant) for entrant in entrants]
    answer(as_json, value, columns(header, rows, "No players yet."))


@commands.command("check-in")
def check_in(
    context: typer.Context,
    numbers: Numbers = None,
    everyone: Everyone = False,
    division: InDivision = None,
) -> None:
    """Note who has arrived."""
    _set_present(context, numbers, everyone, division, True)


@commands.command("check-out")
def check_out(
    context: typer.Context,
    numbers: Numbers = None,
    everyone: Everyone = False,
    division: InDivision = None,
) -> None:
    """Note who has left."""
    _set_present(context, numbers, everyone, division, False)


def _set_present(
    context: typer.Context,
    numbers: list[int] | None,
    everyone: bool,
    division: str | None,
    present: bool,
) -> None:
    if everyone == bool(numbers):
        raise typer.BadParameter("Give players' numbers, or --all.")
    run = session(context)
    if numbers:
        report(players.set_present(run.file, run.entrants(numbers, division), present))
    else:
        report(players.set_all_present(run.file, present, run.division_id(division)))
