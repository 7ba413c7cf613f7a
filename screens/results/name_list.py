"""Who the name being typed might be, beside the sheet."""

from screens.results.naming import Choice
from screens.widgets.column_list import Cell, Column, ColumnList


class NameList(ColumnList[Choice], can_focus=False):
    def __init__(self) -> None:
        super().__init__(one_click=True, quiet=True, id="names")
        self.add_class("panel")
        self.border_title = "Who? First letters, or number"

    def offer(self, choices: list[Choice], pointed_at: int | None, empty: str) -> None:
        self._quiet = pointed_at is None
        columns = [Column("", 4, right=True), Column(""), Column("", 10)]
        self.show(columns, choices, _cells, empty=empty)
        self.move_to(pointed_at or 0)


def _cells(choice: Choice) -> list[Cell]:
    entrant, table = choice.entrant, choice.counted_at
    tone = "dim" if table or choice.outsider else ""
    note = f"at table {table}" if table else entrant.class_name or ""
    return [(str(entrant.number), "dim"), (entrant.label, tone), (note, "dim")]
