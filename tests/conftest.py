"""Fixtures for every test: no real user folder, no real clock, no unseeded chance."""

import gc
import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from tests import shortcuts
from tests.evening import FakeClock
from tests.languages import made_up
from tournament.service.tournament_file import TournamentFile
from tournament.store.file import opening

_RARE_COLLECTIONS = 250_000, 20, 100  # as on the command line
gc.set_threshold(*_RARE_COLLECTIONS)
# Not in a fixture: a thread or a child process may ask to stay awake after its test has ended.
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"
os.environ.pop("WAKEPY_FORCE_FAILURE", None)
settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, to use the time that tests of pages spend waiting."""
    return (yield) + 1


@pytest.fixture(autouse=True)
def _rare_collections() -> None:
    """Opening the app makes them frequent, which would slow every later test."""
    gc.set_threshold(*_RARE_COLLECTIONS)


@pytest.fixture(autouse=True)
def _own_folders(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    data = tmp_path / "user-data"
    monkeypatch.setattr(
        "tournament.service.tournament_file.user_data_path", lambda name, **_: data / name
    )
    for variable in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):  # for child processes
        monkeypatch.setenv(variable, str(data))
    monkeypatch.setenv("DREIDEL_PRINTS", str(tmp_path / "prints"))
    monkeypatch.delenv("DREIDEL_DB", raising=False)
    monkeypatch.delenv("DREIDEL_LANGUAGES", raising=False)


@pytest.fixture(autouse=True)
def _same_draws_and_no_viewer(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("tournament.service.setup.tournaments.randbelow", Random(1).randrange)
    monkeypatch.setattr("screens.live.page.choice", Random(1).choice)
    monkeypatch.setattr("tournament.service.files.paper.open_in_viewer", lambda _: False)


@pytest.fixture(autouse=True, scope="session")
def _no_sound() -> Iterator[None]:
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tournament.laptop.speaker.play", lambda _: False)
        yield


@pytest.fixture(autouse=True, scope="session")
def _no_waiting_for_the_disk() -> Iterator[None]:
    """Child processes, such as the one that gets killed, still wait for it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(opening, "PRAGMAS", (*opening.PRAGMAS, "synchronous = OFF"))
        yield


@pytest.fixture(autouse=True, scope="session")
def _start_up_once() -> Iterator[None]:
    gc.freeze()  # The modules and the collected tests are here to stay.
    with pytest.MonkeyPatch.context() as patch:
        shortcuts.share_compiled_sql(patch)
        shortcuts.share_parsed_styles(patch)
        shortcuts.share_the_command_line(patch)
        yield


@pytest.fixture(scope="session")
def empty_file(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Migrated once. Copy it; do not write to it."""
    path = tmp_path_factory.mktemp("template") / "empty.db"
    TournamentFile(path).close()
    return path


@pytest.fixture(scope="session")
def _made_up_folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("languages")
    made_up.write(folder)
    return folder


@pytest.fixture
def made_up_languages(_made_up_folder: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("DREIDEL_LANGUAGES", str(_made_up_folder))


@pytest.fixture
def now() -> FakeClock:
    return FakeClock()


@pytest.fixture
def file(empty_file: Path, tmp_path: Path, now: FakeClock) -> Iterator[TournamentFile]:
    """A desk at a file with no tournament in it."""
    opened = TournamentFile(shutil.copyfile(empty_file, tmp_path / "event.db"), now)
    yield opened
    opened.close()
