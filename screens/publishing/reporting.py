"""What is said about a finished event: the newsletter's report and the prize-giver's script."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from screens.dialogs.base import Dialog
from screens.dialogs.choosing import pick_scope
from screens.dialogs.files import file_to_save
from screens.publishing.printing import print_order
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from screens.text import paragraphs
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.plain_text import PlainText
from tournament.service.files import backups, reports
from tournament.service.files.paper import Order
from tournament.views.outcome import unfinished

_WIDTH = 64
"""Of a dialog's text, beside a scroll bar."""


class ReportBox(Dialog[bool]):
    """Gives True if the report is to be saved."""

    HELP = "Copy the report and paste it into an email, or save it as a text file."
    AUTO_FOCUS = "#copy"

    def __init__(self, text: str, *, mirrored: bool) -> None:
        super().__init__("Report for the newsletter")
        self._report, self._mirrored = text, mirrored
        self._said = PlainText(classes="hint")

    def body(self) -> ComposeResult:
        with VerticalScroll():
            yield PlainText(paragraphs(self._report, _WIDTH, mirrored=self._mirrored))
        yield self._said
        yield Buttons(
            FlowButton("Copy", self._copy, id="copy", main=True),
            FlowButton("Save as text", lambda _: self.close(True)),
            self.cancel_button("Close"),
        )

    def _copy(self, app: BaseApp) -> None:
        app.copy_to_clipboard(self._report)
        # A terminal never says whether it took the text.
        self._said.show("Now paste it. If nothing comes, choose Save as text.")


@command("Report for the newsletter", "Who won and how many came, to copy or save")
async def show_report(app: BaseApp) -> None:
    if (scope := await _scope(app, "Report on which?")) is None:
        return
    report, language = reports.written(app.event, scope)
    if await app.ask(ReportBox(report.text, mirrored=language.direction == "rtl")) and (
        path := await file_to_save(app, "Save to", f"Dreidel report {app.event.hebrew_year}.txt")
    ):
        backups.refuse_if_same(app.file.path, path)
        reports.save(path, report.text)
        app.say(f"Saved {path}", "good")


@command("Print the prize-giving script", "What to say, in order, ending with the champion")
async def print_script(app: BaseApp) -> None:
    if (scope := await _scope(app, "Prizes for which?")) is not None:
        await print_order(app, Order("prize-giving", division_id=scope))


async def _scope(app: BaseApp, question: str) -> int | None:
    """A division's id, or 0 for all. There is a choice only once every one has its champion."""
    if unfinished(app.event) or sum(division.finished for division in app.event.divisions) < 2:
        return app.division.id
    return await pick_scope(app, question, "All divisions")
