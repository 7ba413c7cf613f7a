import pytest

from tournament import DreidelError, Rules
from tournament.core.game import simulation
from tournament.core.game.simulation import game_length, simulate


# Exact figures from the program published with "Exact analysis of Dreidel game"
# (possiblywrong.wordpress.com, 2024). The margins are about four standard errors.
@pytest.mark.parametrize(
    ("players", "rules", "mean_spins", "first_seat"),
    [(3, {}, 16.927, 0.3992), (3, {"hey": "down", "out": "zero"}, 5.214, 0.4348)],
)
def test_odds_agree_with_exact_analysis(players, rules, mean_spins, first_seat):
    odds = simulate(Rules(tokens=2, refill="empty", **rules), players, 10_000)
    assert odds.mean_spins == pytest.approx(mean_spins, rel=0.04)
    assert odds.win_share[0] == pytest.approx(first_seat, abs=0.02)
    assert (odds.games, odds.tie_share, odds.mean_out) == (10_000, 0, players - 1)
    assert odds.usual_spins < odds.mean_spins < odds.worst_spins


@pytest.mark.parametrize(("players", "minutes", "spins"), [(4, 5, 40), (3, 2, 15)])
def test_a_timed_game_ends_with_the_lap_in_which_the_bell_rings(players, minutes, spins):
    assert simulate(Rules(tokens=500), players, 20, minutes=minutes).mean_spins == spins


def test_a_tied_win_is_split():
    odds = simulate(Rules(laps=1), 2, 500)
    assert odds.tie_share > 0.1
    assert sum(odds.win_share) == pytest.approx(1)


def test_a_doubling_ante_shortens_the_game():
    plain, doubling = (simulate(Rules(ante_doubles=every), 3, 50) for every in (0, 2))
    assert doubling.worst_spins < plain.usual_spins


def test_the_seed_decides_the_games():
    first, again, other = (simulate(Rules(tokens=3), 3, 50, seed=seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("tokens", "players", "games"), [(3, 2, 50_000_000), (1000, 100, 1), (10, 2, 10**12)]
)
def test_a_run_past_the_limit_is_refused_before_it_starts(tokens, players, games):
    with pytest.raises(DreidelError, match=r"200 million|200,000,000"):
        simulate(Rules(tokens=tokens), players, games)


def test_a_run_that_outlasts_its_estimate_stops_at_the_limit(monkeypatch):
    monkeypatch.setattr(simulation, "MAX_SPINS", 1000)
    monkeypatch.setattr(simulation, "sample", lambda *_, **__: None)
    monkeypatch.setattr(simulation, "_rough_spins", lambda *_: 1)
    with pytest.raises(DreidelError, match="limit"):
        simulate(Rules(tokens=1000), 2, 1)


def test_a_game_too_long_to_sample_still_has_a_likely_length():
    length = game_length(Rules(tokens=1000), 4, spins=1000)
    assert 10_000 < length.usual < length.worst
    assert game_length(Rules(tokens=1000, laps=300), 4, spins=1000).worst == 160
