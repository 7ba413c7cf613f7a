"""Open play, from the command line."""

import pytest

BOOTH = "--set format=open --set after_game=leave --set rank_by=best --set table_size=3"
FAMILY = "--set format=open --set table_size=3"


def line_ups(tables):
    return {t["table"]: sorted(p["number"] for p in t["players"]) for t in tables}


def play(shell, scores, options=""):
    """Seat exactly these, and save their scores."""
    (table,) = shell.json(f"seat {' '.join(map(str, scores))}")
    counts = " ".join(map(str, scores.values()))
    shell.run(f"result {table['table']} {counts} --accept eaten {options}")


def order(shell):
    return [(row["number"], row["score"]) for row in shell.json("standings")]


def here(shell):
    return [player["number"] for player in shell.json("players") if player["present"]]


def test_where_players_stay_everyone_is_seated_evenly(shell):
    shell.begin(7, FAMILY)
    tables = shell.json("seat")
    assert sorted(len(table["players"]) for table in tables) == [2, 2, 3]
    assert {(table["kind"], table["round"]) for table in tables} == {("open", 1)}
    shell.refuses("seat", "Fewer than two are waiting")


def test_a_booth_fills_whole_tables_with_those_who_have_waited_longest(shell):
    shell.begin(5, BOOTH)
    shell.run("check-out 1")
    shell.run("check-in 1")
    shell.run("check-in 2")  # Here already, so keeps their turn.
    assert line_ups(shell.json("seat")) == {1: [2, 3, 4]}
    assert line_ups(shell.json("seat")) == {2: [1, 5]}
    assert [(t["table"], t["round"]) for t in shell.json("tables")] == [(1, 1), (2, 2)]


def test_a_result_frees_the_number_and_checks_out_but_a_correction_does_not(shell):
    shell.begin(8, BOOTH)
    shell.run("seat 1 2 3")
    shell.run("seat 4 5")
    shell.run("result 1 10 12 8")
    assert here(shell) == [4, 5, 6, 7, 8]
    assert line_ups(shell.json("seat")) == {1: [6, 7, 8]}
    shell.run("check-in 1")
    shell.run("result 1 20 5 5 --round 1")
    assert 1 in here(shell)
    assert order(shell)[0] == (1, 20)
    assert line_ups(shell.json("tables")) == {1: [6, 7, 8], 2: [4, 5]}


def test_naming_players_checks_them_in_and_refuses_one_who_is_playing(shell):
    shell.begin(4, BOOTH)
    shell.run("check-out 3")
    (table,) = shell.json("seat 3 1")
    assert [player["number"] for player in table["players"]] == [3, 1]
    assert 3 in here(shell)
    shell.refuses("seat 1 2", "P1 is playing at table 1")
    shell.refuses("seat 2", "two or more")
    shell.refuses("seat 2 2", "each once")


@pytest.mark.parametrize(
    ("rank_by", "expected"),
    [
        ("total", [(2, 24), (3, 19), (1, 12)]),
        ("best", [(3, 19), (2, 14), (1, 6)]),
        ("wins", [(1, 2), (2, 1), (3, 1)]),
    ],
)
def test_the_score_is_the_figure_ranked_by(shell, rank_by, expected):
    shell.begin(4, f"{FAMILY} --set rank_by={rank_by}")
    for game in ({1: 6, 2: 5}, {1: 6, 2: 5}, {2: 14, 4: 0}, {3: 19, 4: 1}):
        play(shell, game)
    assert order(shell)[:3] == expected


def test_games_are_dated_and_a_correction_keeps_the_date(shell):
    shell.begin(2, FAMILY)
    play(shell, {1: 12, 2: 8}, "--date 2026-12-05")
    play(shell, {1: 12, 2: 8})
    shell.run("result 1 8 12 --round 1")
    first, second = (shell.json(f"tables --round {n}")[0]["date"] for n in (1, 2))
    assert first == "2026-12-05" < second
    shell.refuses("result 1 8 12 --round 1 --date Friday", "not a date")


def test_a_game_is_typed_as_played_whether_or_not_it_was_seated(shell):
    shell.begin(5, FAMILY)
    shell.run("result 1 12 8 --players 4,5 --date 2026-12-05")
    shell.run("seat 1 2")
    shell.refuses("result 2 12 8 --players 1,3", "P1 is playing at table 1")
    shell.run("result 1 15 5 --players 3,1")
    shell.run("result 1 11 9 --players 4,2 --round 1")
    assert order(shell) == [(3, 15), (4, 11), (2, 9), (1, 5)]
    assert shell.json("tables --round 1")[0]["date"] == "2026-12-05"


def test_players_move_between_tables_of_different_rounds(shell):
    shell.begin(6, FAMILY)
    shell.run("seat 1 2")
    shell.run("seat 3 4 5")
    shell.run("move 3 1")
    shell.run("move 6 2")
    assert line_ups(shell.json("tables")) == {1: [1, 2, 3], 2: [4, 5, 6]}


def test_the_title_waits_for_results_and_a_spin_off_and_can_go_to_one_who_left(shell):
    shell.begin(4, BOOTH)
    play(shell, {1: 10, 2: 10})
    shell.run("seat")
    shell.refuses("finish", "Table 1 still needs its result")
    shell.run("result 1 9 9 --pot 2")
    shell.refuses("finish", "tied for the title")
    shell.run("break-tie 2 1")
    play(shell, {3: 1, 4: 2})  # The spin-off outlasts other people's games.
    assert shell.json("champions") == []
    shell.run("finish")
    assert [champion["name"] for champion in shell.json("champions")] == ["P2"]
    shell.run("new Next --date 2027-12-25 --set format=open")
    assert shell.json("add P2")["defending"]


def test_a_spin_off_lapses_when_the_level_players_play_again(shell):
    shell.begin(2, FAMILY)
    play(shell, {1: 10, 2: 10})
    shell.run("break-tie 2 1")
    play(shell, {1: 10, 2: 10})
    shell.refuses("finish", "tied for the title")


def test_a_final_closes_open_play_and_follows_a_correction(shell):
    shell.begin(4, f"{FAMILY} --set qualifiers=2")
    play(shell, {1: 15, 2: 5})
    play(shell, {3: 12, 4: 8})
    shell.refuses("finish", "Seat the final")
    assert line_ups(shell.json("seat --final")) == {1: [1, 3]}
    shell.refuses("seat 2 4", "closed open play")
    shell.refuses("settings --set rank_by=wins", "cannot change")
    shell.refuses("result 1 8 12 --round 2", "changes who qualified")
    shell.run("result 1 8 12 --round 2 --reseat")
    assert line_ups(shell.json("tables")) == {1: [1, 4]}
    shell.run(f"result 1 {shell.counts({4: 20})}")
    shell.run("finish")
    assert [number for number, _ in order(shell)] == [4, 1, 3, 2]


def test_a_booths_final_names_the_leaders_to_call_back(shell):
    shell.begin(3, f"{BOOTH} --set qualifiers=2")
    play(shell, {1: 15, 2: 5, 3: 10})
    shell.refuses("seat --final", "P1 (#1) and P3 (#3)")
    shell.run("check-in 1 2")
    assert line_ups(shell.json("seat --final")) == {1: [1, 2]}


def test_divisions_share_the_free_tables_and_a_spin_is_ranked_in_seconds(shell):
    shell.run("new Fair --set format=open")
    shell.run("division add Tokens")
    shell.run("division add Spin --set scoring=seconds")
    for number in range(1, 5):
        shell.run(f"add P{number} --division {'Tokens' if number < 3 else 'Spin'}")
    assert line_ups(shell.json("seat")) == {1: [1, 2], 2: [3, 4]}
    shell.run("result 1 12 8")
    shell.run("result 2 9.5 9.5")
    play(shell, {3: 12.25, 4: 3})
    assert order(shell)[2:] == [(3, 12.25), (4, 9.5)]


def test_what_makes_no_sense_is_refused(shell):
    shell.begin(2, FAMILY)
    assert shell.json("settings")["qualifiers"] == 0
    shell.refuses("settings --set qualifiers=4", "one final table")
    shell.refuses("seat --final", "There is no final")
    shell.begin(2)
    shell.refuses("seat 1 2", "the draw says who plays")
    shell.refuses("seat --final", "Next: Seat heat 1")
    shell.run("seat")
    shell.refuses("result 1 12 8 --date 2026-12-05", "Only the games of open play")
    shell.refuses("result 1 12 8 --players 1,2 --date 2026-12-05", "Only the games of open play")
