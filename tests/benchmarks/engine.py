"""Times the rules engine and the planner: python -m tests.benchmarks.engine"""

from time import process_time

from tournament.core.game.simulation import simulate
from tournament.core.model.settings import Rules, Value
from tournament.core.planning.planner import plan

SIMULATIONS = (
    ("2 seats, to the last player", Rules(), 2, 8_000, 0),
    ("6 seats, to the last player", Rules(), 6, 800, 0),
    ("6 seats, 15 minutes", Rules(), 6, 9_000, 15),
    ("10 seats, 15 minutes", Rules(), 10, 9_000, 15),
    ("6 seats, doubling ante", Rules(tokens=18, ante_doubles=5), 6, 6_000, 0),
)
PLANS: tuple[tuple[int, int, dict[str, Value]], ...] = (
    (7, 60, {}),
    (10, 60, {"tokens": 18, "ante_doubles": 5}),
    (37, 50, {}),
    (500, 90, {}),
    (10_000, 120, {"results_by": "phones"}),
    (10_000, 600, {"minutes": 0, "ante_doubles": 5}),
)


def main() -> None:
    for name, rules, players, games, minutes in SIMULATIONS:
        start = process_time()
        odds = simulate(rules, players, games, minutes=minutes)
        print(f"{name:<32}{games * odds.mean_spins / (process_time() - start):>10,.0f} spins/s")
    for players, minutes, chosen in PLANS:
        start = process_time()
        plan(players, minutes, chosen)
        name = f"plan {players:,} in {minutes} minutes"
        print(f"{name:<32}{process_time() - start:>10.2f} s  {chosen or ''}")


if __name__ == "__main__":
    main()
