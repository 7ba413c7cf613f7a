"""Commands about who is ahead, and who is champion."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Annotated

import typer

from tournament.cli import json_shapes
from tournament.cli.options import AsJson, InDivision, session
from tournament.cli.output import answer, columns, crowned, report
from tournament.core.model import Division
from tournament.core.words import listed
from tournament.service.play import finishing
from tournament.views.class_honours import class_view, find_class, has_classes
from tournament.views.class_table import ClassTable, class_table
from tournament.views.standings import StandingsView, standings_view
from tournament.wording.nights import figure_heading, star_key
from tournament.wording.rounds import edge_text

commands = typer.Typer()
_SUMS = {"total": "Heats", "wins": "Wins"}


class Ranked(StrEnum):
    PLAYER = "player"
    CLASS = "class"


@commands.command("standings")
def show_standings(
    context: typer.Context,
    class_name: Annotated[
        str | None, typer.Option("--class", metavar="NAME", help="Places within this class.")
    ] = None,
    by: Annotated[Ranked, typer.Option(help="Rank players, or class against class.")] = (
        Ranked.PLAYER
    ),
    division: InDivision = None,
    as_json: AsJson = False,
) -> None:
    """Show the standings."""
    _, divisions = session(context).scope(division)
    if by is Ranked.CLASS and class_name is not None:
        raise typer.BadParameter("Choose --class or --by class, not both.")
    if by is Ranked.CLASS:
        _show_classes(divisions, as_json)
        return
    if class_name is None:
        views = [standings_view(one) for one in divisions]
    else:
        views = [class_view(one, name) for one, name in find_class(divisions, class_name)]
    value = [json_shapes.standing(view.division, row) for view in views for row in view.rows]
    answer(as_json, value, (line for view in views for line in _standings_text(view)))


@commands.command()
def finish(context: typer.Context, division: InDivision = None) -> None:
    """Crown the champion, and lock the results."""
    run = session(context)
    report(finishing.finish(run.file, run.division_id(division)))


@commands.command()
def reopen(context: typer.Context, division: InDivision = None) -> None:
    """Unlock a finished tournament."""
    run = session(context)
    report(finishing.reopen(run.file, run.division_id(division)))


def _standings_text(view: StandingsView) -> Iterator[str]:
    division, games = view.division, view.games
    sums = [figure_heading(division.settings, s) if view.by_day else _SUMS[s] for s in view.sums]
    headings = (*(column.name for column in games), *sums)
    rows = (
        (
            row.place,
            row.entrant.number,
            crowned(row.entrant, division),
            *(view.figure(row, column).starred for column in games),
            *(view.figure(row, sum_).text for sum_ in view.sums),
            edge_text(row.edge) or row.status,
        )
        for row in view.rows
    )
    lines = columns(("Place", "No.", "Name", *headings, ""), rows, "No results yet.")
    if view.cut_line:
        lines.insert(view.cut_line + 1, "-" * len(lines[0]))
    yield from [division.name] if division.name else []
    yield from lines
    yield from [star_key([day.date for day in view.days])] if view.days else []


def _show_classes(divisions: Sequence[Division], as_json: bool) -> None:
    found = [class_table(one) for one in divisions if has_classes(one)]
    value = [json_shapes.class_standing(one.division, row) for one in found for row in one.rows]
    lines = [line for one in found for line in _classes_text(one)]
    answer(as_json, value, lines or ["Nobody is in a class. Give the players their classes first."])


def _classes_text(table: ClassTable) -> Iterator[str]:
    headings = ("Place", "Class", "Players", table.merit_heading, table.champion_heading)
    rows = (
        (
            row.place,
            row.name,
            row.players,
            table.merit(row),
            listed(crowned(one, table.division) for one in row.champions),
        )
        for row in table.rows
    )
    yield from [table.division.name] if table.division.name else []
    yield from columns(headings, rows, "No results yet.")
    yield from [table.method] if table.rows else []
