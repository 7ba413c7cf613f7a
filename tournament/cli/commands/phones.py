"""Commands for helpers' cards, and for what their phones have sent."""

from typing import Annotated

import typer

from tournament.cli import json_shapes
from tournament.cli.options import (
    Accept,
    AsJson,
    InDivision,
    KeepSeating,
    Reseat,
    on_upset,
    session,
)
from tournament.cli.output import answer, columns, note, report
from tournament.service.phones import cards, inbox
from tournament.service.phones.waiting import in_the_inbox

commands = typer.Typer()
inbox_commands = typer.Typer()
commands.add_typer(inbox_commands, name="inbox")
ItemId = Annotated[int, typer.Argument(metavar="ID")]


@commands.command("cards")
def list_cards(
    context: typer.Context,
    void: Annotated[
        str | None, typer.Option(metavar="CODE", help="Replace a card that is lost.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the helpers' cards, making enough for everyone registered."""
    file = session(context).file
    if void is not None:
        done = cards.void(file, void)
        note(f"Done: {done.label}", *done.notes)
    found = [json_shapes.card(card) for card in cards.enough(file)]
    if not cards.phones_send_results(file.event()):
        note("The tables' cards are refused until you set results_by to phones.")
    rows = ([*card.values()] for card in found)
    answer(as_json, found, columns(("Role", "Table", "Code", "Path"), rows, ""))


@inbox_commands.callback(invoke_without_command=True)
def list_inbox(
    context: typer.Context, division: InDivision = None, as_json: AsJson = False
) -> None:
    """What phones have sent that waits for the desk."""
    if context.invoked_subcommand:
        return
    run = session(context)
    event, division_id = run.file.event(), run.division_id(division)
    items = in_the_inbox(run.file, event)
    if division_id:
        items = inbox.bearing_on(event.division(division_id), items)
    found = [json_shapes.inbox_item(item) for item in items]
    rows = (
        (
            *(row[key] for key in ("id", "table", "round", "division")),
            _sent(item, row),
            row["pot"],
            row["why"],
        )
        for item, row in zip(items, found, strict=True)
    )
    header = ("Id", "Table", "Round", "Division", "Sent", "Pot", "Why")
    answer(as_json, found, columns(header, rows, "Nothing is waiting."))


def _sent(item: inbox.Item, row: json_shapes.Json) -> str:
    if item.submission.heat_id:
        return " ".join(f"#{n}:{c}" for n, c in zip(row["players"], row["counts"], strict=True))
    return " ".join(map(str, row["counts"] or row["players"] or ()))


@inbox_commands.command("accept")
def accept_item(
    context: typer.Context,
    number: ItemId,
    accept: Accept = None,
    reseat: Reseat = False,
    keep: KeepSeating = False,
) -> None:
    """Save what a phone sent."""
    file, choice = session(context).file, on_upset(reseat, keep)
    report(inbox.accept(file, inbox.item_numbered(file, number), reason=accept, on_upset=choice))


@inbox_commands.command("dismiss")
def dismiss_item(context: typer.Context, number: ItemId) -> None:
    """Set aside what a phone sent."""
    file = session(context).file
    report(inbox.dismiss(file, inbox.item_numbered(file, number)))
