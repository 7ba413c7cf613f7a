import shutil

import pytest

from tests.cli.support import Shell
from tournament.service.tournament_file import TournamentFile


@pytest.fixture
def shell(empty_file, tmp_path, capsys, now, monkeypatch):
    monkeypatch.setattr(TournamentFile.__init__, "__defaults__", (now,))
    monkeypatch.chdir(tmp_path)
    return Shell(shutil.copyfile(empty_file, tmp_path / "event.db"), capsys)
