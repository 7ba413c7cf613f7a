"""Last one standing, from the command line."""

import pytest

FORMAT = "--set format=last-standing"


def begin(shell, players, options=""):
    shell.begin(players, f"{FORMAT} {options}")
    shell.run("seat")
    return tables(shell)


def tables(shell):
    return {t["table"]: [p["number"] for p in t["players"]] for t in shell.json("tables")}


def sizes(shell):
    return {table: len(line_up) for table, line_up in tables(shell).items()}


def places(shell):
    return {row["number"]: row["place"] for row in shell.json("standings")}


def out(shell, *numbers):
    shell.run(f"out {' '.join(map(str, numbers))}")


def test_its_defaults(shell):
    shell.begin(2, FORMAT)
    wanted = {"ante_doubles": 5, "tokens": 18, "minutes": 0, "rebuys": 0, "rebuy_minutes": 15}
    assert wanted.items() <= shell.json("settings").items()
    assert shell.json("settings --set ante_doubles=8")["rebuy_minutes"] == 24
    assert shell.json("seat")[0]["kind"] == "last-standing"


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("ante_doubles=0", "fixed ante"),
        ("scoring=seconds", "nobody would go out"),
        ("laps=5", "no limit of laps"),
        ("heats=2", "has no meaning"),
    ],
)
def test_what_makes_no_sense_is_refused_when_it_is_set(shell, setting, cause):
    shell.refuses(f"new Night {FORMAT} --set {setting}", cause)
    shell.begin(0, FORMAT)
    shell.refuses(f"settings --set {setting}", cause)


def test_places_come_from_the_bottom_and_the_last_one_in_is_champion(shell):
    begin(shell, 5)
    out(shell, 2)
    out(shell, 1, 5)
    shell.refuses("finish", "2 are still in")
    shell.run("check-out 3")
    assert places(shell) == {4: 1, 3: 2, 1: 3, 5: 3, 2: 5}
    shell.run("check-out --all")
    shell.run("finish")
    assert [row["name"] for row in shell.json("champions")] == ["P4"]
    assert places(shell) == {4: 1, 3: 2, 1: 3, 5: 3, 2: 5}
    shell.refuses("out --cancel 3", "Reopen")


def test_bad_input_changes_nothing(shell):
    shell.begin(3, FORMAT)
    shell.refuses("out 1", "has not begun")
    shell.run("seat")
    shell.run("add Late")
    shell.refuses("out 4", "has not had a seat")
    shell.run("check-out 4")
    shell.refuses("seat", "Nobody needs to move")
    shell.refuses("seat --final", "no final")
    shell.refuses("out 1 1", "each once")
    shell.refuses("out 1 9", "Nobody has the number 9")
    shell.refuses("out 1 2 3", "leave nobody in")
    shell.refuses("out --cancel 1", "is not out")
    out(shell, 1)
    shell.refuses("out 2 1", "already out")
    shell.refuses("rebuy 1", "no rebuys")
    shell.refuses("move 1 1", "is out")
    shell.refuses("unseat", "has results")
    out(shell, 2)
    shell.refuses("out 3", "last one in")


def test_other_formats_have_no_outs_or_rebuys(shell):
    shell.begin(3)
    shell.run("seat")
    shell.refuses("out 1", "only for last one standing")
    shell.refuses("rebuy 1", "only for last one standing")
    shell.refuses("settings --set rebuys=1", "has no meaning")


def test_a_table_is_broken_up_as_soon_as_the_others_can_hold_its_players(shell):
    first = begin(shell, 13)
    out(shell, first[2][0])
    assert "Table 2 closes" in shell.notes
    assert sizes(shell) == {1: 5, 2: 3, 3: 4}
    shell.run("seat")
    assert sizes(shell) == {1: 6, 3: 6}
    assert (tables(shell)[1][:5], tables(shell)[3][:4]) == (first[1], first[3])
    shell.run("undo")
    assert sizes(shell) == {1: 5, 2: 3, 3: 4}


def test_tables_are_evened_out_when_they_differ_by_three(shell):
    first = begin(shell, 12)
    out(shell, *first[1][:2])
    shell.refuses("seat", "Nobody needs to move")
    out(shell, first[1][2])
    shell.run("seat")
    assert tables(shell) == {1: [*first[1][3:], first[2][5]], 2: first[2][:5]}


def test_a_cancelled_out_gives_back_the_same_seat_and_uses_no_rebuy(shell):
    first = begin(shell, 12, "--set rebuys=1")
    one, other = first[2][1], first[2][3]
    out(shell, one, other)
    shell.run(f"out --cancel {other} {one}")
    assert tables(shell) == first
    out(shell, one)
    shell.run(f"rebuy {one}")


def test_an_out_is_cancelled_after_its_table_has_gone(shell):
    first = begin(shell, 13)
    mistake, later = first[2][0], first[1][0]
    shell.run(f"check-out {mistake}")
    shell.run("seat")
    out(shell, later)
    shell.run(f"out --cancel {mistake}")
    assert mistake in tables(shell)[1]
    assert (places(shell)[mistake], places(shell)[later]) == (1, 13)
    assert all(player["present"] for player in shell.json("players"))


def test_rebuys_are_limited_in_number_and_in_time(shell, now):
    first = begin(shell, 11, "--set rebuys=1")
    one, other = first[1][:2]
    shell.run("clock start")
    shell.refuses(f"rebuy {one}", "still in")
    out(shell, one, first[2][0])
    shell.run(f"rebuy {one}")
    assert tables(shell)[2][-1] == one
    out(shell, one, other)
    shell.refuses(f"rebuy {one}", "the most allowed")
    now.advance(minutes=15)
    shell.refuses(f"rebuy {other}", "too late")
    shell.run("settings --set rebuy_minutes=20")
    shell.run(f"rebuy {other}")


def test_when_every_table_is_full_another_is_opened(shell):
    begin(shell, 13, "--set rebuys=1")
    out(shell, 1)
    shell.run("seat")
    shell.run("rebuy 1")
    shell.run("seat")
    assert sorted(sizes(shell).values()) == [4, 4, 5]
    assert sizes(shell).keys() == {1, 2, 3}


def test_latecomers_enter_for_as_long_as_rebuys(shell, now):
    begin(shell, 6)
    shell.run("clock start")
    now.advance(minutes=14)
    shell.run("add Late")
    shell.run("seat")
    assert sizes(shell) == {1: 4, 2: 3}
    now.advance(minutes=1)
    shell.run("add Later")
    assert "too late" in shell.notes
    shell.refuses("seat", "too late for Later")
    shell.refuses("move 8 2", "too late for Later")
    assert 8 not in places(shell)


def test_the_clock_gives_the_ante_and_does_not_start_over(shell, now):
    begin(shell, 4, "--set minutes=11")
    out(shell, 1)
    shell.run("clock start")
    now.advance(minutes=6)
    wanted = {"ante": 2, "next_ante": 4, "seconds_to_next_ante": 240, "average_stack": 24}
    assert wanted.items() <= shell.json("clock")[0].items()
    assert "3 of 4 left" in shell.run("clock")
    now.advance(minutes=30)
    (clock,) = shell.json("clock start")
    assert (clock["state"], clock["ante"]) == ("running", 4)


def test_when_time_runs_out_those_left_rank_by_stack(shell):
    first = begin(shell, 6, "--set table_size=3 --set rebuys=1")
    (a, b, c), (d, e, f) = first.values()
    out(shell, a, b)
    shell.run("result 1 50")
    shell.refuses(f"rebuy {a}", "being counted")
    shell.refuses(f"out {c}", "has been counted")
    shell.refuses("finish", "Count the stacks at table 2")
    shell.run("result 2 50 0 5 --pot 2")
    assert "107 tokens, and 108 were given out" in shell.notes
    shell.refuses("finish", "tied for the title")
    shell.run(f"break-tie {d} {c}")
    shell.run("finish")
    assert places(shell) == {d: 1, c: 2, f: 3, e: 4, a: 5, b: 5}


def test_the_last_table_is_seeded_next_year(shell):
    shell.run("champions add 2025 P2")
    begin(shell, 5, "--set table_size=3")
    for number in (1, 2, 3, 4):
        out(shell, number)
    shell.run("finish")
    assert "P2" in shell.notes
    shell.run(f"new Next --date 2027-12-26 {FORMAT}")
    for number in range(1, 6):
        shell.run(f"add P{number}")
    assert [player["seed"] for player in shell.json("players")] == [None, 2, 4, 3, 1]
