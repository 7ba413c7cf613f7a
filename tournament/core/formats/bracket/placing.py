"""Who is ranked where in a bracket, and where each pair sits."""

from collections.abc import Iterable
from random import Random

from tournament.core import seating
from tournament.core.formats import ranking
from tournament.core.model import Division


def best_first(division: Division, entrant_ids: Iterable[int]) -> tuple[int, ...]:
    """By the heats, then by seed, then by a lot that does not depend on who else has come."""
    heats = ranking.heat_ranking(division, ranking.heat_tallies(division))
    standing = {i: position for position, group in enumerate(heats) for i in group}

    def rank(entrant_id: int) -> tuple[float, ...]:
        entrant = division.by_id[entrant_id]
        lot = Random(f"{division.settings.random_seed}/{entrant.number}").random()
        return standing.get(entrant_id, len(heats)), entrant.seed or float("inf"), lot

    return tuple(sorted(entrant_ids, key=rank))


def at_tables(request: seating.Request, pairs: seating.Tables) -> seating.Tables:
    """From the top of the bracket down, except that a pinned player keeps their table."""
    players, rng = {player.id: player for player in request.players}, Random(request.random_seed)
    pinned: dict[int, list[int]] = {}
    loose = []
    for pair in pairs:
        line_up = rng.sample(pair, 2)
        if request.youngest_first:
            line_up.sort(key=lambda i: players[i].age or float("inf"))
        pins = (players[i].pin for i in pair)
        if pin := next((pin for pin in pins if pin in request.numbers and pin not in pinned), None):
            pinned[pin] = line_up
        else:
            loose.append(line_up)
    rest = iter(loose)
    return tuple(tuple(pinned.get(number) or next(rest)) for number in request.numbers)
