"""A bracket to draw: what has been played, and what is yet to be."""

from typing import NamedTuple

from tournament.core.formats import format_of
from tournament.core.formats.bracket import tree as core
from tournament.core.model import FINAL, KNOCKOUT, Division, Entrant, Round, Table
from tournament.core.phrases import phrase
from tournament.wording.scores import seat_text

# Translators: Heads a round of the bracket that everyone passes without playing.
_BYES = phrase("Byes")


class Side(NamedTuple):
    entrant: Entrant | None
    awaited: bool = False
    """Whether a result has yet to fill this line. Otherwise an empty one gives a bye."""
    rank: int | None = None
    """As placed at the start; 1 is best."""
    score: str = ""
    """Blank without a result, and for the winner of a walkover."""
    goes_on: bool = False


class Match(NamedTuple):
    sides: tuple[Side, Side]
    """The upper line, then the lower. It need not be the order of the seats."""
    table: Table | None = None
    walkover: bool = False
    tied: bool = False
    """Whether it waits for a spin-off."""

    @property
    def bye(self) -> bool:
        return any(side.entrant is None and not side.awaited for side in self.sides)


class Column(NamedTuple):
    name: str
    round: Round | None
    """None until it is seated."""
    matches: tuple[Match, ...]
    """From the top. Matches `2n` and `2n + 1` lead to match `n` of the next column."""


class BracketView(NamedTuple):
    division: Division
    columns: tuple[Column, ...]
    """Empty while fewer than two are known to be in it."""
    drawn: bool
    """Until then it is the bracket as it would be, by who is here or by the heats so far."""
    winner: Entrant | None
    """By the results, crowned or not: the room must not see it before it is announced."""


def bracket_view(division: Division) -> BracketView | None:
    """None where the division plays no bracket."""
    tree = format_of(division).tree()
    if tree is None:
        return None
    ranks = {entrant_id: rank for rank, entrant_id in enumerate(tree.field, start=1)}
    columns: list[Column] = []
    nth = 0
    for level, matches in enumerate(tree.levels):
        played = any(match.table or match.winner.awaited for match in matches)
        nth += played
        name = FINAL.title if level == tree.depth - 1 else KNOCKOUT.name(nth) if played else _BYES
        shown = tuple(_match(tree, level, match, ranks) for match in matches)
        columns.append(Column(name, tree.rounds.get(level), shown))
    winner = division.by_id[tree.champion] if tree.champion else None
    return BracketView(division, tuple(columns), bool(tree.rounds), division.champion or winner)


def _match(tree: core.Tree, level: int, match: core.Match, ranks: dict[int, int]) -> Match:
    round_, table = match.round, match.table
    walkover = round_ is not None and table in round_.walkovers

    def side(slot: core.Slot) -> Side:
        if slot.entrant_id is None:
            return Side(None, slot.awaited)
        score = ""
        if round_ and table and table.recorded:
            seat = round_.seats[slot.entrant_id]
            score = seat_text(seat, round_) if seat.absent or not walkover else ""
        entrant = tree.division.by_id[slot.entrant_id]
        return Side(entrant, False, ranks[entrant.id], score, tree.reached[entrant.id] > level)

    upper, lower = map(side, match.sides)
    return Match((upper, lower), table, walkover, match.tie in tree.ties)
