"""Keeps the pages' data in step with the file. Each is built once for each change."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property

from tournament.core.errors import DreidelError
from tournament.core.model import Tournament
from tournament.core.phones import Card
from tournament.languages.language import ENGLISH
from tournament.service.files import backups
from tournament.service.phones import addresses, cards, inbox
from tournament.service.phones.errors import UnknownCardError
from tournament.service.play import live_table, system_time
from tournament.service.setup.preferences import preferences
from tournament.service.tournament_file import TournamentFile
from tournament.web.card_state import card_state
from tournament.web.editions import Editions, Snapshot, languages_on_offer
from tournament.web.family_state import family_state
from tournament.web.hall_state import hall_state

Builder = Callable[[Tournament | None], Mapping[str, object]]


class Feed:
    def __init__(
        self, file: TournamentFile, tournament_id: int | None, *, lan: bool = False
    ) -> None:
        self.file = file
        self._lan = lan
        self._tournament_id = tournament_id
        self._version: int | None = None
        self._public: dict[str, Editions | None] = {}
        self._language = ENGLISH.code
        self._current: set[str] = set()
        self._cards: dict[str, Card] = {}
        self._card_states: dict[Card, Editions] = {}
        self._phones: dict[int, inbox.Phones] = {}

    def latest(self, language: str | None = None) -> Snapshot | None:
        """The hall's last state that could be read. A busy file is tried again at the next call.

        None while the file is missing; a file put in its place is followed.
        """
        if system_time.keep_clocks_running(self.file):
            self.forget()
        return self._last_read("hall", self._hall, language)

    def family(self, language: str | None = None) -> Snapshot | None:
        """Likewise, the parents'."""
        return self._last_read("family", self._family, language)

    def language(self) -> str:
        """The event's, as last read."""
        with suppress(DreidelError):
            if self._catch_up() and "language" not in self._current:
                self._language = _language_of(self._event())
                self._current.add("language")
        return self._language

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

    def state_of(self, card: Card, language: str | None = None) -> Snapshot:
        """For a card that has just been looked up."""
        if card not in self._card_states:
            event = self.event_of(card)
            if event.id not in self._phones:
                self._phones[event.id] = inbox.phones(self.file, event.id)
            state = card_state(event, card, self._phones[event.id], self.file.now())
            self._card_states[card] = Editions(state | self._switch, event.language)
        return self._card_states[card].in_language(language)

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

    def _last_read(self, page: str, build: Builder, language: str | None) -> Snapshot | None:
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
                event = self._event()
                self._public[page] = Editions(build(event), _language_of(event))
            except DreidelError:
                self._current.remove(page)
                self._public[page] = earlier
        editions = self._public.get(page)
        return editions.in_language(language) if editions else None

    def _hall(self, event: Tournament | None) -> Mapping[str, object]:
        file = self.file
        shared = self._lan and addresses.local_addresses()
        family_url = f"{addresses.card_base(file)}/family" if shared else None
        live = live_table.on_show(file, event)
        return hall_state(event, preferences(file), file.now(), family_url, live)

    def _family(self, event: Tournament | None) -> Mapping[str, object]:
        return family_state(event, preferences(self.file), self.file.now()) | self._switch

    @cached_property
    def _switch(self) -> dict[str, object]:
        return {"languages": languages_on_offer()}

    def _event(self) -> Tournament | None:
        return self.file.find(self._tournament_id) or self.file.find(None)


def _language_of(event: Tournament | None) -> str:
    return event.language if event else ENGLISH.code
