"""Commands for what the room sees: paper, spreadsheets and the hall display."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from tournament.cli.options import AsJson, InDivision, InLanguage, InRound, session
from tournament.cli.output import answer, explain, note, progress_line, report
from tournament.core.errors import DreidelError, FileError
from tournament.laptop.awake import Awake
from tournament.service.files import backups, paper, reports
from tournament.service.phones import addresses, card_paper
from tournament.service.play import hall
from tournament.service.setup import logos
from tournament.service.setup.preferences import preferences
from tournament.service.tournament_file import TournamentFile

commands = typer.Typer()


@commands.command("print")
def print_document(
    context: typer.Context,
    document: Annotated[str, typer.Argument(help=", ".join(paper.DOCUMENTS))],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.pdf")],
    number: InRound = None,
    table: Annotated[int | None, typer.Option(metavar="N", help="Only this table.")] = None,
    size: Annotated[str | None, typer.Option("--paper", metavar="a4|letter")] = None,
    variant: Annotated[str | None, typer.Option(help="Such as blank, or by-class.")] = None,
    class_name: Annotated[
        str | None, typer.Option("--class", metavar="NAME", help="Only this class.")
    ] = None,
    sort: Annotated[
        str | None, typer.Option(metavar="first-name|surname", help="The order of lists of names.")
    ] = None,
    division: InDivision = None,
    address: Annotated[
        str | None, typer.Option(metavar="HOST[:PORT]", help="For cards: where the laptop will be.")
    ] = None,
    language: InLanguage = None,
) -> None:
    """Print a document to a PDF."""
    run = session(context)
    backups.refuse_if_same(run.file.path, output)
    size = size or preferences(run.file).get("paper")
    division_id = run.division_id(division)
    order = paper.Order(
        document, variant, division_id, number, table, size, class_name, sort, language=language
    )
    with progress_line("Making the PDF") as progress:
        if document == "cards":
            printed = card_paper.print_cards(run.file, order, output, address, progress)
        elif address is None:
            event = run.file.event()
            logo = logos.for_document(run.file, event, document)
            printed = paper.print_document(event, order, output, run.file.now(), logo, progress)
        else:
            raise DreidelError("Only the cards have an address. Leave out --address.")
    note(*printed.notes)
    print(f"Saved {printed.path}")


@commands.command()
def export(
    context: typer.Context,
    file: Path,
    division: InDivision = None,
    money: Annotated[bool, typer.Option("--money", help="The treasurer's sheet instead.")] = False,
    language: InLanguage = None,
) -> None:
    """Save the standings as .csv or .xlsx."""
    run = session(context)
    backups.refuse_if_same(run.file.path, file)
    if not money:
        paper.export_standings(run.file.event(), file, run.division_id(division), language)
    elif division is None:
        paper.export_money(run.file.event(), file, language)
    else:
        raise DreidelError("The treasurer's sheet is for the whole event. Leave out --division.")
    print(f"Saved {file}")


@commands.command("report")
def newsletter_report(
    context: typer.Context,
    division: InDivision = None,
    language: InLanguage = None,
    as_json: AsJson = False,
) -> None:
    """Write a paragraph about the finished event, for a newsletter."""
    run = session(context)
    told, written_in = reports.written(run.file.event(), run.division_id(division), language)
    value = {
        "text": told.text,
        "language": written_in.code,
        "players": told.turnout.players,
        "teams": told.turnout.teams,
        "classes": told.turnout.classes,
        "charity": told.charity,
        "divisions": [
            {
                "division": title.division,
                "champion": title.champion,
                "members": title.members,
                "title": title.fate,
                "finalists": title.finalists,
            }
            for title in told.titles
        ],
    }
    answer(as_json, value, [told.text])


@commands.command()
def display(
    context: typer.Context,
    port: Annotated[int | None, typer.Option(metavar="N")] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let the local network see it too.")] = False,
) -> None:
    """Serve the hall display and the phones' pages, until Ctrl+C."""
    run = session(context)
    run.file.event()
    server = run.make_display(run.path, run.file.tournament_id, port=port, lan=lan)
    served = server.start()
    awake = Awake()
    try:
        awake.hold()
        print(f"The hall display is at {' and '.join(served)} (Ctrl+C stops it)", flush=True)
        if warning := addresses.warning(run.file):
            note(warning)
        paper.open_in_viewer(served[0])
        with suppress(KeyboardInterrupt):
            while not threading.Event().wait(1):  # Windows cannot interrupt an endless wait.
                if warning := awake.warning():
                    note(warning)
                _watch(run.file)
    finally:
        awake.release()
        server.stop()


def _watch(file: TournamentFile) -> None:
    """Say once that the file is lost, and wait for it to be put back."""
    try:
        backups.watch(file)
    except FileError as trouble:
        explain(trouble)
        while not threading.Event().wait(1):
            with suppress(FileError):
                backups.reopen_if_lost(file)
                return


@commands.command()
def reveal(context: typer.Context, division: InDivision = None) -> None:
    """Show the crowned champion on the hall display."""
    run = session(context)
    report(hall.reveal(run.file, run.division_id(division)))
