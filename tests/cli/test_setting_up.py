"""Tournaments, settings, players and past champions."""

from pathlib import Path

import pytest

from tests.roster.helpers import write_xlsx
from tournament.core.model.settings import SETTINGS


def test_new_defaults_to_today_in_hanukkah_and_else_to_the_next_first_candle(shell, now):
    assert shell.json("new Night") == {"name": "Night", "date": "2026-12-06", "hebrew_year": 5787}
    now.advance(days=100)
    assert shell.json("new Night") == {"name": "Night", "date": "2027-12-24", "hebrew_year": 5788}
    assert "Shabbat" in shell.notes


def test_set_overrides_a_preset_and_settings_shows_every_key(shell):
    shell.run("new Night --set tokens=9 --rules young")
    shown = shell.json("settings --set champion_bye=true --set heats=3")
    assert list(shown) == list(SETTINGS)
    keys = ("tokens", "minutes", "final_minutes", "heats", "champion_bye", "out")
    assert [shown[key] for key in keys] == [9, 5, 5, 3, True, "cannot-pay"]
    assert "champion_bye" in shell.run("settings")


def test_a_tournament_is_chosen_by_name_or_either_year_and_is_otherwise_the_last_made(shell):
    for name, year in (("Shul", 2026), ("School", 2026), ("Shul", 2024)):
        shell.run(f"new {name} --date {year}-12-29 --set tokens={year - 2000}")
    options = ("", "--tournament school", "--tournament 5785", "--tournament 2024")
    assert [shell.json(f"{option} settings")["tokens"] for option in options] == [24, 26, 24, 24]
    shell.refuses("--tournament Shul players", "more than one")
    shell.refuses("--tournament 2026 players", "more than one")


def test_a_player_has_every_key_and_null_for_the_unknown(shell):
    shell.run("champions add 2024 'דוד כהן'")
    shell.begin(0)
    champion = shell.json("add 'דוד כהן' --family Cohen --grade 3rd --class 3B --age 8")
    assert champion == {
        "number": 1,
        "name": "דוד כהן",
        "members": [],
        "family": "Cohen",
        "grade": "3",
        "class": "3B",
        "division": None,
        "present": True,
        "seed": 1,
        "defending": True,
    }
    assert "defending champion" in shell.notes
    unknown = dict.fromkeys(("family", "grade", "class", "seed"))
    other = champion | unknown | {"number": 2, "name": "Sam [/] Levi", "defending": False}
    assert shell.json("add 'Sam [/] Levi'") == other
    assert shell.json("players") == [champion, other]
    assert "Sam [/] Levi" in shell.run("players")


def test_a_team_lists_its_members(shell):
    shell.begin(0, "--set team_size=2")
    team = shell.json("add Latkes --member Ari --member Noam")
    assert (team["number"], team["name"], team["members"]) == (1, "Latkes", ["Ari", "Noam"])
    shell.run("add Talia")
    assert "no seat until put in a team" in shell.notes


def test_players_check_in_and_out_by_number_or_all(shell):
    shell.begin(3)
    shell.run("check-out --all")
    shell.run("check-in 1 3")
    assert [player["present"] for player in shell.json("players")] == [True, False, True]


def test_import_previews_without_a_tournament_and_adds_each_player_once(shell):
    Path("list.csv").write_bytes("Name,Grade\nZoë Lévy,3rd\nAri Gold,K\nTotal,2\n".encode("cp1252"))
    preview = shell.json("import list.csv --dry-run --encoding cp1252")
    assert list(preview) == ["players", "skipped", "warnings"]
    assert preview["players"][0] == {
        "name": "Zoë Lévy",
        "family": None,
        "grade": "3",
        "class": None,
        "status": "new",
    }
    assert [(skip["row"], bool(skip["reason"])) for skip in preview["skipped"]] == [(4, True)]
    assert preview["skipped"][0]["text"].startswith("Total")
    shell.refuses("import list.csv", "no tournament")
    shell.begin(0)
    shell.run("import list.csv")
    assert [player["present"] for player in shell.json("players")] == [False, False]
    again = shell.json("import list.csv --check-in")
    assert [player["status"] for player in again["players"]] == ["registered"] * 2
    assert [player["present"] for player in shell.json("players")] == [True, True]


def test_import_says_which_sheet_a_skipped_row_is_on(shell):
    rows = [["Name", "Grade"], ["Ari Gold", "3"], ["Total", "1"]]
    write_xlsx(Path("list.xlsx"), {"3A": rows, "3B": rows})
    said = shell.run("import list.xlsx --dry-run")
    assert "Skipped row 3 of “3A”" in said
    assert "Skipped row 3 of “3B”" in said


def test_import_update_applies_changes_and_reports_the_unlisted(shell):
    shell.begin(0)
    Path("old.csv").write_text("Name,Class\nEli Shapiro,3A\nAri Gold,3A\nTal Oz,3A\nDov Paz,3A\n")
    Path("new.csv").write_text(
        "Name,Class,Status\nEli Shapira,3A,\nAri Gold,3A,Cancelled\nTal Oz,3A,\nGil Baum,3A,\n"
    )
    shell.run("import old.csv")
    before = shell.json("players")
    plan = shell.json("import new.csv --update --dry-run")
    assert shell.json("players") == before
    assert [player["status"] for player in plan["players"]] == ["registered", "registered", "new"]
    respelled = {"name": {"from": "Eli Shapiro", "to": "Eli Shapira"}}
    assert plan["changed"] == [{"number": 1, "name": "Eli Shapira", "changes": respelled}]
    assert plan["cancelled"] == [{"number": 2, "name": "Ari Gold", "removed": True}]
    assert plan["unlisted"] == [{"number": 4, "name": "Dov Paz"}]
    assert shell.json("import new.csv --update") == plan
    names = [player["name"] for player in shell.json("players")]
    assert names == ["Eli Shapira", "Tal Oz", "Dov Paz", "Gil Baum"]
    shell.run("undo")
    assert shell.json("players") == before


def test_forget_needs_a_yes(shell):
    shell.begin(2)
    shell.refuses("forget 1", "--yes")
    shell.run("forget 1 --yes")
    assert [player["name"] for player in shell.json("players")] == ["(forgotten)", "P2"]
    assert shell.json("log") == []


def test_the_roll_of_honour_is_newest_first_in_both_years(shell):
    shell.run("champions add 2019 'Ari Gold'")
    shell.run("champions add 5785 Noam --division Juniors")
    roll = [
        {"year": 2024, "hebrew_year": 5785, "name": "Noam", "division": "Juniors"},
        {"year": 2019, "hebrew_year": 5780, "name": "Ari Gold", "division": None},
    ]
    assert shell.json("champions") == roll
    assert shell.json("champions --division juniors") == roll[:1]
    assert "Ari Gold" in shell.run("champions")


@pytest.mark.parametrize(
    ("options", "shape"), [("--set scoring=seconds", [2, 6, 15]), ("--side-contest", [1, 0, 0])]
)
def test_a_longest_spin_division_has_the_events_format_unless_it_is_a_side_contest(
    shell, options, shape
):
    shell.begin(0)
    shell.run(f"division add Spin {options}")
    settings = shell.json("settings --division Spin")
    assert [settings[key] for key in ("scoring", "heats", "qualifiers", "minutes")] == [
        "seconds",
        *shape,
    ]


def test_new_minutes_reach_a_seated_round_until_they_are_undone(shell):
    shell.begin(2)
    shell.run("seat")
    shell.run("settings --set minutes=5")
    assert shell.json("clock")[0]["seconds_left"] == 300
    shell.run("undo")
    assert shell.json("clock")[0]["seconds_left"] == 900
