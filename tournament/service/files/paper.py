"""Printing and exporting. Nothing here touches the database, so it can run on a thread.

Home asks here what to print next, so sheets and spreadsheets are imported only when one is made.
"""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from tournament import hanukkah, languages
from tournament.core.errors import DreidelError
from tournament.core.model import Tournament
from tournament.core.phrases import phrase, phrase_as
from tournament.printing.data import Data
from tournament.printing.orders import (
    DOCUMENTS,
    PAPERS,
    SORTS,
    Document,
    Order,
    document_for,
    sheets_for_next_step,
)
from tournament.printing.output import pdf, saving
from tournament.printing.output.desktop import default_paper, open_in_viewer
from tournament.views.days import spans_days

__all__ = [
    "DOCUMENTS",
    "PAPERS",
    "SORTS",
    "Document",
    "Order",
    "Printed",
    "default_paper",
    "default_path",
    "document_for",
    "export_money",
    "export_standings",
    "open_in_viewer",
    "print_document",
    "print_sheets",
    "sheets_for_next_step",
]

_NO_TYPST = "PDFs need Typst, which is not installed or does not run on this computer."


class Printed(NamedTuple):
    path: Path
    """Where it was saved: a web page in place of the PDF, on a machine without Typst."""
    notes: tuple[str, ...] = ()

    def noting(self, *notes: str) -> "Printed":
        return self._replace(notes=(*notes, *self.notes))


def print_document(
    event: Tournament,
    order: Order,
    path: Path,
    now: datetime,
    logo: bytes | None = None,
    progress: pdf.Progress = pdf.unwatched,
) -> Printed:
    """Anything but the cards, which `service.phones.card_paper` prints."""
    from tournament.printing.documents import compose

    order = order.checked()
    sheets, notes = compose(event, order)
    kind = DOCUMENTS[order.document]
    if not kind.by_round and (order.round, order.table) != (None, None):
        notes.append(f"“{kind.title}” is not printed by round or table, so this is all of it.")
    if order.sort and not kind.sortable:
        notes.append(f"“{kind.title}” has an order of its own, and is not sorted by name.")
    return print_sheets(event, order, sheets, path, now, logo, progress).noting(*notes)


def print_sheets(
    event: Tournament,
    order: Order,
    sheets: list[Data],
    path: Path,
    now: datetime,
    logo: bytes | None = None,
    progress: pdf.Progress = pdf.unwatched,
) -> Printed:
    from tournament.printing.output.webpage import standings_page

    if path.suffix.lower() != ".pdf" and path.is_file() and path.stat().st_size:
        raise DreidelError(f"{path} is there already, and is not a PDF. End the name in .pdf.")
    kind, local = DOCUMENTS[order.document], now.astimezone()
    language = languages.asked_for(order.language, otherwise=event.language)
    year = hanukkah.year_name(event.hebrew_year)
    in_english = {
        "title": kind.title,
        "event": event.name,
        "occasion": year if spans_days(event) else hanukkah.occasion(event.date),
        "printed": phrase(
            "Printed {date}, {time}",
            date=hanukkah.civil_date(local.date()),
            time=local.strftime("%H:%M"),
        ),
        "paper": order.paper or default_paper(),
        "sheets": sheets,
    }
    document = language.translated(in_english) | {"language": language.for_templates()}
    if pdf.typst_runs_here():
        content, notes = pdf.typeset(document, logo, progress)
    elif order.document == "standings":
        path, content = path.parent / f"{path.stem}.html", standings_page(document)
        notes = [f"{_NO_TYPST} The standings are a web page: print it from the browser."]
    else:
        raise DreidelError(
            f"{_NO_TYPST} Only the standings print without it. "
            "For the rest, open a backup of the file on another computer."
        )
    if order.language is None and language.code != event.language:
        notes.append(f"This computer lacks the language “{event.language}”, so it is in English.")
    saving.save(path, content)
    return Printed(path, tuple(notes))


def default_path(event: Tournament, order: Order, now: datetime) -> Path:
    """A new name each time, since a viewer may still hold the last one."""
    document = DOCUMENTS[order.checked().document]
    division = event.division(order.division_id).name if order.division_id else None
    details = (
        "blank" if order.variant == "blank" else None,
        order.round and f"round {order.round}",
        order.table and f"table {order.table}",
    )
    parts = [
        " ".join(str(part) for part in (document.title, *details) if part),
        order.class_name or division or "",
        event.name,
        f"{now.astimezone():%Y-%m-%d %Hh%M}",
    ]
    return saving.unused_name(saving.prints_folder(), parts)


def export_standings(
    event: Tournament, path: Path, division_id: int | None = None, language: str | None = None
) -> None:
    from tournament.printing.output import spreadsheets

    everyone = (*event.divisions, event.general) if event.unplaced else event.divisions
    divisions = [event.division(division_id)] if division_id else everyone
    rows = spreadsheets.standings_rows(divisions)
    title = phrase("Standings")
    written_in = languages.asked_for(language, otherwise=event.language)
    saving.save(path, spreadsheets.encoded(path, rows, title, written_in))


def export_money(event: Tournament, path: Path, language: str | None = None) -> None:
    from tournament.printing.output import ledger, spreadsheets

    rows, title = ledger.money_rows(event), phrase_as("spreadsheet", "Money")
    written_in = languages.asked_for(language, otherwise=event.language)
    saving.save(path, spreadsheets.encoded(path, rows, title, written_in))
