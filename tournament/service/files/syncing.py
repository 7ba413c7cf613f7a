"""Telling from its path that a cloud service syncs a file."""

import re
from pathlib import PurePath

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
