import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.browser import CHROMIUM, chromium
from tests.web.evening import Evening
from tournament.web.server import HallServer

expect.set_options(timeout=30_000)  # A busy computer is slow, not wrong.


@pytest.fixture
def begin(tmp_path: Path) -> Iterator[Callable[..., Evening]]:
    """Starts the test's event, under the settings given."""
    with ExitStack() as cleanup:

        def start(**settings: object) -> Evening:
            evening = Evening(tmp_path / "hall.db", **settings)
            cleanup.callback(evening.file.close)
            return evening

        yield start


@pytest.fixture
def make_server(tmp_path: Path, monkeypatch) -> Iterator[Callable[..., HallServer]]:
    """Makes servers for the test's file, and stops them afterwards."""
    # Any free port, so that tests running side by side never meet each other's servers.
    monkeypatch.setattr("tournament.web.server.DEFAULT_PORT", 0)
    with ExitStack() as cleanup:

        def make(tournament_id=None, *, port=None, lan=False) -> HallServer:
            server = HallServer(tmp_path / "hall.db", tournament_id, port=port, lan=lan)
            cleanup.callback(server.stop)
            return server

        yield make


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("The pages are tested in Chromium, and there is no chromium on PATH.")
    with chromium() as running:
        yield running


@pytest.fixture
def page(browser):
    page = browser.new_page(reduced_motion="reduce")
    faults = []
    page.on("pageerror", lambda fault: faults.append(fault))
    yield page
    page.close()
    assert faults == []
