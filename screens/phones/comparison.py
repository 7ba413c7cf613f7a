"""What a phone sent, beside what is saved."""

from collections.abc import Sequence
from itertools import zip_longest

from screens.text import plain
from screens.widgets.column_list import Cell, Column, ColumnList
from tournament.core.model import TableInRound
from tournament.core.phones import Item
from tournament.core.scoring import Result, round_scoring
from tournament.core.words import ordinal
from tournament.wording.inbox import why_text
from tournament.wording.scores import seat_text

Row = tuple[str, str, str]
"""Whose it is, what was sent, and what is saved."""
_COLUMNS = [
    Column("Player", 34),
    Column("Sent", 8, right=True),
    Column("Saved", 8, right=True),
    Column(""),
]


class Comparison(ColumnList[Row]):
    def __init__(self) -> None:
        super().__init__(quiet=True)

    def draw(self, item: Item | None, otherwise: str) -> None:
        self.border_title = plain(why_text(item) if item else "")
        self.border_subtitle = ""
        if item is None or item.placed is None:
            self.show([], [], _cells, empty="Send someone over." if item else otherwise)
            return
        sent, placed = item.submission, item.placed
        if sent.result and sent.heat_id:
            self.border_subtitle = _sum(placed, sent.result)
            rows = _beside_the_draw(placed, sent.line_up, sent.result)
            third = "Saved" if placed.table.recorded else "Drawn"
            columns = [Column("Played", 25), Column("Sent", 6, right=True), Column(third)]
            self.show(columns, rows, lambda row: [row[0], row[1], (row[2], "dim")])
            return
        if sent.result:
            rows = _counts(placed, sent.result)
            self.border_subtitle = _sum(placed, sent.result)
        elif sent.kind == "out":
            rows = [(placed.division.by_id[i].label, "out", "") for i in sent.line_up]
            self.border_subtitle = "Out on one spin" if rows[1:] else ""
        else:
            order = enumerate(sent.line_up, start=1)
            rows = [(placed.division.by_id[i].label, ordinal(nth), "") for nth, i in order]
            self.border_subtitle = "The order of a spin-off"
        self.show(_COLUMNS, rows, _cells)


def _counts(placed: TableInRound, result: Result) -> list[Row]:
    division, round_, table = placed
    scoring = round_scoring(round_)
    rows = [
        (
            division.by_id[seat.entrant_id].label,
            "absent" if score is None else scoring.text(score),
            seat_text(seat, round_) if table.recorded else "",
        )
        for seat, score in zip(table.seats, result.scores, strict=True)
    ]
    if scoring.has_pot:
        rows.append(("Pot", str(result.pot), str(table.pot or 0) if table.recorded else ""))
    return rows


def _beside_the_draw(placed: TableInRound, line_up: Sequence[int], result: Result) -> list[Row]:
    """Here a row's third part is one who is at that table now, with their count if it is saved."""
    division, round_, table = placed
    scoring = round_scoring(round_)
    names = [division.by_id[i].label for i in line_up]
    sent = ["absent" if score is None else scoring.text(score) for score in result.scores]
    drawn = [
        division.by_id[seat.entrant_id].label
        + (f", {seat_text(seat, round_)}" if table.recorded else "")
        for seat in (table.seats if table in round_.tables else ())
    ]
    if scoring.has_pot:
        names, sent = [*names, "Pot"], [*sent, str(result.pot)]
    return list(zip_longest(names, sent, drawn, fillvalue=""))


def _sum(placed: TableInRound, result: Result) -> str:
    scoring = round_scoring(placed.round)
    if not scoring.balances:
        return ""
    given = scoring.given(result.scores)
    return f"{given + scoring.surplus(result)} of {given} counted" if scoring.has_pot else ""


def _cells(row: Row) -> list[Cell]:
    name, sent, saved = row
    differs = saved not in ("", sent)
    return [
        name,
        (sent, "gold" if differs else ""),
        (saved or "·", "dim"),
        (" differs" if differs else "", "gold"),
    ]
