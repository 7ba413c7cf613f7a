"""What a corrected result does to the part of a bracket that is already seated."""

from dataclasses import replace

from tournament.core.formats.answers import Upset
from tournament.core.formats.bracket import placing
from tournament.core.formats.bracket.tree import Tree
from tournament.core.formats.rounds import corrections
from tournament.core.model import Division, Round


def find_upset(before: Division, after: Division, corrected: Round) -> Upset | None:
    following = next((r for r in after.past_heats if r.number > corrected.number), None)
    if following is None:
        return None
    if not corrected.field:
        return corrections.find_upset(before, after, corrected) or _reranked(before, after)
    old, new = (_as_it_stood(division, corrected) for division in (before, after))
    if old.still_in == new.still_in or (new.still_in == following.field and not new.ties):
        return None
    tied = tuple(i for tie in new.ties for i in tie.entrants)
    return Upset(
        following,
        coming_in=tuple(i for i in new.still_in if i not in (*following.field, *tied)),
        going_out=tuple(i for i in following.field if i not in new.still_in),
        tied=tied,
    )


def _as_it_stood(division: Division, round_: Round) -> Tree:
    """Just after that round, whoever has gone home since."""
    rounds = [earlier for earlier in division.past_heats if earlier.number <= round_.number]
    everyone = tuple(entrant._replace(present=True) for entrant in division.entrants)
    return Tree(replace(division, entrants=everyone), rounds[0].field, rounds)


def _reranked(before: Division, after: Division) -> Upset | None:
    """The same players in another order matter only while the bracket can still be drawn anew."""
    first = after.past_heats[0]
    old, new = (placing.best_first(division, first.field) for division in (before, after))
    if new in (old, first.field) or not after.unplayed_from(first):
        return None
    moved = tuple(i for i, was in zip(new, first.field, strict=True) if i != was)
    return Upset(first, coming_in=(), going_out=(), tied=(), moved=moved)
