def test_the_standings_of_open_play_go_night_by_night(shell):
    shell.begin(2, "--set format=open --set rank_by=best")
    for day in ("2026-12-04", "2026-12-04", "2026-12-05"):
        shell.run("seat 1 2")
        shell.run(f"result 1 15 5 --date {day}")
    header, first, *_ = (" ".join(line.split()) for line in shell.run("standings").splitlines())
    assert header.endswith("Name Night 1 Night 2 Best game Total Games won")
    assert first.endswith("★15 ★15 15 45 3")
