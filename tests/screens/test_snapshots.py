"""How each screen looks. Look at the report before accepting a change with --snapshot-update."""

import time

import pytest

from tests.robot import Robot, app_at
from tests.screens.scenes import SCENES
from tournament.service.setup.preferences import prefer


@pytest.fixture(autouse=True)
def _same_everywhere(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("Home shows the local time, and this system cannot be told to use UTC.")
    with monkeypatch.context() as patch:
        patch.delenv("NO_COLOR", raising=False)
        patch.setenv("TZ", "UTC")
        time.tzset()
        yield
    time.tzset()


def looks_right(snap_compare, file, name, size):
    scene = SCENES[name]
    scene.prepare(file)
    app = app_at(file.path, file.now)
    return snap_compare(app, terminal_size=size, run_before=lambda pilot: scene.play(Robot(pilot)))


@pytest.mark.parametrize("name", SCENES)
def test_small(snap_compare, file, name):
    assert looks_right(snap_compare, file, name, (80, 24))


@pytest.mark.parametrize("name", ["home", "tables"])
def test_large_and_light(snap_compare, file, name):
    prefer(file, "theme", "day")
    assert looks_right(snap_compare, file, name, (120, 40))
