"""What holds for any field from 2 to 400."""

from collections import Counter
from dataclasses import replace
from random import Random

from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.core.seating.support import field, first_spin_gap, play, request_for, table_of
from tournament.core.seating import Request, Tables, draw, review
from tournament.core.seating.board import Board
from tournament.core.seating.dealing import deal
from tournament.core.seating.problem import Problem
from tournament.core.seating.sizes import table_sizes
from tournament.wording.seating import review_notes

counts = st.integers(2, 30) | st.integers(2, 400)
sizes = st.integers(2, 10)
heats = st.integers(0, 4)
chances = st.integers(0, 10**6)
quick = settings(max_examples=15, deadline=None, derandomize=True, database=None)


def any_tables(count: int, table_size: int, rng: Random) -> Tables:
    ids = iter(rng.sample(range(1, count + 1), count))
    lengths = table_sizes(count, table_size)
    rng.shuffle(lengths)
    return tuple(tuple(next(ids) for _ in range(length)) for length in lengths)


def possible_request(count: int, table_size: int, rng: Random) -> Request:
    """Rules read off a hidden seating, which shows that they can all be met."""
    hidden = any_tables(count, table_size, rng)
    at = table_of(hidden)
    seeds = {rng.choice(table): seed for seed, table in enumerate(hidden[: rng.randrange(9)], 1)}
    families: dict[int, frozenset[str]] = {}
    for name in range(rng.randrange(count // 2 + 1)):
        for table in rng.sample(hidden, min(len(hidden), rng.randint(2, 5))):
            families.setdefault(rng.choice(table), frozenset({str(name)}))
    pinned = rng.sample(sorted(at), rng.randrange(count // 4 + 2))
    players = [
        player._replace(
            families=families.get(player.id, frozenset()),
            pin=at[player.id] if player.id in pinned else None,
            seed=seeds.get(player.id),
        )
        for player in field(count)
    ]
    pairs = [(rng.randint(1, count), rng.randint(1, count)) for _ in range(count // 4)]
    return request_for(
        players,
        table_size,
        together=tuple(table[:2] for table in hidden if rng.random() < 0.3),
        apart=tuple((a, b) for a, b in pairs if at[a] != at[b]),
    )


def wild_request(count: int, table_size: int, rng: Random) -> Request:
    """Rules that contradict each other, and a past with other people in it."""
    tables = len(table_sizes(count, table_size))
    players = [
        player._replace(
            families=frozenset(rng.sample("abcde", rng.randrange(3))),
            pin=rng.choice((None, None, 1, rng.randint(1, tables + 1))),
            seed=rng.choice((None, None, player.id)),
            age=rng.choice((None, 7, 8)),
        )
        for player in field(count)
    ]
    pairs = [(rng.randint(1, count + 1), rng.randint(1, count + 1)) for _ in range(count)]
    others = [any_tables(rng.randint(2, count + 5), rng.randint(2, 10), rng) for _ in range(4)]
    return request_for(
        players,
        table_size,
        together=tuple(pairs[::3]),
        apart=tuple(pairs[::2]),
        history=tuple(others[: rng.randrange(3)]),
        plan=tuple(others[2:]),
        standing=tuple(rng.sample(range(1, count + 2), count)),
        youngest_first=rng.random() < 0.3,
    )


@quick
@given(counts, sizes, heats, chances)
@example(2, 2, 1, 0)
@example(400, 6, 2, 0)
def test_everyone_is_seated_once_at_even_tables_whatever_is_asked(
    count: int, table_size: int, heats_left: int, chance: int
) -> None:
    request = replace(wild_request(count, table_size, Random(chance)), heats_left=heats_left)
    drawn = draw(request)
    for tables in drawn.tables, *drawn.plan:
        lengths = [len(table) for table in tables]
        assert sorted(p for table in tables for p in table) == list(range(1, count + 1))
        assert len(lengths) == len(request.numbers)
        assert 2 <= min(lengths) >= max(lengths) - 1
    assert len(review_notes(review(request, drawn.tables))) <= 16


@settings(quick, max_examples=40)
@given(counts, sizes, heats, chances)
@example(400, 5, 3, 0)
@example(112, 2, 0, 6873)
def test_rules_that_can_all_be_met_are(
    count: int, table_size: int, heats_left: int, chance: int
) -> None:
    request = replace(possible_request(count, table_size, Random(chance)), heats_left=heats_left)
    at = table_of(draw(request).tables)
    assert all(player.pin in (None, at[player.id]) for player in request.players)
    assert all(at[a] == at[b] for a, b in request.together)
    assert all(at[a] != at[b] for a, b in request.apart)
    assert len({at[player.id] for player in request.seeds}) == len(request.seeds)
    assert all(at[player.id] == 1 for player in request.seeds[:1])
    homes = Counter((name, at[player.id]) for player in request.players for name in player.families)
    assert set(homes.values()) <= {1}


@quick
@given(counts, sizes, st.integers(1, 6), chances)
@example(22, 2, 6, 1)
def test_first_spins_differ_by_at_most_one(
    count: int, table_size: int, heat_count: int, chance: int
) -> None:
    assert first_spin_gap(play([field(count)] * heat_count, table_size, chance)) <= 1


@quick
@given(st.integers(11, 40), sizes, chances)
def test_the_running_cost_matches_a_count_from_scratch(
    count: int, table_size: int, chance: int
) -> None:
    rng = Random(chance)
    problem = Problem(replace(wild_request(count, table_size, rng), heats_left=3))
    board = Board(problem, [deal(problem, rules, rng) for rules in problem.rules], problem.rules)
    for _ in range(50):
        heat, player, table = map(rng.randrange, (3, count, problem.tables))
        if swap := board.best_swap(heat, player, [table], set(), rng):
            board.make(swap)
    assert board.cost == problem.cost(board.heats) >= problem.floor(problem.rules)
    assert board.burden == Board(problem, board.heats, problem.rules).burden
