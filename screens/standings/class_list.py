"""Class against class, as a list."""

from collections import Counter

from screens.widgets.column_list import Cell, Column, ColumnList
from tournament.core.model import Division
from tournament.core.words import listed
from tournament.views.class_honours import ClassStanding
from tournament.views.class_table import class_table

_WIDEST_CLASS = 16


class ClassList(ColumnList[ClassStanding]):
    def draw(self, division: Division) -> None:
        table = class_table(division)
        sharing = Counter(row.place for row in table.rows)
        class_width = max([len("Class"), *(len(row.name) for row in table.rows)])
        merit_width = max([len(table.merit_heading), *(len(table.merit(r)) for r in table.rows)])

        def cells(row: ClassStanding) -> list[Cell]:
            return [
                f"={row.place}" if sharing[row.place] > 1 else str(row.place),
                (row.name, "gold" if row.place == 1 else "head"),
                listed((entrant.label for entrant in row.champions), most=3),
                (str(row.players), "dim"),
                table.merit(row),
            ]

        columns = [
            Column("", 4, right=True),
            Column("Class", min(class_width, _WIDEST_CLASS) + 1),
            Column(table.champion_heading),
            Column("Played", 6, right=True),
            Column(table.merit_heading, merit_width + 2, right=True),
        ]
        empty = "No results yet.\n\nA class appears once one of its tables is saved."
        self.show(columns, table.rows, cells, empty=empty, identity=lambda row: row.name)
        self.border_subtitle = table.method
