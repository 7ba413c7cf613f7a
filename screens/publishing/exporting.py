"""Saving the standings as a spreadsheet."""

from screens.dialogs.choosing import pick_scope
from screens.dialogs.files import file_to_save
from screens.dialogs.menu import Menu, Option
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from tournament.service.files import backups, paper


@command("Export the standings", "For Excel, or as CSV")
async def export(app: BaseApp) -> None:
    scope = await pick_scope(app, "Export which?", "All divisions") if app.event.named else 0
    if scope is None:
        return
    kinds = [Option("Excel workbook", "xlsx", ".xlsx"), Option("CSV", "csv", "for any spreadsheet")]
    if (suffix := await app.ask(Menu("Export the standings", kinds))) and (
        path := await file_to_save(
            app, "Export to", f"Dreidel standings {app.event.hebrew_year}.{suffix}"
        )
    ):
        backups.refuse_if_same(app.file.path, path)
        await app.slowly("Exporting", paper.export_standings, app.event, path, scope)
        app.say(f"Saved {path}", "good")
