"""Saving the standings or the money as a spreadsheet."""

from pathlib import Path

from screens.dialogs.choosing import pick_scope
from screens.dialogs.files import file_to_save
from screens.dialogs.menu import Menu, Option
from screens.money.fees import uses_money
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from tournament.service.files import backups, paper


@command("Export the standings", "For Excel, or as CSV")
async def export(app: BaseApp) -> None:
    scope = await pick_scope(app, "Export which?", "All divisions") if app.event.named else 0
    if scope is not None and (path := await _destination(app, "standings")):
        await app.slowly("Exporting", paper.export_standings, app.event, path, scope)
        app.say(f"Saved {path}", "good")


@command("Export the treasurer's sheet", "For Excel, or as CSV", when=uses_money)
async def export_money(app: BaseApp) -> None:
    if path := await _destination(app, "money"):
        await app.slowly("Exporting", paper.export_money, app.event, path)
        app.say(f"Saved {path}", "good")


async def _destination(app: BaseApp, what: str) -> Path | None:
    kinds = [Option("Excel workbook", "xlsx", ".xlsx"), Option("CSV", "csv", "for any spreadsheet")]
    if (suffix := await app.ask(Menu(f"Export the {what}", kinds))) and (
        path := await file_to_save(
            app, "Export to", f"Dreidel {what} {app.event.hebrew_year}.{suffix}"
        )
    ):
        backups.refuse_if_same(app.file.path, path)
        return path
    return None
