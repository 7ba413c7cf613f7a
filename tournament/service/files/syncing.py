"""Telling from its path that a cloud service syncs a file."""

import re
from collections.abc import Mapping
from pathlib import PurePath

from tournament.service.tournament_file import TournamentFile

TOLD = "told_of_sync"
"""The preference that names the service which the organiser has read about."""
# What each service calls its folder, on Windows, macOS and Linux, at home and at work.
_SYNCED_FOLDERS = {
    "OneDrive": r"OneDrive( ?- ?.+)?",
    "Dropbox": r"(.+ )?Dropbox( \(.+\)|-.+)?",
    "iCloud": r"iCloud ?Drive|Mobile Documents",
    "Google Drive": r"Google ?Drive(-.+)?|My Drive( \(.+\))?|Shared drives",
}


def synced_by(path: PurePath) -> str | None:
    for service, pattern in _SYNCED_FOLDERS.items():
        if any(re.fullmatch(pattern, folder, re.IGNORECASE) for folder in path.parent.parts):
            return service
    return None


def untold(file: TournamentFile, preferences: Mapping[str, str]) -> str | None:
    """The service that syncs the file, until the organiser has read what to do about it."""
    service = synced_by(file.real_path)
    return None if service == preferences.get(TOLD) else service
