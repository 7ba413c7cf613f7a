"""Keeps the display's data in step with the file."""

import json
from hashlib import sha256
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.service.files import backups
from tournament.service.play import system_time
from tournament.service.setup.preferences import preferences
from tournament.service.tournament_file import TournamentFile
from tournament.web.hall_state import hall_state


class Snapshot(NamedTuple):
    body: bytes
    etag: str


class Feed:
    def __init__(self, file: TournamentFile, tournament_id: int | None) -> None:
        self.file = file
        self._tournament_id = tournament_id
        self._version: int | None = None
        self._snapshot: Snapshot | None = None

    def latest(self) -> Snapshot | None:
        """The last state that could be read. A busy file is tried again at the next call.

        None while the file is missing; a file put in its place is followed.
        """
        try:
            if backups.reopen_if_lost(self.file):
                self._version = None
        except DreidelError:
            return None
        if system_time.keep_clocks_running(self.file):
            self._version = None
        version = self.file.version()
        if version is not None and version != self._version:
            # Noted first, so that a fault of ours is met once for each change, not at each poll.
            earlier = self._version, self._snapshot
            self._version, self._snapshot = version, None
            try:
                self._snapshot = self._read()
            except DreidelError:
                self._version, self._snapshot = earlier
        return self._snapshot

    def _read(self) -> Snapshot:
        event = self.file.find(self._tournament_id) or self.file.find(None)
        state = hall_state(event, preferences(self.file), self.file.now())
        body = json.dumps(state, ensure_ascii=False, separators=(",", ":")).encode()
        return Snapshot(body, f'"{sha256(body).hexdigest()[:16]}"')
