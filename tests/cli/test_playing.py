"""Seating, the clock, results and the finish."""

import pytest


def table(number, round_number, kind, pot, players):
    return {
        "table": number,
        "division": None,
        "round": round_number,
        "kind": kind,
        "pot": pot,
        "players": players,
    }


def seat(number, score=None, *, absent=False):
    return {"number": number, "name": f"P{number}", "score": score, "absent": absent}


def finalists(shell):
    return {player["number"] for player in shell.json("tables")[0]["players"]}


def test_a_table_has_nulls_until_its_result(shell):
    shell.begin(3)
    assert shell.json("tables") == shell.json("standings") == []
    drawn = shell.json("seat")
    a, b, c = (player["number"] for player in drawn[0]["players"])
    assert drawn == shell.json("tables") == [table(1, 1, "heat", None, [*map(seat, (a, b, c))])]
    shell.run("result 1 12 absent 5 --pot 3")
    shell.run("seat")
    scored = [seat(a, 12), seat(b, 0, absent=True), seat(c, 5)]
    assert shell.json("tables --round 1") == [table(1, 1, "heat", 3, scored)]
    assert "absent" in shell.run("tables --round 1")


def test_an_evening_runs_to_a_champion(shell):
    shell.begin(3, "--set heats=1 --set qualifiers=2")
    shell.run("seat")
    shell.run(f"result 1 {shell.counts({1: 20, 2: 5, 3: 5})}")
    shell.refuses("seat --json", "P2 (#2) and P3 (#3) are tied")
    shell.run("break-tie 3 2")
    assert [found["kind"] for found in shell.json("seat")] == ["final"]
    shell.refuses("finish", "still needs the result")
    shell.run(f"result 1 {shell.counts({3: 20})}")
    shell.run("finish")
    assert shell.json("standings") == [
        {"place": place, "number": n, "name": f"P{n}", "division": None, "score": s, "wins": w}
        for place, n, s, w in [(1, 3, 5, 0), (2, 1, 20, 1), (3, 2, 5, 0)]
    ]
    assert shell.run("standings").splitlines()[1].split()[:3] == ["1", "3", "P3"]
    assert [champion["name"] for champion in shell.json("champions")] == ["P3"]
    shell.run("reopen")
    assert shell.json("champions") == []


def test_a_wrong_sum_needs_accepting(shell):
    shell.begin(2)
    shell.run("seat")
    shell.refuses("result 1 9 9", "2 short")
    assert "--accept" in shell.notes
    shell.run("result 1 9 9 --accept 'eaten or lost'")
    assert shell.json("tables")[0]["pot"] == 0


def test_a_result_names_its_round_when_two_or_none_await_the_table(shell):
    shell.begin(2)
    shell.run("seat")
    shell.refuses("seat", "--ahead")
    shell.run("seat --ahead")
    shell.refuses("result 1 15 5", "--round 2")
    shell.run("result 1 15 5 --round 2")
    shell.run("result 1 11 9")
    shell.refuses("result 1 12 8", "has its result already")
    shell.run("result 1 12 8 --round 1")
    assert [player["score"] for player in shell.json("tables --round 1")[0]["players"]] == [12, 8]


@pytest.mark.parametrize(("flag", "final"), [("--keep-seating", {1, 2}), ("--reseat", {1, 3})])
def test_a_correction_across_the_cut_needs_a_choice(shell, flag, final):
    shell.begin(3, "--set heats=1 --set qualifiers=2")
    shell.run("seat")
    shell.run(f"result 1 {shell.counts({1: 20, 2: 10})}")
    correction = f"result 1 {shell.counts({1: 20, 3: 10})} --round 1"
    shell.run("seat")
    shell.refuses(correction, "--keep-seating or --reseat")
    shell.run(f"{correction} {flag}")
    assert finalists(shell) == final


def test_move_seats_a_latecomer_and_unseat_takes_the_round_back(shell):
    shell.begin(2)
    shell.run("seat")
    shell.run("add P3")
    assert finalists(shell) == {1, 2}
    shell.run("move 3 1")
    assert shell.json("tables")[0]["players"][-1] == seat(3)
    shell.run("unseat")
    assert shell.json("tables") == []


def test_times_are_in_seconds_and_have_no_pot(shell):
    shell.begin(2, "--set scoring=seconds")
    shell.run("seat")
    shell.refuses("result 1 -1.5 3", "not a time")
    shell.run("result 1 12,4 7.05")
    (found,) = shell.json("tables")
    assert (found["pot"], [player["score"] for player in found["players"]]) == (None, [12.4, 7.05])
    assert shell.json("standings")[0]["score"] == 12.4


def test_the_clock_goes_through_its_four_states(shell, now):
    shell.begin(2)
    shell.run("seat")
    for action, state, left in [
        ("", "ready", 900),
        ("start", "running", 900),
        ("pause", "paused", 890),
        ("start", "running", 890),
        ("stop", "over", 0),
    ]:
        expected = [{"division": None, "state": state, "seconds_left": left}]
        assert shell.json(f"clock {action}") == expected
        now.advance(seconds=10)


def test_a_clock_that_counts_up_has_no_seconds_left(shell):
    shell.begin(2, "--set minutes=0")
    shell.run("seat")
    assert shell.json("clock start")[0]["seconds_left"] is None


@pytest.fixture
def school(shell):
    shell.begin(0, "--set heats=0")
    shell.run("division add Juniors --grades K-2 --set tokens=8")
    shell.run("division add Seniors --grades 3-5")
    for number, grade in enumerate("K14", start=1):
        shell.run(f"add P{number} --grade {grade}")
    shell.run("add P4 --division Seniors")
    return shell


def test_lists_cover_all_divisions_unless_narrowed(school):
    def divisions(line):
        return [row["division"] for row in school.json(line)]

    assert divisions("seat") == divisions("tables") == divisions("clock") == ["Juniors", "Seniors"]
    assert divisions("players --division seniors") == ["Seniors"] * 2
    assert divisions("--division Juniors tables") == ["Juniors"]
    assert school.json("settings --division Juniors")["tokens"] == 8
    school.refuses("check-out 3 --division Juniors", "not in that division")
    school.run("check-out --all --division Juniors")
    assert [player["present"] for player in school.json("players")] == [False, False, True, True]


def test_commands_act_on_the_divisions_that_are_ready_and_note_the_others(school):
    school.run("seat")
    school.refuses("finish", "Seniors: Final still needs")
    school.run("result 1 10 6")
    school.run("finish")
    assert "Seniors: Final still needs" in school.notes
    assert [row["division"] for row in school.json("champions")] == ["Juniors"]
    school.run("unseat")
    assert "Juniors" in school.notes
    assert [row["division"] for row in school.json("tables")] == ["Juniors"]


def test_a_finished_division_is_named_once_in_a_refusal(school):
    for line in ("seat", "result 1 10 6", "finish"):
        school.run(line)
    school.refuses("unseat --division Juniors", "Juniors: The champion has been crowned.")
    assert school.notes.count("Juniors") == 1


def test_in_a_second_contest_either_of_a_players_numbers_will_do(shell):
    shell.begin(2)
    shell.run("division add Spin --set scoring=seconds")
    shell.run("add P2 --division Spin")
    for command, number, here in (("check-out", 2, False), ("check-in", 3, True)):
        shell.run(f"{command} {number} --division Spin")
        listed = [(found["number"], found["present"]) for found in shell.json("players")]
        assert listed == [(1, True), (2, True), (3, here)]
