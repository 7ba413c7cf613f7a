"""Which file is used, and undo, the log and backups."""

import shlex
from pathlib import Path

import pytest

from tournament.__main__ import main
from tournament.service.tournament_file import default_file


def test_the_file_is_the_flags_else_the_variables_else_in_the_data_folder(shell, monkeypatch):
    assert main(["new", "Default"]) == 0
    monkeypatch.setenv("DREIDEL_DB", "new folder/variable.db")
    assert main(["new", "Variable"]) == 0
    shell.run("new Flag")
    for path, name in [
        (shell.path, "Flag"),
        (default_file(), "Default"),
        (Path("new folder/variable.db"), "Variable"),
    ]:
        shell.path = path
        assert [entry["action"] for entry in shell.json("log")] == [f"Start {name}, 5787"]


def test_a_mistyped_file_name_leaves_nothing_behind(shell):
    shell.path = Path("~typo/event.db")
    Path("list.txt").write_text("Ari Gold\nNoam Peretz\n")
    shell.refuses("players", "no tournament yet")
    shell.refuses("new Night --set heats=99", "0 to 20")
    shell.refuses("backup copy.db", "no file")
    shell.refuses("restore missing.db", "no file")
    assert shell.json("champions") == []
    assert len(shell.json("import list.txt --dry-run")["players"]) == 2
    assert not Path("~typo").exists()


@pytest.mark.parametrize("place", ["", "/", "event.db/inside.db"])
def test_a_place_where_no_file_can_be_is_refused(shell, place):
    shell.path = Path(place)
    shell.refuses("new Night", "Choose")


def test_undo_and_redo_outlast_the_process_and_the_log_is_newest_first(shell, now):
    shell.begin(0)
    now.advance(seconds=90)
    shell.run("add Ari")
    assert "Add Ari" in shell.run("undo")
    assert shell.json("players") == []
    shell.run("redo")
    assert shell.json("log") == [
        {"time": "2026-12-06T17:01:30Z", "action": "Add Ari"},
        {"time": "2026-12-06T17:00:00Z", "action": "Start Night, 5787"},
    ]


def test_a_backup_is_restored_here_or_on_another_laptop(shell):
    shell.begin(1)
    shell.run("backup stick.db")
    shell.run("add Lost")
    for path in (shell.path, Path("laptop/new.db")):
        shell.path = path
        shell.run("restore stick.db")
        assert [player["name"] for player in shell.json("players")] == ["P1"]


@pytest.mark.parametrize("header", [b"scribble", None], ids=["damaged", "foreign"])
def test_the_command_offered_for_a_bad_file_works_as_printed(shell, header):
    shell.begin(2)
    shell.run("seat")
    with shell.path.open("r+b") as file:
        file.seek(0 if header else 68)  # 68 is where SQLite names the program that owns a file
        file.write(header or b"ELSE")
    shell.refuses("players", "latest backup")
    _, path, *command = shlex.split(shell.notes.rpartition(": dreidel ")[2])
    shell.path = Path(path)
    shell.run(shlex.join(command))
    assert len(shell.json("tables")) == 1


def test_no_command_opens_the_app_and_demo_opens_it_on_a_throwaway_file(shell, monkeypatch):
    opened = []
    monkeypatch.setattr("tournament.__main__.open_app", lambda *given: opened.append(given))
    before = shell.path.read_bytes()
    shell.run("--tournament 2025")
    shell.run("demo")
    plain, (practice_file, _, is_practice) = opened
    assert plain == (shell.path, "2025", False)
    assert (is_practice, practice_file.exists(), shell.path.read_bytes()) == (True, False, before)


def test_backup_and_print_do_not_destroy_a_file_named_by_mistake(shell, tmp_path):
    shell.begin(2)
    precious = tmp_path / "last year.db"
    precious.write_bytes(b"the only copy")
    shell.refuses(shlex.join(["print", "rules", "-o", str(precious)]), "is not a PDF")
    shell.run(shlex.join(["backup", str(precious)]))
    assert "last year.db.replaced" in shell.notes
    assert (tmp_path / "last year.db.replaced").read_bytes() == b"the only copy"
