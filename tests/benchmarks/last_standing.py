"""Plays last one standing against its plans: python -m tests.benchmarks.last_standing"""

from statistics import mean, median, quantiles

from tests.core.planning.standing_evening import play_evening, share_on_time
from tournament.core.formats.choosing import resolved
from tournament.core.model.settings import Value
from tournament.core.planning.planner import plan

EVENINGS = 200
FORMAT = {"format": "last-standing"}
PLANS: tuple[tuple[int, int, dict[str, Value]], ...] = (
    (6, 45, {}),
    (6, 45, {"tokens": 100}),
    (12, 60, {}),
    (18, 60, {}),
    (48, 45, {}),
    (48, 60, {"rebuys": 1}),
    (48, 120, {}),
    (120, 90, {}),
)


def main() -> None:
    print("48 players: doubling, end (5% to 95%), first out, moves, announcements")
    for every in (3, 5, 8):
        settings = resolved({**FORMAT, "ante_doubles": every})
        evenings = [play_evening(settings, 48, seed) for seed in range(EVENINGS)]
        minutes, first_out, moves, announcements = zip(*evenings, strict=True)
        early, *_, late = quantiles(minutes, n=20)
        print(
            f"{every:>4}  {median(minutes):.0f} ({early:.0f} to {late:.0f})  "
            f"{median(first_out):.0f}  {mean(moves):.0f}  {mean(announcements):.0f}"
        )
    print("Players, time, doubling, minutes of play planned, within 15% of that")
    for players, time, chosen in PLANS:
        found = plan(players, time, {**FORMAT, **chosen})
        assert found.schedule
        print(
            f"{players:>4}{time:>5}{found.settings['ante_doubles']:>4}"
            f"{found.schedule.minutes:>5}{share_on_time(found, players, EVENINGS):>6.0%}  "
            f"{chosen or ''}"
        )


if __name__ == "__main__":
    main()
