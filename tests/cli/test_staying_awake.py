from unittest.mock import Mock

import pytest

from tests.laptop.power import PATIENCE_SECONDS, Power, join_holders
from tournament.laptop.awake import CANNOT_HOLD


@pytest.fixture
def watch(shell, monkeypatch):
    """What the display does every second. It stops when this raises KeyboardInterrupt."""
    shell.begin(0)
    monkeypatch.setattr("tournament.web.server.DEFAULT_PORT", 0)
    monkeypatch.setattr("tournament.service.files.backups.watch", watch := Mock())
    return watch


def test_the_display_keeps_the_laptop_awake_until_it_is_stopped(shell, watch, monkeypatch):
    power = Power(monkeypatch)

    def interrupt(_):
        assert power.held.wait(PATIENCE_SECONDS)
        raise KeyboardInterrupt

    watch.side_effect = interrupt
    shell.run("display")
    assert power.let_go.wait(PATIENCE_SECONDS)


def test_the_display_says_once_that_the_laptop_may_sleep(shell, watch, monkeypatch):
    def interrupt_at_last(_):
        join_holders()
        if watch.call_count == 2:
            raise KeyboardInterrupt

    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    watch.side_effect = interrupt_at_last
    shell.run("display")
    assert shell.notes.count(CANNOT_HOLD) == 1
