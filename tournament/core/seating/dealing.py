"""Quick ways to seat one heat, for a search to start from."""

from collections import Counter
from heapq import heapreplace
from random import Random

from tournament.core.seating.costs import Heat, HeatRules
from tournament.core.seating.problem import Problem


def deal(problem: Problem, rules: HeatRules, rng: Random) -> Heat:
    """Seat by chance, after placing those who belong at a table or with each other."""
    tables: list[list[int]] = [[] for _ in problem.sizes]
    homes = {home.player: home.table for home in reversed(rules.homes)}
    parties = rng.sample(problem.parties, len(problem.parties))
    alone = homes.keys() - {player for party in parties for player in party}
    parties += [[player] for player in sorted(alone)]
    pinned, housed = problem.pins.keys(), homes.keys()
    parties.sort(
        key=lambda party: (pinned.isdisjoint(party), housed.isdisjoint(party), -len(party))
    )
    emptiest = sorted((0, rng.random(), table) for table in range(problem.tables))
    for party in parties:
        while len(tables[table := emptiest[0][2]]) > emptiest[0][0]:  # it has filled since
            heapreplace(emptiest, (len(tables[table]), rng.random(), table))
        wanted = [problem.pins[p] for p in party if p in pinned]
        wanted += [homes[p] for p in party if p in housed]
        for player in party:
            tables[problem.pins.get(player, wanted[0] if wanted else table)].append(player)
    return complete(problem, rules, [tuple(table) for table in tables], rng)


def complete(problem: Problem, rules: HeatRules, partial: Heat, rng: Random) -> Heat:
    """Make a whole heat out of any tables, moving as few of their players as possible."""
    if len(partial) > problem.tables:
        partial = sorted(partial, key=len, reverse=True)[: problem.tables]
    partial = bring_home(rules, partial + [()] * (problem.tables - len(partial)))
    tables = [list(table) for table in partial]
    sizes = _sizes(problem, tables)
    for index, table in enumerate(tables):
        if len(table) > sizes[index]:
            table.sort(key=lambda player: problem.pins.get(player) != index)
            del table[sizes[index] :]

    seated = {player for table in tables for player in table}
    if len(seated) < len(problem.players):
        order = rng.sample(range(problem.tables), problem.tables)
        free = [
            table
            for room in range(max(sizes), 0, -1)
            for table in order
            if sizes[table] - len(tables[table]) >= room
        ]
        waiting = [player for player in _by_group(problem, rules, rng) if player not in seated]
        for player, index in zip(waiting, free, strict=True):
            tables[index].append(player)
    return [tuple(table) for table in tables]


def _by_group(problem: Problem, rules: HeatRules, rng: Random) -> list[int]:
    """Everyone, with each group in a row, so that dealing them round the tables parts it."""
    everyone = rng.sample(problem.players, len(problem.players))
    groups = rng.sample(rules.groups, len(rules.groups))
    groups.sort(key=lambda group: (group.weight, len(group.members)), reverse=True)
    place = {player: turn for turn, player in enumerate(everyone)}
    grouped = [p for group in groups for p in sorted(group.members, key=place.__getitem__)]
    return list(dict.fromkeys(grouped + everyone))


def part(heat: Heat, players: set[int], rng: Random) -> Heat:
    """Give these players a table each, by swaps with people at the tables that have none."""
    tables = [list(table) for table in heat]
    vacant = [table for table in tables if players.isdisjoint(table)]
    rng.shuffle(vacant)
    for table in tables:
        for seat in [seat for seat, player in enumerate(table) if player in players][1:]:
            other = vacant.pop()
            across = rng.randrange(len(other))
            table[seat], other[across] = other[across], table[seat]
    return [tuple(table) for table in tables]


def bring_home(rules: HeatRules, heat: Heat) -> Heat:
    """Exchange whole tables where that gets players home, which changes nobody's opponents."""
    tables = list(heat)
    table_of = {player: index for index, table in enumerate(tables) for player in table}

    def away(table: tuple[int, ...], index: int) -> int:
        return sum(rules.demands[p].away(index) for p in table if p in rules.demands)

    for player, there, _ in rules.homes:
        here = table_of.get(player, there)
        ours, theirs = tables[here], tables[there]
        if here != there and (
            away(ours, there) + away(theirs, here) < away(ours, here) + away(theirs, there)
        ):
            tables[here], tables[there] = theirs, ours
            table_of |= dict.fromkeys(ours, there) | dict.fromkeys(theirs, here)
    return tables


def _sizes(problem: Problem, tables: list[list[int]]) -> list[int]:
    """The larger sizes go where pins need them, then to the tables that are fullest."""
    small, pinned = min(problem.sizes), Counter(problem.pins.values())
    need = sorted(
        range(problem.tables),
        key=lambda t: (pinned[t] > small, len(tables[t])),
        reverse=True,
    )
    size_of = dict(zip(need, sorted(problem.sizes, reverse=True), strict=True))
    return [size_of[table] for table in range(problem.tables)]
