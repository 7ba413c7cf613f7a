"""Who is in and at which table, and who is out."""

from collections.abc import Sequence

from screens.widgets.column_list import Cell, Column, ColumnList
from tournament.core.model import Entrant, Round


class Roll(ColumnList[Entrant], can_focus=False):
    """Its cursor shows only on someone whom a key would act on."""

    def __init__(self) -> None:
        super().__init__(quiet=True)
        self.chosen: Entrant | None = None
        """Pointed at by hand, with the arrows or the mouse."""

    def draw(self, round_: Round, players: Sequence[Entrant], meant: Entrant | None) -> None:
        def cells(player: Entrant) -> list[Cell]:
            if table := round_.table_of.get(player.id):
                return [player.label, (f"table {table.number}", "dim")]
            return [(player.label, "dim"), ("out", "bad")]

        columns = [Column(""), Column("", 8, right=True)]
        self.show(columns, players, cells, empty="Nobody has that name.")
        ids = [player.id for player in players]
        if self.chosen and self.chosen.id not in ids:
            self.chosen = None
        pointed_at = self.chosen or meant
        self._quiet = not (pointed_at and pointed_at.id in ids)
        super().move_to(ids.index(pointed_at.id) if pointed_at and not self._quiet else 0)

    def steer(self, key: str) -> bool:
        if key in ("up", "down") and self._quiet:
            self.move_to(0)
            return True
        return key != "enter" and super().steer(key)

    def move_to(self, index: int) -> None:
        super().move_to(index)
        self.chosen, self._quiet = self.current, False
