"""What the desk types as names are called across the hall, and whom it means."""

from collections import deque
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from screens.widgets.search import PlayerFinder
from tournament.core.model import Division, Entrant, Round
from tournament.spelling.search import words_of

Deed = Literal["out", "rebuy", "mend"]
_SIGNS: dict[Deed, str] = {"out": "", "rebuy": "+", "mend": "!"}


@dataclass
class Call:
    """One line of typing. Its names become players one by one, from the left."""

    deed: Deed
    names: list[str]
    """An empty name stands for whoever has just gone out."""
    players: list[Entrant] = field(default_factory=list)

    def settle(self, player: Entrant) -> None:
        self.names.pop(0)
        self.players.append(player)

    def __str__(self) -> str:
        who = ", ".join((*(player.label for player in self.players), *self.names))
        return f"{who} {_SIGNS[self.deed]}".strip()


def names_in(line: str) -> list[str]:
    return [name.strip() for name in line.split(",") if name.strip()]


class Calls:
    """Lines are acted on in the order typed, since that is the order of the places.

    A name that is in doubt holds up the lines behind it, and none is lost or guessed at.
    """

    def __init__(self) -> None:
        self.waiting: deque[Call] = deque()
        self.just_out: Sequence[int] = ()
        """Those whom the desk itself put out last. A phone's report does not change it."""
        self._finder = PlayerFinder()
        self._everyone: Sequence[Entrant] = ()
        self._in: Container[int] = ()
        self._out: Container[int] = ()

    def follow(self, division: Division, round_: Round) -> None:
        """List those still in by name, and then those who are out, the latest first."""
        playing = sorted((division.by_id[i] for i in round_.seats), key=lambda e: e.label)
        gone = sorted(round_.out, key=lambda i: -round_.out[i].step)
        self._everyone = (*playing, *(division.by_id[i] for i in gone))
        self._in, self._out = round_.seats, round_.out

    def ready(self) -> Iterator[Call]:
        """Take each line off the front, until one has a name in doubt."""
        while self.waiting:
            call = self.waiting[0]
            while call.names:
                if (player := self.meant(call.names[0], call.deed)) is None:
                    return
                call.settle(player)
            yield self.waiting.popleft()

    def like(self, typed: str) -> list[Entrant]:
        sure, near = self._finder.find(self._everyone, typed)
        return sorted(sure or near, key=lambda player: player.id in self._out)

    def candidates(self, call: Call) -> list[Entrant]:
        """Whom its doubtful name might mean. With no likeness, everyone for whom it makes sense."""
        possible = self._possible(call.deed)
        alike = self.like(call.names[0]) if call.names[0] else self._still_just_out()
        return [p for p in alike if p.id in possible] or [
            p for p in self._everyone if p.id in possible
        ]

    def meant(self, typed: str, deed: Deed) -> Entrant | None:
        if not typed:
            likely = self._still_just_out()
        else:
            found, _ = self._finder.find(self._everyone, typed)
            words = words_of(typed)
            # "Dan" must not quietly become Dana because Dan is out already.
            in_full = [player for player in found if set(words) <= set(words_of(player.name))]
            best = (
                [player for player in in_full if words_of(player.name) == words] or in_full or found
            )
            likely = [player for player in best if player.id in self._possible(deed)] or best
        return likely[0] if len(likely) == 1 else None

    def _possible(self, deed: Deed) -> Container[int]:
        return self._in if deed == "out" else self._out

    def _still_just_out(self) -> list[Entrant]:
        return [p for p in self._everyone if p.id in self.just_out and p.id in self._out]
