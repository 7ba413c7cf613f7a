"""Exit 1 is a refusal and exit 2 is wrong usage. Neither prints an answer or changes the file."""

import pytest

from tests.evening import begin
from tournament.__main__ import main
from tournament.service.play import rounds
from tournament.service.tournament_file import data_folder

HUGE = "9" * 30
REFUSALS = {
    "new ''": "name is empty",
    f"new {'x' * 101}": "100 or fewer",
    "new Night --date 2026-13-01": "year-month-day",
    "new Night --date ''": "year-month-day",
    "new Night --rules speedy": "no preset",
    "new Night --rules ''": "no preset",
    "new Night --set heats=21": "0 to 20",
    "settings --json --set heats": "KEY=VALUE",
    "settings --set =3": "no setting",
    "settings --set minutes=5 --set tokens=-1": "1 to 1,000",
    f"settings --set random_seed={HUGE}": "whole number",
    "division add ''": "name is empty",
    "division add Juniors --grades 5-3": "like K-2",
    "add ' ' --json": "name is empty",
    f"add Ari --age {HUGE}": "1 to 120",
    "add Ari --division Juniors": "no division",
    "add Latkes --member Ari --member Noam": "not a team event",
    "import missing/list.csv": "list.csv",
    "players --division ''": "no division",
    "--tournament '' players": "fits no tournament",
    "--tournament 1999 players": "fits no tournament",
    f"check-in {HUGE}": "Nobody has",
    "check-in 1 --division Juniors": "no division",
    "check-out 1 0": "Nobody has",
    "forget 7 --yes": "Nobody has",
    "tables --round 0": "not seated",
    "tables --round -1": "not seated",
    f"move 1 {HUGE}": "no table",
    "clock pause": "not running",
    f"result {HUGE} 10 10": "no table",
    "result 1 10 10 --round 0": "no table",
    "result 1 20": "2 seats",
    "result 1 ten 10": "not a count",
    "result 1 -3 23": "not a count",
    "result 1 '' 20": "Blank is not zero",
    f"result 1 {HUGE} 0 --accept stake": "999,999",
    "result 1 11 10 --pot -1": "The pot",
    "result 1 11 10 --accept ''": "reason is empty",
    "break-tie 1 2": "no tie",
    "reopen": "nothing to reopen",
    "redo": "nothing to redo",
    "champions add 24 Ari": "not a year",
    "champions add 2024 ''": "name is empty",
    "backup missing/copy.db": "folder that exists",
    "backup ''": "folder that exists",
    "restore missing.db": "no file",
    "replay GNX --players 2": "X",
    "replay G --players 1": "from 2",
    f"replay G --players {HUGE}": "from 2",
    "replay GGG --players 2 --set laps=1": "ended",
    "replay G --players 5 --set pot_cap=3": "pot limit",
    "simulate --players 4 --games 0": "from 1",
    "simulate --players 6 --games 100000000": "200 million",
    "plan --players 10001 --time 60": "10,000",
    "plan --players 500 --time 1": "minute",
    "plan --players 20 --time -5": "from 1",
}
WRONG_USAGE = [
    "spin",
    "new",
    "players --colour",
    "players --db other.db",
    "check-in",
    "check-in 1 --all",
    "check-in Miriam",
    "clock rewind",
    "result 1",
    "result 1 10 10 --json",
    "result 1 10 10 --reseat --keep-seating",
    "break-tie",
    "division",
    "simulate --players 4",
]


@pytest.fixture
def seated_shell(file, shell):
    begin(file, 2)
    rounds.seat(file)
    return shell


@pytest.mark.parametrize(("line", "cause"), REFUSALS.items(), ids=lambda text: text[:40])
def test_a_refusal_gives_its_cause(seated_shell, line, cause):
    seated_shell.refuses(line, cause)


@pytest.mark.parametrize("line", WRONG_USAGE)
def test_wrong_usage_shows_the_usage(shell, line):
    shell.refuses(line, "Usage:", code=2)


def test_an_unexpected_error_goes_to_a_log_and_its_action_is_rolled_back(seated_shell, monkeypatch):
    def fail(_journal, label, _now, _sender):
        raise KeyError(label)

    monkeypatch.setattr("tournament.store.journal.Journal.record", fail)
    log = data_folder() / "errors.log"
    assert main(["--db", str(seated_shell.path), "add", "Ari"]) == 1
    (message,) = seated_shell.capture.readouterr().err.splitlines()
    assert str(log) in message
    assert "KeyError" in log.read_text()
    assert "Add Ari" not in log.read_text()
    assert len(seated_shell.json("players")) == 2
