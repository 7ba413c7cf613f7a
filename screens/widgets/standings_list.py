"""A division's standings as a list: on the Standings screen, and for past years."""

from screens.text import crowned
from screens.widgets.ledger import Cell, Column, Ledger
from tournament.core.model import Division
from tournament.core.scores import score_text, seat_text
from tournament.core.standings import Standing, standings

_ROUND = 6
_FIXED = 58  # the place, a readable name, the totals and the note


class StandingsList(Ledger[Standing]):
    _division: Division | None = None

    def on_resize(self) -> None:
        if self._division:
            self.draw(self._division)

    def draw(self, division: Division) -> None:
        self._division = division
        table, settings = standings(division), division.settings
        # In a narrow window the earliest rounds make way.
        fit = max((self.size.width - _FIXED) // (_ROUND + 1), 2)
        shown = list(enumerate(division.rounds))[-fit:]
        columns = [Column("", 4, right=True), Column("Name")]
        columns += [
            Column(
                r.name.replace("Knock-out", "K-o").replace(
                    "Heat ", "Heat " if r.number < 10 else "H"
                ),
                _ROUND,
                right=True,
            )
            for _, r in shown
        ]
        totals = len(division.heats) > 1
        columns += [
            Column("Best" if settings.timed_spins else "Heats", 6, right=True),
            Column("Won", 3, right=True),
        ] * totals
        columns.append(Column("", 17))
        shared = {
            a.place for a, b in zip(table.rows, table.rows[1:], strict=False) if a.place == b.place
        }

        def cells(row: Standing) -> list[Cell]:
            entrant = row.entrant
            winner = division.finished and row.place == 1
            tally: list[Cell] = [
                (score_text(row.tally.total, settings), "head"),
                str(row.tally.wins),
            ]
            return [
                f"{'=' * (row.place in shared)}{row.place}",
                (crowned(entrant), "gold" if entrant.defending or winner else ""),
                *(seat_text(row.seats[index], settings) for index, _ in shown),
                *(tally if totals else ()),
                (" ★ winner", "gold")
                if winner
                else _remark(row, has_line=table.cut_line is not None),
            ]

        tied = any(row.status == "tied" for row in table.rows)
        words = "the cut: a tie to settle" if tied else "the cut, as things stand"
        self.show(
            columns,
            table.rows,
            cells,
            empty="No results yet.\n\nThe standings appear as tables are saved.",
            rule=(table.cut_line, words) if table.cut_line else None,
        )


def _remark(row: Standing, *, has_line: bool) -> Cell:
    if row.status == "tied":
        return " tied", "bad"
    if row.status and not has_line:
        return " goes on", "good"
    return f" {row.why or ('' if row.entrant.present or row.entrant.place else 'not here')}", "dim"
