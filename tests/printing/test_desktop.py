import plistlib
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.printing.events import NOW
from tournament.core.errors import DreidelError
from tournament.service.files.paper import Order, default_paper, default_path, open_in_viewer


@pytest.fixture
def linux(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    for name in ("LC_ALL", "LC_PAPER", "LANG", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("locale", "paper"),
    [
        ({"LANG": "en_US.UTF-8"}, "letter"),
        ({"LANG": "fr_CA", "LC_ALL": "C.UTF-8"}, "letter"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "he_IL.UTF-8"}, "a4"),
        ({}, "a4"),
    ],
)
def test_the_paper_follows_the_locale(linux, monkeypatch, locale, paper):
    for name, value in locale.items():
        monkeypatch.setenv(name, value)
    assert default_paper() == paper


@pytest.mark.parametrize(("locale", "paper"), [("en_US", "letter"), ("en_US@rg=gbzzzz", "a4")])
def test_on_macos_the_paper_follows_the_region(linux, monkeypatch, tmp_path, locale, paper):
    preferences = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(plistlib.dumps({"AppleLocale": locale}))
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert default_paper() == paper


def test_a_viewer_needs_a_desktop_and_is_kept_from_the_terminal(linux, monkeypatch, tmp_path):
    launch = Mock()
    monkeypatch.setattr(subprocess, "Popen", launch)
    assert not open_in_viewer(tmp_path / "a.pdf")
    monkeypatch.setenv("DISPLAY", ":0")
    assert open_in_viewer(tmp_path / "a.pdf")
    silent = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    command = ("xdg-open", str(tmp_path / "a.pdf"))
    launch.assert_called_once_with(command, start_new_session=True, **silent)
    launch.side_effect = FileNotFoundError
    assert not open_in_viewer(tmp_path / "a.pdf")


def test_a_default_name_is_safe_on_windows_and_never_in_use(party, monkeypatch, tmp_path):
    monkeypatch.setenv("DREIDEL_PRINTS", str(tmp_path / "new"))
    event, order = replace(party["seated"], name='../A: "B"?' + "ש" * 90), Order("seating", table=2)
    first = default_path(event, order, NOW)
    first.touch()
    assert first.parent == tmp_path / "new"
    assert first.name.startswith("Seating table 2 - A B ש")
    assert default_path(event, order, NOW).name == f"{first.stem} (2).pdf"


def test_a_prints_folder_that_cannot_be_made_is_refused(party, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("DREIDEL_PRINTS", str(tmp_path / "file" / "prints"))
    with pytest.raises(DreidelError, match="Set DREIDEL_PRINTS"):
        default_path(party["seated"], Order("rules"), NOW)
