import io
import subprocess
import sys
import wave
from array import array
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from tournament.laptop import bell, speaker
from tournament.laptop.speaker import play  # The real one, so every test fakes its system.


@pytest.mark.parametrize("strokes", [1, 2, 3])
def test_the_bell_is_struck_loudly_as_often_as_asked_and_dies_away(strokes):
    with wave.open(io.BytesIO(bell.struck(strokes))) as sound:
        samples = array("h", sound.readframes(sound.getnframes()))
        tenth = sound.getframerate() // 10
    peaks = [max(samples[at : at + tenth]) for at in range(0, len(samples), tenth)]
    assert sum(b > 2 * a for a, b in pairwise(peaks)) == strokes
    assert max(peaks) > 28_000
    assert peaks[-1] < 500


@pytest.mark.parametrize(
    ("system", "players", "tried", "played"),
    [
        ("darwin", {"afplay": 0}, ["afplay"], True),
        ("darwin", {"afplay": 1}, ["afplay"], False),
        ("linux", {"paplay": 0, "aplay": 0}, ["paplay"], True),
        ("linux", {"paplay": 1, "aplay": 0}, ["paplay", "aplay"], True),
        ("linux", {"paplay": "hangs", "aplay": 0}, ["paplay"], False),
        ("linux", {}, [], False),
    ],
)
def test_the_first_player_that_works_is_used(monkeypatch, system, players, tried, played):
    given = {}

    def run(command, *, timeout, **_):
        player, path = command
        if player not in players:
            raise FileNotFoundError
        given[player] = Path(path).read_bytes()
        if players[player] == "hangs":
            raise subprocess.TimeoutExpired(command, timeout)
        return subprocess.CompletedProcess(command, players[player])

    monkeypatch.setattr(speaker, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(subprocess, "run", run)
    assert play(b"sound") is played
    assert given == dict.fromkeys(tried, b"sound")


@pytest.mark.parametrize(("fault", "played"), [(None, True), (RuntimeError, False)])
def test_windows_plays_it_from_memory(monkeypatch, fault, played):
    winsound = Mock(SND_MEMORY=4, SND_NODEFAULT=2, PlaySound=Mock(side_effect=fault))
    monkeypatch.setattr(speaker, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setitem(sys.modules, "winsound", winsound)
    assert play(b"sound") is played
    winsound.PlaySound.assert_called_once_with(b"sound", 6)
