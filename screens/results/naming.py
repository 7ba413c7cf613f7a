"""Who is meant by the first letters of a name on a sheet."""

from typing import NamedTuple

from tournament.core.model import Entrant, TableInRound
from tournament.spelling.search import words_of


class Choice(NamedTuple):
    entrant: Entrant
    counted_at: int | None
    """The table at which they already have a count in this round."""
    outsider: bool
    """Of another class than the sheet's, or not checked in."""


class Names:
    """Everyone who might be on this sheet, the likeliest first."""

    def __init__(self, sheet: TableInRound, row: int) -> None:
        division, round_, table = sheet
        others = [i for seat, i in enumerate(table.line_up) if seat != row]
        counted = {
            seat.entrant_id: saved.number
            for saved in round_.tables
            if saved.recorded and saved.number != table.number
            for seat in saved.seats
            if not seat.absent
        } | dict.fromkeys(others, table.number)
        class_name = table.class_name
        if others and division.settings.heats_by == "class":
            class_name = division.by_id[others[0]].class_name
        choices = (
            Choice(
                e,
                counted.get(e.id),
                class_name not in (None, e.class_name) or not (e.present or e.id in round_.seats),
            )
            for e in division.entrants
        )
        self._choices = sorted(choices, key=lambda c: (_unlikeliness(c), c.entrant.label))

    def starting(self, typed: str) -> list[Choice]:
        if (digits := typed.strip().lstrip("#")).isdecimal():
            return [c for c in self._choices if str(c.entrant.number) == digits.lstrip("0")]
        starts = words_of(typed)
        return [c for c in self._choices if _begins(starts, words_of(c.entrant.name))]

    def meant(self, typed: str) -> Choice | None:
        """Nobody, if two are as likely."""
        found, words = self.starting(typed), words_of(typed)
        found = [c for c in found if words_of(c.entrant.name) == words] or found
        if not found:
            return None
        best, *rest = found
        if any(_unlikeliness(other) == _unlikeliness(best) for other in rest):
            return None
        # "Dan" must not quietly become Dana because Dan has been counted already.
        in_full = [
            c
            for c in found
            if c.outsider == best.outsider and set(words) <= set(words_of(c.entrant.name))
        ]
        return best if not in_full or best in in_full else None


def _unlikeliness(choice: Choice) -> tuple[bool, bool]:
    return choice.outsider, choice.counted_at is not None


def _begins(starts: list[str], words: list[str]) -> bool:
    """Whether each start begins a word of its own."""
    left = list(words)
    for start in sorted(starts, key=len, reverse=True):
        word = next((word for word in left if word.startswith(start)), None)
        if word is None:
            return False
        left.remove(word)
    return True
