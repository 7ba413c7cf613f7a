"""Kinds of event, and the settings and plans of each format."""

import pytest

from tournament.core.formats import format_of
from tournament.service import practice
from tournament.service.setup.kinds import kinds


def test_a_kind_gives_way_to_a_preset_and_to_a_setting(shell):
    shell.run("new Fair --kind booth --rules young --set minutes=4")
    settings = shell.json("settings")
    keys = ("format", "rank_by", "qualifiers", "tokens", "minutes")
    assert [settings[key] for key in keys] == ["open", "best", 0, 8, 4]
    shell.refuses("new Other --kind gala", "nights")


@pytest.mark.parametrize(
    "line",
    [
        "new Two --set format=open --set heats=3",
        "new Two --set best_of=3",
        "settings --set rank_by=best",
        "settings --set format=bracket --set advance=1",
        "division add Adults --set format=open --set champion_bye=true",
        "plan --players 9 --time 60 --set format=open --set wildcards=2",
    ],
)
def test_a_setting_that_the_format_does_not_use_is_refused(shell, line):
    shell.run("new One")
    shell.refuses(line, "has no meaning in")


def test_a_setting_for_another_format_is_inherited_harmlessly(shell):
    shell.run("new One --set heats=3")
    shell.run("division add Booth --set format=open")
    shell.run("settings --set heats=4 --set rank_by=wins")
    assert shell.json("settings")["heats"] == 4
    booth = shell.json("settings --division Booth")
    assert (booth["heats"], booth["rank_by"]) == (0, "wins")


def test_only_a_second_tournament_for_the_title_is_noted(shell):
    shell.run("new Rehearsal --date 2026-12-01 --set for_title=false")
    shell.run("new Nights --date 2026-12-06 --kind eight-nights")
    assert "already has" not in shell.notes
    shell.run("new Friendly --date 2026-12-07 --set for_title=false")
    assert "already has" not in shell.notes
    shell.run("new Again --date 2026-12-07")
    assert "5787 already has Nights." in shell.notes
    assert "open play" in shell.notes


def test_a_brackets_plan_has_tables_for_its_widest_round(shell):
    plan = shell.json("plan --players 11 --time 60 --set format=bracket")
    assert [plan[key] for key in ("rounds", "tables", "tokens", "total_minutes")] == [4, 4, 80, 60]
    assert (plan["settings"]["heats"], "advance" in plan["settings"]) == (0, False)
    shell.refuses("plan --players 11 --time 30 --kind head-to-head", "at least 40 minutes")


def test_a_booths_plan_has_tables_for_one_game_each(shell):
    # 17 games of five minutes, 16 turnarounds and the prizes make 122; 200 players need 34 games.
    plan = shell.json("plan --players 200 --time 122 --kind booth")
    keys = ("tables", "tokens", "games", "games_an_hour", "total_minutes")
    assert [plan[key] for key in keys] == [2, 120, 34, 17, 122]
    assert shell.json("plan --players 205 --time 122 --kind booth")["tables"] == 3


@pytest.mark.parametrize("kind", kinds())
def test_a_plan_can_be_used_as_it_is_printed(shell, kind):
    sets = shell.run(f"plan --players 30 --time 90 --kind {kind}").splitlines()[-1]
    shell.run(f"new Planned {sets}")
    assert kinds()[kind].chosen.items() <= shell.json("settings").items()


@pytest.mark.parametrize("kind", kinds())
def test_each_kinds_practice_event_is_ready_for_its_next_round(file, kind):
    practice.fill(file, kind)
    division = file.event().general
    assert division.rounds[0].has_results
    assert format_of(division).next_step().action == "seat"
