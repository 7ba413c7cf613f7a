"""The app says where the file really is, and once that its folder is synced."""

import shutil
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from tests import evening
from tests.robot import driving
from tournament.service.files.syncing import synced_by
from tournament.service.tournament_file import TournamentFile


@pytest.mark.parametrize(
    ("folder", "service"),
    [
        (r"C:\Users\Ruth\OneDrive\Documents", "OneDrive"),
        (r"C:\Users\Ruth\OneDrive - Beth El\Desktop", "OneDrive"),
        (r"C:\Users\Ruth\Dropbox (Personal)", "Dropbox"),
        (r"C:\Users\Ruth\Beth El Dropbox\Ruth", "Dropbox"),
        (r"C:\Users\Ruth\iCloudDrive", "iCloud"),
        (r"G:\My Drive\Hanukkah", "Google Drive"),
        (r"C:\Users\Ruth\AppData\Local\dreidel-tournament", None),
        (r"D:\Not on OneDrive", None),
        ("/Users/ruth/Library/CloudStorage/OneDrive-Personal", "OneDrive"),
        ("/Users/ruth/Library/CloudStorage/GoogleDrive-ruth@example.org/Mon Drive", "Google Drive"),
        ("/Users/ruth/Library/Mobile Documents/com~apple~CloudDocs", "iCloud"),
        ("/home/ruth/Dropbox", "Dropbox"),
        ("/home/ruth/toy drive", None),
    ],
)
def test_a_synced_folder_is_known_by_its_name(folder, service):
    kind = PurePosixPath if folder.startswith("/") else PureWindowsPath
    assert synced_by(kind(folder) / "tournaments.db") == service


async def test_home_points_out_a_synced_folder_until_the_remedy_has_been_read(file, tmp_path):
    evening.begin(file, 2)
    (folder := tmp_path / "OneDrive").mkdir()
    with closing(TournamentFile(shutil.copyfile(file.path, folder / "a.db"), file.now)) as synced:
        async with driving(synced) as robot:
            await robot.click("Your file is in OneDrive")
            await robot.sees("OneDrive syncs this folder", "Pause syncing")
            await robot.press("escape")
            await robot.until(lambda: "OneDrive" not in robot.screen)
        async with driving(synced) as robot:
            await robot.sees("Worth a look")
            assert "OneDrive" not in robot.screen


async def test_the_folder_shown_and_opened_is_the_real_one(file, tmp_path, monkeypatch):
    evening.begin(file, 2)
    opened = []
    monkeypatch.setattr("tournament.service.files.paper.open_in_viewer", opened.append)
    (tmp_path / "detour").mkdir()
    with closing(TournamentFile(tmp_path / "detour" / ".." / file.path.name, file.now)) as window:
        async with driving(window) as robot:
            await robot.command("Where is my file?")
            await robot.sees("Your tournaments are in event.db")
            assert "detour" not in robot.screen
            await robot.click("Open the folder")
    assert opened == [tmp_path.resolve()]
