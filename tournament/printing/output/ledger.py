"""The treasurer's sheet as the rows of a spreadsheet."""

from decimal import Decimal

from tournament.core.model import Tournament
from tournament.core.money.accounts import books_of
from tournament.core.phrases import phrase_as
from tournament.printing.output.spreadsheets import Cell, Rows
from tournament.printing.sheets.money import PRIZE, REBUYS, figures, totals
from tournament.views.money import in_the_books, other_sums, shares
from tournament.wording.headings import HEADINGS

_HEADINGS = HEADINGS | {
    "Rebuys": REBUYS,
    "Prize": PRIZE,
    "Currency": phrase_as("spreadsheet", "Currency"),
}


def money_rows(event: Tournament) -> Rows:
    """A row for each who came or paid; then, past an empty one, the totals."""
    books = books_of(event)
    everyone = in_the_books(books)
    won = {prize.entrant.number: prize for prize in books.prizes}

    def cell(amount: int) -> Decimal:
        return Decimal(books.currency.plain(amount))

    records: list[dict[str, Cell]] = [
        {
            "Number": row.number,
            "Name": row.label,
            "Division": event.division(row.entrant.division_id).name if row.entrant else None,
            "Rebuys": row.rebuys,
            **{column: cell(amount) for column, amount in figures(row).items()},
            "Place": prize.place if prize else None,
            "Prize": cell(prize.amount) if prize else None,
        }
        for row in everyone
        for prize in [won.get(row.number)]
    ]
    summary: list[dict[str, Cell]] = [
        {"Name": label, "Total": cell(amount), "Currency": books.currency.code}
        for label, amount in (*shares(books), *other_sums(books))
    ]
    header = [
        *("Number", "Name"),
        *(column for column in ("Division", "Rebuys") if any(r[column] for r in records)),
        *totals(everyone),
        *("Place", "Prize", "Total", "Currency"),
    ]
    headings: list[Cell] = [_HEADINGS.get(column, column) for column in header]
    return [headings, *([r.get(column) for column in header] for r in (*records, {}, *summary))]
