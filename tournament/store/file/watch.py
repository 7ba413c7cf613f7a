"""Noticing that an open file has been deleted or replaced, as cloud sync does."""

import os
import sqlite3
import weakref
from contextlib import suppress
from pathlib import Path

from tournament.store.file import sequences
from tournament.store.file.copying import give_up_when_locked

REPLACED = "was replaced while it was open."


class Watch:
    def __init__(self, path: Path | None, raw: sqlite3.Connection) -> None:
        """`path` is None for a database that has no file."""
        self._path, self._raw = path, raw
        self._opened = path.stat() if path else None
        self.ids_given = self.count_ids()
        self._spare: sqlite3.Connection | None = None
        self._spare_version: tuple[int, int] | None = None

    def turn_to(self, raw: sqlite3.Connection) -> None:
        """Go on watching the same file through a new connection."""
        self._raw, self._spare_version = raw, None

    def mishap(self) -> str | None:
        """What has become of the file, as far as its folder tells."""
        if self._path is None or self._opened is None:
            return None
        try:
            found = self._path.stat()
        except OSError:
            return "was deleted or moved while it was open."
        if not os.path.samestat(found, self._opened):
            return REPLACED
        return None if found.st_size else "was emptied while it was open."

    def count_ids(self) -> int:
        """This never falls, unless an older copy is written over the file."""
        return sum(sequences.read(self._raw).values())

    def take_spare(self) -> None:
        """Within a transaction. Keep the contents in memory, in case the file is written over."""
        version = self._raw.execute("PRAGMA data_version").fetchone()[0], self._raw.total_changes
        if version != self._spare_version:
            # Copying into the same pages each time is several times quicker than serializing.
            spare = self._spare
            if spare is None or _page_size(spare) != _page_size(self._raw):
                spare = sqlite3.connect(":memory:", check_same_thread=False)
                weakref.finalize(self, spare.close)
            self._raw.backup(spare)
            self._spare, self._spare_version = spare, version

    def drop_spare(self) -> None:
        if self._spare:
            self._spare.close()
        self._spare = self._spare_version = None

    def salvage(self, into: sqlite3.Connection) -> bool:
        """Copy what the file last held, if that can still be had."""
        with suppress(sqlite3.Error):  # A file that has lost its name can still be read.
            if self.mishap() and self.count_ids() >= self.ids_given and _copy(self._raw, into):
                return True
        with suppress(sqlite3.Error):
            return self._spare is not None and _copy(self._spare, into)
        return False


def _page_size(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA page_size").fetchone()[0])


def _copy(source: sqlite3.Connection, into: sqlite3.Connection) -> bool:
    """Whether the copy is sound."""
    source.backup(into, progress=give_up_when_locked)
    return into.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
