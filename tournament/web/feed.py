"""Keeps the pages' data in step with the file. Each is built once for each change."""

import gzip
import json
from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.model import Tournament
from tournament.core.phones import Card
from tournament.service.files import backups
from tournament.service.phones import addresses, cards, inbox
from tournament.service.phones.errors import UnknownCardError
from tournament.service.play import live_table, system_time
from tournament.service.setup.preferences import preferences
from tournament.service.tournament_file import TournamentFile
from tournament.web.card_state import card_state
from tournament.web.family_state import family_state
from tournament.web.hall_state import hall_state


class Snapshot(NamedTuple):
    body: bytes
    gzipped: bytes
    etag: str

    @classmethod
    def of(cls, state: Mapping[str, object]) -> "Snapshot":
        body = json.dumps(state, ensure_ascii=False, separators=(",", ":")).encode()
        return cls(body, gzip.compress(body, 3), f'"{sha256(body).hexdigest()[:16]}"')


class Feed:
    def __init__(
        self, file: TournamentFile, tournament_id: int | None, *, lan: bool = False
    ) -> None:
        self.file = file
        self._lan = lan
        self._tournament_id = tournament_id
        self._version: int | None = None
        self._public: dict[str, Snapshot | None] = {}
        self._current: set[str] = set()
        self._cards: dict[str, Card] = {}
        self._card_states: dict[Card, Snapshot] = {}
        self._phones: dict[int, inbox.Phones] = {}

    def latest(self) -> Snapshot | None:
        """The hall's last state that could be read. A busy file is tried again at the next call.

        None while the file is missing; a file put in its place is followed.
        """
        if system_time.keep_clocks_running(self.file):
            self.forget()
        return self._last_read("hall", self._hall)

    def family(self) -> Snapshot | None:
        """Likewise, the parents'."""
        return self._last_read(
            "family", lambda: family_state(self._event(), preferences(self.file), self.file.now())
        )

    def card(self, code: str) -> Card | None:
        self._catch_up()
        if code not in self._cards:
            with self.file.reading() as stored:
                if found := stored.cards.with_code(code):
                    self._cards[code] = found
        return self._cards.get(code)

    def event_of(self, card: Card, role: str | None = None) -> Tournament:
        """Refuses unless the card may act in that role."""
        event = self.file.find(card.tournament_id)
        if event is None:
            raise UnknownCardError
        cards.check_right(card, event, role)
        return event

    def state_of(self, card: Card) -> Snapshot:
        """For a card that has just been looked up."""
        if card not in self._card_states:
            event = self.event_of(card)
            if event.id not in self._phones:
                self._phones[event.id] = inbox.phones(self.file, event.id)
            state = card_state(event, card, self._phones[event.id], self.file.now())
            self._card_states[card] = Snapshot.of(state)
        return self._card_states[card]

    def forget(self) -> None:
        """Call after writing through `file`: its version counts only others' writes."""
        for kept in (self._current, self._cards, self._card_states, self._phones):
            kept.clear()

    def _catch_up(self) -> bool:
        """Whether the file is free to be read."""
        reopened = backups.reopen_if_lost(self.file)
        version = self.file.version()
        if reopened or version not in (None, self._version):
            self._version = version
            self.forget()
        return version is not None

    def _last_read(self, page: str, build: Callable[[], Mapping[str, object]]) -> Snapshot | None:
        try:
            free = self._catch_up()
        except DreidelError:
            return None
        earlier = self._public.get(page)
        if page not in self._current and (free or earlier is None):
            # Noted first, so that a fault of ours is met once for each change, not at each poll.
            self._current.add(page)
            self._public[page] = None
            try:
                self._public[page] = Snapshot.of(build())
            except DreidelError:
                self._current.remove(page)
                self._public[page] = earlier
        return self._public.get(page)

    def _hall(self) -> Mapping[str, object]:
        file, event = self.file, self._event()
        shared = self._lan and addresses.local_addresses()
        family_url = f"{addresses.card_base(file)}/family" if shared else None
        live = live_table.on_show(file, event)
        return hall_state(event, preferences(file), file.now(), family_url, live)

    def _event(self) -> Tournament | None:
        return self.file.find(self._tournament_id) or self.file.find(None)
