"""Places in a bracket."""

from tournament.core.formats import ranking
from tournament.core.formats.bracket.tree import Tree
from tournament.core.formats.ranking import Group, Measures
from tournament.core.formats.rounds import order


def overall_order(tree: Tree) -> list[Group]:
    """Furthest round first; then the score in the game lost; then, below the final, the heats."""
    division = tree.division
    heats = order.merit(ranking.heat_ranking(division, ranking.heat_tallies(division)))
    measures: dict[int, Measures] = {i: (-1, merit) for i, merit in heats.items()}
    for entrant_id, level in tree.reached.items():
        round_ = tree.rounds.get(level)
        seat = round_.seats.get(entrant_id) if round_ else None
        if round_ and round_.stage.final and seat and seat.score is not None:
            measures[entrant_id] = (level,)
            continue
        lost = entrant_id not in tree.still_in
        showing = (seat.score or 0) if lost and seat and not seat.absent else -1
        measures[entrant_id] = (level, not lost, showing, heats.get(entrant_id, -len(heats)))
    return order.with_spin_offs(division, measures)
