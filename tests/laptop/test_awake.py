import subprocess
import sys
import threading

import pytest

from tests.laptop.power import PATIENCE_SECONDS, Power, join_holders
from tournament.laptop.awake import CANNOT_HOLD, Awake


def test_it_is_held_until_released_and_can_be_held_again(monkeypatch):
    power, awake = Power(monkeypatch), Awake()
    for _ in range(2):
        awake.hold()
        awake.hold()
        assert power.held.wait(PATIENCE_SECONDS)
        assert [thread.name for thread in threading.enumerate()].count("awake") == 1
        awake.release()
        join_holders()
        assert power.let_go.is_set()
    assert awake.warning() is None


@pytest.mark.parametrize(("refusing", "said"), [("1", CANNOT_HOLD), ("0", None)])
def test_a_refusal_is_told_once(monkeypatch, refusing, said):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", refusing)
    awake, warnings = Awake(), []
    for _ in range(2):
        awake.hold()
        awake.release()
        join_holders()
        warnings.append(awake.warning())
    assert warnings == [said, None]


def test_a_system_that_hangs_and_then_fails_holds_nobody_up(monkeypatch):
    answer = threading.Event()

    def hang(**_):
        answer.wait(PATIENCE_SECONDS)
        raise OSError

    monkeypatch.setattr("wakepy.keep.presenting", hang)
    awake = Awake()
    awake.hold()
    awake.release()
    assert awake.warning() is None
    answer.set()
    join_holders()
    assert awake.warning() == CANNOT_HOLD


def test_starting_the_app_does_not_load_wakepy():
    script = "import sys, screens.shell.app, tournament.__main__; print('wakepy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"False"
