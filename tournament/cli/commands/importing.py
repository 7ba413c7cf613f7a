"""The command that reads a list of players."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from tournament.cli.options import AsJson, InDivision, session
from tournament.cli.output import answer, columns, note
from tournament.service.people import imports, updates
from tournament.service.people.imports import Proposed, Roster
from tournament.service.people.updates import Change
from tournament.service.tournament_file import TournamentFile

commands = typer.Typer()


class _Outcome(NamedTuple):
    preview: imports.Preview
    summary: list[str]
    more_json: dict[str, object]


@commands.command("import")
def import_list(
    context: typer.Context,
    file: Path,
    update: Annotated[
        bool, typer.Option("--update", help="Also apply changes and cancellations.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what is read.")] = False,
    check_in: Annotated[bool, typer.Option("--check-in", help="Check them in too.")] = False,
    encoding: Annotated[str | None, typer.Option(help="Such as cp1255.")] = None,
    division: InDivision = None,
    as_json: AsJson = False,
) -> None:
    """Register a list of players from a text file or a spreadsheet."""
    run = session(context)
    roster, division_id = imports.read_file(file, encoding=encoding), run.division_id(division)
    preview, summary, more_json = (_update if update else _add)(
        run.file, roster, division_id, dry_run=dry_run, check_in=check_in
    )
    note(*preview.warnings)
    found = [_details(player) | {"status": status} for player, status in preview.players]
    skipped = [
        {"row": s.row, "reason": s.reason, "sheet": s.sheet, "text": s.text} for s in roster.skipped
    ]
    lines = columns(
        ("Name", "Family", "Grade", "Class", "Status"), ([*p.values()] for p in found), ""
    )
    lines += [f"Skipped {skip.place}: {skip.reason} ({skip.text})" for skip in roster.skipped]
    value = {"players": found, "skipped": skipped, "warnings": preview.warnings, **more_json}
    answer(as_json, value, lines + summary)


def _add(
    file: TournamentFile, roster: Roster, division_id: int | None, *, dry_run: bool, check_in: bool
) -> _Outcome:
    preview = imports.preview(file, roster, division_id)
    if not dry_run:
        note(*imports.take(file, roster, division_id, check_in=check_in).notes)
    return _Outcome(preview, [_added(preview, dry_run=dry_run)], {})


def _update(
    file: TournamentFile, roster: Roster, division_id: int | None, *, dry_run: bool, check_in: bool
) -> _Outcome:
    changes = updates.changes(file, roster, division_id)
    preview = _preview_of(changes, file, roster, division_id)
    if not dry_run:
        ticked = [change for change in changes if change.ticked]
        note(*updates.apply(file, ticked, division_id, check_in=check_in).notes)
    by_kind = {kind: [c for c in changes if c.kind == kind] for kind in updates.KINDS}
    changed, cancelled, unlisted = by_kind["changed"], by_kind["cancelled"], by_kind["unlisted"]
    change, remove = ("Would change", "Would remove") if dry_run else ("Changed", "Removed")
    summary = [
        *(f"{change} {c.name}: {c.what}." for c in changed),
        *(f"{remove} {c.name}, who has cancelled." for c in cancelled if c.ticked),
        *(f"{c.name} has cancelled, but {c.obstacle}." for c in cancelled if not c.ticked),
        *(f"{c.name} is no longer listed, and stays." for c in unlisted),
        _added(preview, dry_run=dry_run),
    ]
    return _Outcome(
        preview,
        summary,
        {
            "changed": [_player(c) | {"changes": _edits(c)} for c in changed],
            "cancelled": [_player(c) | {"removed": c.ticked} for c in cancelled],
            "unlisted": [_player(c) for c in unlisted],
        },
    )


def _preview_of(
    changes: Sequence[Change], file: TournamentFile, roster: Roster, division_id: int | None
) -> imports.Preview:
    """Whoever is changed counts as registered."""
    fresh = tuple(change.player for change in changes if change.kind == "new")
    preview = imports.preview(file, replace(roster, players=fresh), division_id, all_new=True)
    added = iter(preview.players)
    listed = changes[: len(roster.players)]
    return preview._replace(
        players=tuple(next(added) if c.kind == "new" else (c.player, "registered") for c in listed)
    )


def _added(preview: imports.Preview, *, dry_run: bool) -> str:
    return f"{'Would add' if dry_run else 'Added'} {preview.to_add} of {len(preview.players)}."


def _details(p: Proposed) -> dict[str, object]:
    return {"name": p.name, "family": p.family, "grade": p.grade, "class": p.class_name}


def _player(change: Change) -> dict[str, object]:
    return {"number": change.entrant and change.entrant.number, "name": change.name}


def _edits(change: Change) -> dict[str, object]:
    return {edit.field: {"from": edit.old, "to": edit.new} for edit in change.edits}
