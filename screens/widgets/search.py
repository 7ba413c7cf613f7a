"""A search box that steers a list, and recognises a dropped file or a pasted list."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from urllib.parse import urlparse

from textual import events
from textual.widgets import Input

from tournament.core.model import Entrant
from tournament.spelling.search import NameSearch


class SearchBox(Input):
    """Keys are acted on at once, not by message, so a fast typist's next name is never mixed in."""

    def __init__(
        self, placeholder: str, search: Callable[[], object], steer: Callable[[str], bool]
    ) -> None:
        super().__init__(placeholder=placeholder, select_on_focus=False)
        self.cursor_blink = False
        self._search, self._steer = search, steer
        self._searched = ""

    def on_key(self, event: events.Key) -> None:
        self._catch_up()
        if self._steer(event.key):
            event.stop()
            event.prevent_default()

    def on_input_changed(self) -> None:
        self._catch_up()

    def on_paste(self, event: events.Paste) -> None:
        if is_for_importing(event.text):
            event.prevent_default()  # The screen imports it.

    def reset(self) -> None:
        self.value = ""
        self._catch_up()

    def _catch_up(self) -> None:
        if self.value != self._searched:
            self._searched = self.value
            self._search()


def is_for_importing(pasted: str) -> bool:
    return is_list(pasted) or dropped_file(pasted) is not None


def is_list(pasted: str) -> bool:
    return len(pasted.strip().splitlines()) > 1


def dropped_file(pasted: str) -> Path | None:
    """Terminals paste a dropped file's path: quoted, with escaped spaces, or as a URL."""
    text = pasted.strip().removeprefix("& ").strip("'\"")
    if text.startswith("file://"):
        from urllib.request import url2pathname  # brings all of HTTP with it

        try:
            text = url2pathname(urlparse(text).path)
        except (ValueError, OSError):  # It only looks like a URL.
            return None
    for candidate in (Path(text), Path(re.sub(r"\\(.)", r"\1", text))):
        if candidate.is_absolute() and os.path.isfile(candidate):  # noqa: PTH113 - never raises
            return candidate
    return None


class PlayerFinder:
    """Finds entrants by name, member or number. The index is rebuilt only when names change."""

    def __init__(self) -> None:
        self._entrants: Sequence[Entrant] = ()
        self._names: list[str] = []
        self._finder = NameSearch([])

    def find(self, entrants: Sequence[Entrant], typed: str) -> tuple[list[Entrant], list[Entrant]]:
        """Those who match as typed, and those who match if a slip is forgiven."""
        if not typed:
            return list(entrants), []
        if (digits := typed.lstrip("#")).isdecimal():
            return [e for e in entrants if str(e.shown_number) == digits], []
        if entrants is not self._entrants:
            names = [" ".join((entrant.name, *entrant.member_names)) for entrant in entrants]
            if names != self._names:
                self._finder = NameSearch(names)
            self._entrants, self._names = entrants, names
        found = self._finder.find(typed)
        sure = [entrants[match.index] for match in found if match.exact]
        near = [entrants[match.index] for match in found if not match.exact]
        return sure, near
