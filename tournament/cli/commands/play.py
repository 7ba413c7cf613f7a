"""Commands that run the evening: seating, the clock and results."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Annotated

import typer

from tournament import dates
from tournament.cli import json_shapes
from tournament.cli.options import (
    Accept,
    AsJson,
    InDivision,
    InRound,
    KeepSeating,
    Reseat,
    on_upset,
    session,
)
from tournament.cli.output import answer, crowned, note, report
from tournament.cli.table_numbers import find_heat, find_table, tables_to_list
from tournament.core.errors import DreidelError
from tournament.core.formats import format_of
from tournament.core.formats.last_standing.floor import Floor, floor_of
from tournament.core.model import Division, TableInRound, Tournament
from tournament.core.model.timers import Timer, timers
from tournament.core.money.accounts import accounts, has_money
from tournament.core.scoring import Result, Scoring, parse_pot, round_scoring, scoring_of
from tournament.core.words import whole_number
from tournament.service.play import clocks, open_games, results, rounds, sheets, tables
from tournament.views.seating import players_at
from tournament.wording.moves import due_text

commands = typer.Typer()


class ClockAction(StrEnum):
    START = "start"
    PAUSE = "pause"
    STOP = "stop"


@commands.command()
def seat(
    context: typer.Context,
    numbers: Annotated[
        list[int] | None, typer.Argument(metavar="[NUMBER...]", help="In open play, just these.")
    ] = None,
    ahead: Annotated[
        bool, typer.Option("--ahead", help="Seat a heat while results are missing.")
    ] = False,
    final: Annotated[bool, typer.Option("--final", help="Close open play with a final.")] = False,
    division: InDivision = None,
    as_json: AsJson = False,
) -> None:
    """Seat the next round, or those waiting in open play. In last one standing, make the moves."""
    if numbers and final:
        raise typer.BadParameter("The final is for the qualifiers. Leave out the numbers.")
    run = session(context)
    if numbers:
        done = rounds.seat_these(run.file, run.entrants(numbers, division))
    else:
        done = rounds.seat(run.file, run.division_id(division), ahead=ahead, final=final)
    note(*done.notes)
    seated = set(done.tables)
    _show_tables([p for p in run.file.event().tables() if p.table.id in seated], as_json)


@commands.command()
def unseat(context: typer.Context, division: InDivision = None) -> None:
    """Take back the latest round, while it has no result."""
    run = session(context)
    report(rounds.unseat(run.file, run.division_id(division)))


@commands.command("tables")
def list_tables(
    context: typer.Context,
    number: InRound = None,
    division: InDivision = None,
    as_json: AsJson = False,
) -> None:
    """Show who sits where, in the latest round or another. Open play shows every table in play."""
    run = session(context)
    event, divisions = run.scope(division)
    for one in divisions:
        if (floor := floor_of(event, one, run.file.now())) and floor.due:
            note(one.prefixed(due_text(one, floor.due)))
    found = [placed for one in divisions for placed in tables_to_list(one, number)]
    if number is not None and not found:
        raise DreidelError(f"Round {number} is not seated. Leave out --round for the latest.")
    _show_tables(found, as_json)


@commands.command()
def move(
    context: typer.Context,
    number: int,
    table: int,
    round_number: InRound = None,
    division: InDivision = None,
) -> None:
    """Move a player, or seat a latecomer. With --round, a heat's tables can come and go."""
    run = session(context)
    (entrant,) = run.entrants([number], division)
    ids = {r.number: r.id for r in run.file.event().division(entrant.division_id).rounds}
    if round_number is not None and round_number not in ids:
        raise DreidelError(f"Round {round_number} is not seated. Leave out --round for the latest.")
    report(tables.move(run.file, entrant, table, ids.get(round_number or 0)))


@commands.command()
def absent(
    context: typer.Context, number: int, heat: InRound = None, division: InDivision = None
) -> None:
    """Mark a player absent from one heat."""
    run = session(context)
    (entrant,) = run.entrants([number], division)
    if heat is None:
        heat = find_heat(run.file.event().division(entrant.division_id), [entrant])
    report(sheets.mark_absent(run.file, entrant, heat))


@commands.command()
def clock(
    context: typer.Context,
    action: Annotated[ClockAction | None, typer.Argument()] = None,
    table: Annotated[
        int | None, typer.Option(help="One table, in open play. Without it, all of them.")
    ] = None,
    division: InDivision = None,
    as_json: AsJson = False,
) -> None:
    """Show, start, pause or stop the clock."""
    run = session(context)
    division_id = run.division_id(division)
    if action:
        use_case = {"start": clocks.start, "pause": clocks.pause, "stop": clocks.stop}[action]
        note(*use_case(run.file, division_id, table).notes)
    (event, divisions), now = run.scope(division), run.file.now()
    timed: list[tuple[Division, Timer | None]] = []
    if table is not None:
        timed.append(clocks.at_table(event, division_id, table))
    else:
        for one in divisions:
            timed += [(one, timer) for timer in timers(one, now)] or [(one, None)]
    value, lines = [], []
    for one, timer in timed:
        floor = floor_of(event, one, now)
        value.append(json_shapes.clock(one, timer, now) | json_shapes.floor(floor))
        reading = timer and f"{timer.name}, {timer.clock.face(now)}, {timer.clock.state(now)}"
        lines.append(one.prefixed(reading or "Not seated yet."))
        if floor:
            lines += _floor_text(event, floor)
    answer(as_json, value, lines)


def _floor_text(event: Tournament, floor: Floor) -> Iterator[str]:
    minutes, seconds = divmod(floor.ante.seconds_to_next, 60)
    yield f"  Ante {floor.ante.now:,}, then {floor.ante.next:,} in {minutes}:{seconds:02}"
    yield f"  {floor.left:,} of {floor.entries:,} left, average stack {floor.average_stack:,}"
    if has_money(event):
        books = accounts(event)
        yield f"  {books.currency.show(books.charity)} for {books.charity_name or 'charity'}"


# Unknown options are let through so that a count of -3 is refused as a count.
@commands.command(context_settings={"ignore_unknown_options": True})
def result(
    context: typer.Context,
    table: int,
    counts: Annotated[
        list[str], typer.Argument(metavar="COUNT...", help="In seat order, or absent.")
    ],
    pot: Annotated[str, typer.Option(metavar="N")] = "0",
    players: Annotated[
        str | None, typer.Option(metavar="N,N,...", help="Who really played, in the counts' order.")
    ] = None,
    number: InRound = None,
    played_on: Annotated[
        str | None, typer.Option("--date", metavar="DAY", help="In open play, if not today.")
    ] = None,
    accept: Accept = None,
    reseat: Reseat = False,
    keep: KeepSeating = False,
    division: InDivision = None,
) -> None:
    """Record a table's result, or with --round correct one."""
    choice = on_upset(reseat, keep)
    if unknown := [count for count in counts if count.startswith("--")]:
        raise typer.BadParameter(f"No such option: {unknown[0]}")
    run = session(context)
    event, day = run.file.event(), None if played_on is None else dates.parse_date(played_on)
    if players is None:
        placed = find_table(event, table, number, run.division_id(division))
        outcome = _typed(round_scoring(placed.round), counts, pot)
        report(
            results.record(run.file, placed.table, outcome, reason=accept, on_upset=choice, day=day)
        )
        return
    numbers = (whole_number(n, "Each of --players", 1, 999_999) for n in players.split(","))
    who = run.entrants(numbers, division)
    theirs = event.division(who[0].division_id)
    outcome = _typed(scoring_of(theirs.settings), counts, pot)
    if format_of(theirs).open_ended:
        report(
            open_games.record(
                run.file,
                who,
                table,
                outcome,
                round_number=number,
                day=day,
                reason=accept,
                on_upset=choice,
            )
        )
        return
    if day:
        raise results.not_dated()
    saved = next((heat.table(table) for heat in theirs.heats if heat.number == number), None)
    heat = find_heat(theirs, who) if number is None else number
    report(
        sheets.record(
            run.file, who, heat, table, outcome, correcting=saved, reason=accept, on_upset=choice
        )
    )


def _typed(scoring: Scoring, counts: Sequence[str], pot: str) -> Result:
    return Result(tuple(map(scoring.parse, counts)), parse_pot(pot))


@commands.command("break-tie")
def break_tie(
    context: typer.Context,
    numbers: Annotated[list[int], typer.Argument(metavar="NUMBER...")],
    division: InDivision = None,
) -> None:
    """Record who won a spin-off, or its whole order, best first."""
    run = session(context)
    report(results.break_tie(run.file, run.entrants(numbers, division)))


def _show_tables(found: Sequence[TableInRound], as_json: bool) -> None:
    lines = []
    for division, round_, table in found:
        lines.append(division.prefixed(f"{round_.name} · {table.title}"))
        for seated in players_at(division, round_, table):
            entrant, score = seated.entrant, seated.score_text
            name = crowned(entrant, division)
            lines.append(f"  {entrant.number:>4}  {name:<32} {score:>6}".rstrip())
    answer(
        as_json,
        [json_shapes.table(placed) for placed in found],
        lines or ["No round is seated yet."],
    )
