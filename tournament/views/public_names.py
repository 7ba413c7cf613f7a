"""Names as the public may see them. None reaches the hall or a posted sheet by another way."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, Self

from tournament.core.model import Division, Entrant, Tournament
from tournament.core.model.labels import shown_name, told_apart
from tournament.core.model.years import Honour, SpinRecord, by_title
from tournament.core.phrases import phrase
from tournament.core.words import listed
from tournament.views.short_names import shortened, without_surnames
from tournament.wording.titles import title_story

_MOST_DISCREET_FIRST = ("number", "short", "full")


class Winner(NamedTuple):
    name: str
    members: tuple[str, ...] = ()


class PublicNames:
    """A division's people under its `public_names` setting."""

    def __init__(self, division: Division) -> None:
        self._division = division
        self._style = division.settings.public_names

    @classmethod
    def across(cls, event: Tournament) -> Self:
        """For what spans the divisions, and so is as discreet as the most discreet of them."""
        settings = min(
            (division.settings for division in event.divisions),
            key=lambda settings: _MOST_DISCREET_FIRST.index(settings.public_names),
        )
        return cls(replace(event.general, settings=settings, entrants=event.entrants))

    @cached_property
    def labels(self) -> dict[int, str]:
        """By entrant id. A full name is told from its namesakes just as it is at the desk."""
        entrants = self._division.entrants
        if self._style == "full":
            return {entrant.id: entrant.label for entrant in entrants}
        names = {entrant.id: self._name(entrant) for entrant in entrants}
        return names | told_apart(entrants, lambda entrant: names[entrant.id])

    def player(self, entrant_id: int) -> dict[str, object]:
        entrant = self._division.by_id[entrant_id]
        return {
            "name": self.labels[entrant_id],
            "members": self.members(entrant),
            "defending": entrant.defending,
        }

    def wears_crown(self, entrant: Entrant) -> bool:
        return self._division.wears_crown(entrant)

    def members(self, entrant: Entrant) -> tuple[str, ...]:
        if self._style == "number" or not entrant.team_name:
            return ()
        return tuple(self._person(member.name, member.family) for member in entrant.members)

    def class_of(self, entrant: Entrant) -> str | None:
        """Beside a number, a small class would say who it is."""
        return None if self._style == "number" else entrant.class_name

    def winner(self, title: Sequence[Honour]) -> Winner | None:
        """Who won a title of any year. None where only numbers are shown, and they have none."""
        first = title[0]
        if entrant := self._division.by_id.get(first.entrant_id):
            return Winner(self._name(entrant), self.members(entrant))
        if self._style == "number":
            now = (self._entrant_of.get(honour.person_id) for honour in title)
            numbers = dict.fromkeys(self._name(entrant) for entrant in now if entrant)
            return Winner(listed(numbers)) if numbers else None
        names = tuple(self._person(honour.name, self._family(honour)) for honour in title)
        if first.team_name and self._style == "full":
            return Winner(first.team_name, names)
        # An earlier year's team may be named after a family that is not known here.
        return Winner(listed(names))

    def defenders(self) -> list[str]:
        winners = map(self.winner, by_title(self._division.defenders))
        return list(dict.fromkeys(winner.name for winner in winners if winner))

    def title_story(self) -> str:
        return title_story(self._division, listed(self.defenders()) or phrase("the last champion"))

    def record_holder(self, record: SpinRecord) -> str | None:
        if entrant := self._division.by_id.get(record.entrant_id):
            return self._name(entrant)
        if self._style == "number" or (self._style == "short" and record.by_team):
            return None
        return self._person(record.name, record.family)

    @cached_property
    def _entrant_of(self) -> dict[int, Entrant]:
        return {m.person_id: e for e in reversed(self._division.entrants) for m in e.members}

    def _family(self, honour: Honour) -> str | None:
        entrant = self._entrant_of.get(honour.person_id)
        return entrant.family if entrant else None

    def _name(self, entrant: Entrant) -> str:
        kind = phrase("Team {number}") if entrant.team_name else phrase("Player {number}")
        numbered = kind.format(number=entrant.shown_number)
        if self._style == "number":
            return numbered
        if not entrant.team_name:
            return self._person(entrant.name, entrant.family)
        if self._style == "short":
            return without_surnames(entrant.team_name, entrant.members) or numbered
        return entrant.team_name

    def _person(self, name: str, family: str | None) -> str:
        return shown_name(name if self._style == "full" else shortened(name, family))
