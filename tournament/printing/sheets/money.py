"""The treasurer's sheet. It has full names and what each paid, so it is not for the wall."""

from collections.abc import Callable, Sequence

from tournament.core.model import Tournament
from tournament.core.money.accounts import Account, Accounts, books_of
from tournament.core.phrases import joined, phrase, phrase_as
from tournament.printing.data import Data
from tournament.printing.sheets.parts import sheet
from tournament.views.money import Sum, in_the_books, other_sums, prize_lines, shares
from tournament.wording.headings import HEADINGS

_NOTE = phrase(
    "Takings are after refunds. Whatever was paid above the fees is a gift, and goes to charity. "
    "Whoever paid and never came is refundable, and counts among the gifts until refunded."
)
# Translators: heads a narrow column: how often each player bought back in.
REBUYS = phrase_as("money", "Rebuys")
PRIZE = phrase_as("money", "Prize")
# Translators: these head narrow columns of amounts, so one short word each. "Due" is the fees.
_DUE = phrase_as("money", "Due")
_RECEIVED = phrase_as("money", "Received")
_REFUNDED = phrase_as("money", "Refunded")
# Translators: what is still to be paid.
_OWES = phrase_as("money", "Owes")
# Translators: a donation above the fees.
_GIFT = phrase_as("money", "Gift")
_REFUNDABLE = phrase_as("money", "Refundable")
# Translators: short for a player's number.
_NUMBER = phrase("No.")


def figures(row: Account) -> dict[str, int]:
    return {
        _DUE: row.due,
        _RECEIVED: row.received,
        _REFUNDED: row.refunded,
        _OWES: row.owed,
        _GIFT: row.gift,
        _REFUNDABLE: row.refundable,
    }


def totals(rows: Sequence[Account]) -> dict[str, int]:
    each = [figures(row) for row in rows]
    return {column: sum(one[column] for one in each) for column in each[0]} if each else {}


def treasurers_sheet(event: Tournament) -> Data:
    books = books_of(event)
    decided = all(fund.division.finished for fund in books.funds)
    lists = (
        _prizes(books),
        _some(books, phrase("Still to pay"), _OWES, lambda row: row.owed),
        _some(books, phrase("Paid, and did not come"), _REFUNDABLE, lambda row: row.refundable),
        _everyone(books),
    )

    def shown(sums: Sequence[Sum]) -> list[tuple[str, str]]:
        return [(label, books.currency.show(amount)) for label, amount in sums]

    return sheet(
        "money",
        phrase("Treasurer's sheet"),
        # Translators: the currency of the amounts, as a code such as USD.
        phrase("In {currency}", currency=books.currency.code),
        None if decided else phrase("So far"),
        shares=shown(shares(books)),
        sums=shown(other_sums(books)),
        note=_NOTE,
        lists=[one for one in lists if one["rows"]],
    )


def _list(
    title: str, header: list[str], rows: Sequence[Sequence[str]], total: Sequence[str] = ()
) -> Data:
    """The first column is a number, the second a name, and the rest are figures."""
    return {"title": title, "header": header, "rows": rows, "total": total}


def _prizes(books: Accounts) -> Data:
    rows = [
        [
            str(line.place),
            joined(": ", (line.division, line.winner or phrase("Not yet decided"))),
            books.currency.figure(line.amount),
        ]
        for line in prize_lines(books)
    ]
    return _list(phrase("Prizes"), [HEADINGS["Place"], phrase("Winner"), PRIZE], rows)


def _some(books: Accounts, title: str, heading: str, amount: Callable[[Account], int]) -> Data:
    rows = [
        [str(row.number), row.label, books.currency.figure(amount(row))]
        for row in books.rows
        if amount(row)
    ]
    return _list(title, [_NUMBER, HEADINGS["Name"], heading], rows)


def _everyone(books: Accounts) -> Data:
    everyone, show = in_the_books(books), books.currency.figure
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
    header = [_NUMBER, HEADINGS["Name"], *([REBUYS] if rebuys else []), *sums]
    total = ["", HEADINGS["Total"], *([str(rebuys)] if rebuys else []), *map(show, sums.values())]
    return _list(phrase("Everyone who came or paid"), header, rows, total)
