"""Replaying, simulating and planning, none of which needs a file."""

import pytest


@pytest.fixture(autouse=True)
def _unusable_file(shell):
    shell.path.write_text("not a tournament file")


def test_replay_gives_the_state_after_the_spins(shell):
    assert shell.json("replay GS --players 3") == {
        "stacks": [11, 7, 8],
        "pot": 4,
        "out_on_spin": [None] * 3,
        "turn": 3,
        "over": False,
    }
    assert "Seat 3 spins next" in shell.run("replay GS --players 3")


def test_a_finished_replay_has_no_turn(shell):
    assert shell.json("replay S --players 2 --rules family --set tokens=3") == {
        "stacks": [0, 6],
        "pot": 0,
        "out_on_spin": [1, None],
        "turn": None,
        "over": True,
    }


def test_a_replay_says_beside_its_answer_that_it_makes_no_loans(shell):
    assert shell.json("replay '' --players 2 --set second_chance=loan")["turn"] == 1
    assert "no loans" in shell.notes


def test_a_simulation_is_timed_only_when_minutes_are_set(shell):
    line = "simulate --players 3 --games 20 --rules young"
    whole, timed = shell.json(line), shell.json(f"{line} --set minutes=1")
    assert list(whole) == ["games", "mean_spins", "win_share", "tie_share", "mean_out"]
    assert (whole["games"], len(whole["win_share"])) == (20, 3)
    assert sum(timed["win_share"]) == pytest.approx(1)
    assert timed["mean_spins"] <= 9
    assert whole["mean_spins"] > 60
    assert "20 games" in shell.run(line)


def test_a_plan_fits_the_time_and_its_settings_start_a_tournament(shell, tmp_path):
    plan = shell.json("plan --players 23 --time 60 --set tokens=8 --set table_size=6")
    assert set(plan) == {
        "settings",
        "rounds",
        "total_minutes",
        "tables",
        "tokens",
        "dreidels",
        "more_tokens",
    }
    assert plan["more_tokens"]["tokens"] == 23 * plan["more_tokens"]["each"] > plan["tokens"]
    assert plan["total_minutes"] <= 60
    assert (plan["tables"], plan["settings"]["tokens"]) == (4, 8)
    assert plan["rounds"] > 1
    shell.path = tmp_path / "planned.db"
    shell.run("new Night " + " ".join(f"--set {k}={v}" for k, v in plan["settings"].items()))
    assert shell.json("settings").items() >= plan["settings"].items()
