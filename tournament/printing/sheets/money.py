"""The treasurer's sheet. It has full names and what each paid, so it is not for the wall."""

from collections.abc import Callable, Sequence

from tournament.core.model import Tournament
from tournament.core.money.accounts import Account, Accounts, books_of
from tournament.printing.sheets.parts import Data, sheet
from tournament.views.money import Sum, in_the_books, other_sums, prize_lines, shares

_NOTE = (
    "Takings are after refunds. Whatever was paid above the fees is a gift, and goes to charity. "
    "Whoever paid and never came is refundable, and counts among the gifts until refunded."
)


def figures(row: Account) -> dict[str, int]:
    return {
        "Due": row.due,
        "Received": row.received,
        "Refunded": row.refunded,
        "Owes": row.owed,
        "Gift": row.gift,
        "Refundable": row.refundable,
    }


def totals(rows: Sequence[Account]) -> dict[str, int]:
    each = [figures(row) for row in rows]
    return {column: sum(one[column] for one in each) for column in each[0]} if each else {}


def treasurers_sheet(event: Tournament) -> Data:
    books = books_of(event)
    decided = all(fund.division.finished for fund in books.funds)
    lists = (
        _prizes(books),
        _some(books, "Still to pay", "Owes", lambda row: row.owed),
        _some(books, "Paid, and did not come", "Refundable", lambda row: row.refundable),
        _everyone(books),
    )

    def shown(sums: Sequence[Sum]) -> list[tuple[str, str]]:
        return [(label, books.currency.show(amount)) for label, amount in sums]

    return sheet(
        "money",
        "Treasurer's sheet",
        f"In {books.currency.code}",
        None if decided else "So far",
        shares=shown(shares(books)),
        sums=shown(other_sums(books)),
        note=_NOTE,
        lists=[one for one in lists if one["rows"]],
    )


def _list(title: str, header: list[str], rows: list[list[str]], total: Sequence[str] = ()) -> Data:
    """The first column is a number, the second a name, and the rest are figures."""
    return {"title": title, "header": header, "rows": rows, "total": total}


def _prizes(books: Accounts) -> Data:
    rows = [
        [
            str(line.place),
            ": ".join(filter(None, (line.division, line.winner or "Not yet decided"))),
            books.currency.plain(line.amount),
        ]
        for line in prize_lines(books)
    ]
    return _list("Prizes", ["Place", "Winner", "Prize"], rows)


def _some(books: Accounts, title: str, heading: str, amount: Callable[[Account], int]) -> Data:
    rows = [
        [str(row.number), row.label, books.currency.plain(amount(row))]
        for row in books.rows
        if amount(row)
    ]
    return _list(title, ["No.", "Name", heading], rows)


def _everyone(books: Accounts) -> Data:
    everyone, show = in_the_books(books), books.currency.plain
    sums = {column: total for column, total in totals(everyone).items() if total}
    rebuys = sum(row.rebuys for row in everyone)
    rows = [
        [
            str(row.number),
            row.label,
            *([str(row.rebuys or "")] if rebuys else []),
            *(show(own[column]) if own[column] else "" for column in sums),
        ]
        for row in everyone
        for own in [figures(row)]
    ]
    header = ["No.", "Name", *(["Rebuys"] if rebuys else []), *sums]
    total = ["", "Total", *([str(rebuys)] if rebuys else []), *map(show, sums.values())]
    return _list("Everyone who came or paid", header, rows, total)
